"""Guard: no action may leave the player's own Duke open to capture.

`refusal` is the rule. `safe_actions` gives the same answers faster, by sparing it the actions that cannot
matter and by answering plain ones from masks.
"""

from collections.abc import Collection
from itertools import islice

from generator.catalogue import Tile
from generator.rules import abilities, bag
from generator.rules.action import Action
from generator.rules.dragon import pushed_to
from generator.rules.ground import Post
from generator.rules.icons import icon_actions
from generator.rules.kinds import RULES
from generator.rules.reason import Reason
from generator.rules.squares import AROUND, DUKE_SQUARES, NOWHERE, squares_in
from generator.rules.state import State

_ANY_TILE = Tile("")  # has no icons, so all that it can do is stand in the way
_ONE_STEP = ("move", "strike", "command", "summon")  # these empty one square and fill at most one


def threat(state: State, side: int) -> Action | None:
    """An action by which the opponent could capture this side's Duke, if it were their turn."""
    duke = state.duke(side)
    if duke == NOWHERE or not state.variant.guard:
        return None
    if state.side == side:
        state = state.copy()
        state.side = 1 - side
    threats = icon_actions(state, 1 << duke)
    dragon = state.extra.dragon
    if dragon and AROUND[duke] >> dragon.square & 1:
        pushes = icon_actions(state, 1 << dragon.square)
        threats += [act for act in pushes if pushed_to(act.start, act.end) == duke]
    if DUKE_SQUARES[1 - side] >> duke & 1:
        escapes = sorted(abilities.escapes(state, 1 << duke))
        threats += islice((act for act in escapes if not RULES[act.kind].refusal(state, act)), 1)
    return min(threats, default=None)


def refusal(state: State, act: Action) -> Reason | None:
    """For an action that nothing else forbids."""
    side, duke = state.side, state.duke(state.side)
    if duke == NOWHERE or not state.variant.guard or state.extra.phase not in ("turn", "placing"):
        return None
    after = state.copy()
    RULES[act.kind].effect(after, act)
    if "duke-only-guard" in state.variant.house_rules and after.duke(side) == duke:
        return None
    if act.kind == "place":
        return _open_to(_blocked(state, act.end), "guard-draw.square")
    if act.kind in ("draw", "divine"):
        reasons = [
            _open_to(_blocked(after, end), "guard-draw.none") for end in squares_in(bag.open_squares(after))
        ]
        return reasons[0] if all(reasons) else None
    if after.duke(1 - side) == NOWHERE != state.duke(1 - side):
        return None  # capturing the Duke is always allowed
    return _open_to(after, "guard.open")


def _blocked(state: State, square: int) -> State:
    after = state.copy()
    after.put(state.variant.ground.posts(_ANY_TILE, state.side, False)[square])
    return after


def _open_to(state: State, key: str) -> Reason | None:
    danger = threat(state, state.side)
    if danger is None:
        return None
    if danger.kind == "ransom":
        return Reason("guard.ransom", tile=state.variant.tiles[danger.other], square=danger.end)
    if key == "guard.open" and danger.end != state.duke(state.side):
        key = "guard.push"
    return Reason(key, tile=state.occupant(danger.start), square=danger.start)


def safe_actions(state: State, actions: list[Action]) -> list[Action]:
    side, variant = state.side, state.variant
    duke = state.royal & state.masks[side]
    if not duke or not variant.guard:
        return actions
    occupied, enemy = state.masks[0] | state.masks[1], state.masks[1 - side]
    risky = 0  # an action is safe if it touches none of these squares and keeps the Duke out of `danger`
    unusual = 0  # where the Duke might be captured without an icon that aims at it
    if dragon := state.extra.dragon:
        risky = 1 << dragon.square
        occupied |= risky
        unusual = 0 if dragon.enraged else AROUND[dragon.square]
    if "escape" in variant.abilities:
        risky |= duke
        unusual |= DUKE_SQUARES[1 - side]
    danger, suspects, others = 0, [], occupied ^ duke
    for post in state.armies[1 - side].values():
        danger |= post.reach[others & post.watch] | post.strikes
        if friends := post.commands & enemy:
            # Capturing its only friend leaves a commander nobody to send.
            danger |= post.commands if friends & friends - 1 else post.commands ^ friends
        if post.menace & duke:
            suspects.append(post)
    if duke & (danger | unusual):
        risky = -1
    else:
        for post in suspects:
            for way in post.ways.get(duke.bit_length() - 1, ()):
                if (way.through & occupied).bit_count() == 1:
                    risky |= way.through & occupied
    danger &= ~state.royal  # capturing the Duke is always allowed
    doubtful = danger | unusual
    if not risky and not variant.auras:
        return [act for act in actions if act.vacates != duke or not act.fills & danger]
    return [
        act
        for act in actions
        if not (act.touches & risky or (act.vacates == duke and act.fills & doubtful))
        or _is_safe(state, act, duke, occupied, danger, unusual, suspects)
    ]


def _is_safe(
    state: State, act: Action, duke: int, occupied: int, danger: int, unusual: int, suspects: list[Post]
) -> bool:
    """Masks see every attack by an icon, and a few that Dread or Defense would stop."""
    enemy, dragon = state.masks[1 - state.side], state.extra.dragon
    target = act.fills if act.vacates == duke else duke
    if target & unusual or (dragon and dragon.square == act.end):
        return refusal(state, act) is None
    if act.kind not in _ONE_STEP:
        if act.kind != "draw" or state.variant.auras or state.variant.house_rules:
            return refusal(state, act) is None
        squares = squares_in(bag.open_squares(state))
        return not all(_attacked(suspects, duke, occupied | 1 << square, enemy) for square in squares)
    if act.touches & enemy & state.royal:
        return True
    if target != duke:
        attacked = bool(target & danger)
    elif "duke-only-guard" in state.variant.house_rules:
        return True
    else:
        attacked = _attacked(suspects, duke, occupied & ~act.vacates | act.fills, enemy & ~act.touches)
    if attacked and state.variant.auras and _auras_may_save(state, act, duke, target):
        return refusal(state, act) is None
    return not attacked


def _auras_may_save(state: State, act: Action, duke: int, target: int) -> bool:
    """Whether, after the action, the Duke could show Defense or one of its attackers be frozen."""
    own = state.armies[state.side]
    if act.kind == "move":
        changed = [own[act.start].flipped[act.end]]
    elif act.kind == "summon":
        return True
    else:
        changed = [own[act.start].flipped[act.start]]
        if act.kind == "command":
            changed.append(own[act.third].moved[act.end])
    dread = attackers = 0
    for post in (*changed, own[duke.bit_length() - 1]):
        if post.duke and post.defense:
            return True
        dread |= post.dread
    for army in state.armies:
        for post in army.values():
            dread |= post.dread
            if post.menace & target and post.side != state.side:
                attackers |= (0 if post.fearless else post.bit) | post.commands & state.masks[post.side]
    return bool(dread & attackers)


def _attacked(posts: Collection[Post], target: int, occupied: int, survivors: int) -> bool:
    """By an icon, where no Dread, Defense or Dragon has a say."""
    for post in posts:
        if (
            post.menace & target
            and post.bit & survivors
            and (
                (post.reach[occupied & post.watch] | post.strikes) & target
                or (post.commands & target and post.commands & survivors)
            )
        ):
            return True
    return False
