"""Using an icon: every way of moving, Strike and Command."""

from functools import partial

from generator.catalogue.tile import ICONS
from generator.rules import dragon as dragon_rules
from generator.rules import flags
from generator.rules.action import Action, action
from generator.rules.ground import Post, Way
from generator.rules.reason import Reason
from generator.rules.restraints import (
    actor_refusal,
    barred_flag,
    defense_refusal,
    idle,
    idle_refusal,
    landing_refusal,
    passage_refusal,
    shelter_refusal,
    sheltered,
)
from generator.rules.squares import NAMES, NOWHERE, Table, ahead, sign, squares_in
from generator.rules.state import FLAG_GAMES, State


def _listed(kind: str, origin: int, targets: int) -> tuple[Action, ...]:
    return tuple(action(kind, origin, target) for target in squares_in(targets))


def _commands(origin: int, masks: tuple[int, int]) -> tuple[Action, ...]:
    return tuple(
        action("command", origin, end, third)
        for third in squares_in(masks[0])
        for end in squares_in(masks[1])
    )


_MOVES = [Table(partial(_listed, "move", square)) for square in range(len(NAMES))]
_STRIKES = [Table(partial(_listed, "strike", square)) for square in range(len(NAMES))]
_COMMANDS = [Table(partial(_commands, square)) for square in range(len(NAMES))]


def icon_actions(state: State, within: int = -1) -> list[Action]:
    """Every use of an icon that aims at a square `within`, Guard apart."""
    side, variant = state.side, state.variant
    own, enemy = state.masks[side], state.masks[1 - side]
    occupied, able, open_squares, victims = own | enemy, own, within & ~own, within & enemy
    doubtful = 0  # targets that depend on the way taken, and so are judged one by one
    if variant.eventful:
        occupied = state.occupied
        open_squares &= ~barred_flag(state)
        doubtful = occupied ^ (own | enemy)
    if variant.auras or variant.rider != NOWHERE:
        if restrained := idle(state):
            shelter = sheltered(state)
            able, open_squares, victims = own & ~restrained, open_squares & ~shelter, victims & ~shelter
        for post in state.armies[1 - side].values():
            if post.defense:
                doubtful |= post.bit
    actions: list[Action] = []
    for square, post in state.armies[side].items():
        if post.menace & within and post.bit & able:
            actions += _MOVES[square][post.reach[occupied & post.watch] & open_squares]
            if post.strikes & victims:
                actions += _STRIKES[square][post.strikes & victims]
            if post.commands & able:
                targets = post.commands & open_squares & ~variant.ground.mountains
                actions += _COMMANDS[square][post.commands & able, targets]
    if doubtful:
        return [act for act in actions if not (doubtful >> act.end & 1 and REFUSALS[act.kind](state, act))]
    return actions


def move_refusal(state: State, act: Action) -> Reason | None:
    if reason := actor_refusal(state, act.start):
        return reason
    post = state.post(act.start)
    reasons = [_way_refusal(state, post, way) for way in post.ways.get(act.end, ())]
    if not reasons:
        return _no_icon(post, act.end)
    return reasons[0] if all(reasons) else None


def _way_refusal(state: State, post: Post, way: Way) -> Reason | None:
    if reason := passage_refusal(state, post.square, way):
        return reason
    dragon, victim = state.extra.dragon, state.at(way.target)
    if dragon and dragon.square == way.target:
        return dragon_rules.push_refusal(state, dragon, post.square, way)
    return landing_refusal(state, way.target) or (
        defense_refusal(victim, post.square, way) if victim else None
    )


def _no_icon(post: Post, target: int) -> Reason:
    """Name the likeliest misreading of the tile."""
    heading, key = ("up", "down")[post.side], "icons.none"
    if target in post.flipped[post.square].ways:
        key = "icons.other-face"
    for letter, right, forward in post.tile.face(post.back).icons():
        if letter == "L" and ahead(post.square, heading, sign(right), sign(forward)) == target:
            key = "jump-slide.skipped"
            break
        if letter in "XCDF" and ahead(post.square, heading, right, forward) == target:
            key = f"{ICONS[letter]}.not-a-move"
    return Reason(key, tile=post.tile, origin=post.square, square=target)


def strike_refusal(state: State, act: Action) -> Reason | None:
    if reason := actor_refusal(state, act.start):
        return reason
    post, victim = state.post(act.start), state.armies[1 - state.side].get(act.end)
    way = post.strike_ways.get(act.end)
    if way is None:
        return Reason("strike.no-icon", tile=post.tile, origin=act.start, square=act.end)
    if victim is None:
        dragon = state.extra.dragon
        key = "dragon.never-captured" if dragon and dragon.square == act.end else "strike.no-victim"
        return Reason(key, square=act.end)
    return way.refusal or shelter_refusal(state, act.end) or defense_refusal(victim, act.start, way)


def command_refusal(state: State, act: Action) -> Reason | None:
    if reason := actor_refusal(state, act.start):
        return reason
    post = state.post(act.start)
    for square in (act.third, act.end):
        if not post.commands >> square & 1:
            return Reason("command.no-icon", tile=post.tile, origin=act.start, square=square)
    if act.third not in state.armies[state.side]:
        return Reason("command.no-friend", square=act.third)
    return idle_refusal(state, act.third) or landing_refusal(state, act.end)


def move(state: State, act: Action) -> None:
    if state.variant.eventful:
        dragon = state.extra.dragon
        if dragon and dragon.square == act.end:
            dragon_rules.push(state, dragon, act.start)
        if state.variant.objective in FLAG_GAMES:
            flags.carry(state, act.start, act.end)
            flags.arrive(state, act.start, act.end)
    if act.fills & state.masks[1 - state.side]:
        state.take(act.end, True)
    state.put(state.lift(act.start).flipped[act.end])


def strike(state: State, act: Action) -> None:
    state.take(act.end, True)
    state.flip(act.start)


def command(state: State, act: Action) -> None:
    if state.variant.eventful:
        flags.carry(state, act.third, act.end)
        flags.arrive(state, act.third, act.end)
    if act.fills & state.masks[1 - state.side]:
        state.take(act.end, True)
    state.put(state.lift(act.third).moved[act.end])
    state.flip(act.start)


REFUSALS = {"move": move_refusal, "strike": strike_refusal, "command": command_refusal}
