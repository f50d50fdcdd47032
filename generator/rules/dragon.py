"""The Dragon: being pushed, and what it does between turns. Its Move and Strike icons come from its tile."""

from itertools import combinations

from generator.rules.action import Action, action
from generator.rules.ground import Way
from generator.rules.reason import Reason
from generator.rules.restraints import defense_refusal, ground_refusal, shelter_refusal
from generator.rules.squares import EDGE, HEADINGS, NOWHERE, in_line, offset, shifted, sign
from generator.rules.state import Dragon, State

CALM_HEADINGS = ("left", "right")


def push_refusal(state: State, dragon: Dragon, origin: int, way: Way) -> Reason | None:
    """For a tile whose `way` to the Dragon's square is otherwise open."""
    jumps = "jump-enrages" in state.variant.house_rules
    if dragon.enraged:
        return Reason("dragon-push.enraged", square=dragon.square)
    if way.letter not in ("JL" if jumps else "SL"):
        return Reason("dragon-push.jump" if jumps else "dragon-push.slide", square=dragon.square)
    if reason := ground_refusal(state, dragon.square):
        return reason
    target = pushed_to(origin, dragon.square)
    if target == NOWHERE:
        return Reason("dragon-push.edge", square=dragon.square)
    if target == state.duke(state.side):
        return Reason("dragon-push.own-duke", square=target)
    return _victim_refusal(state, dragon, Way("M", target, 0, (1 << dragon.square,), None))


def pushed_to(origin: int, square: int) -> int:
    files, ranks = offset(origin, square)
    if not in_line(origin, square):
        files, ranks = (files, 0) if abs(files) > abs(ranks) else (0, ranks)
    return shifted(square, sign(files), sign(ranks))


def push(state: State, dragon: Dragon, origin: int) -> None:
    target = pushed_to(origin, dragon.square)
    enraged = state.at(target) is None
    if not enraged:
        state.take(target, captured=False)
    chosen = enraged or "steer-dragon" in state.variant.house_rules
    pushed = dragon._replace(square=target, enraged=enraged, turning=False)
    state.extra = state.extra._replace(dragon=pushed, phase="pointing" if chosen else "dragon-facing")


def options(state: State) -> list[Action]:
    """The Dragon's equally likely outcomes in this phase, or the headings that its pusher may choose."""
    dragon, phase = state.extra.dragon, state.extra.phase
    assert dragon
    if phase in ("pointing", "dragon-facing"):
        steered = "steer-dragon" in state.variant.house_rules
        headings = (tuple(HEADINGS) if steered else ("up", "down")) if dragon.enraged else CALM_HEADINGS
        return [action("dragon-faces", name=heading) for heading in headings]
    if not dragon.enraged:
        return [action("dragon-move", dragon.square, target) for target in prey(state, dragon)]
    victims = [way.target for way in _open_ways(state, dragon, "X") if state.at(way.target)]
    if victims:
        # A lone victim is a forced step, which is never offered, so it needs no notation of its own.
        pairs = list(combinations(sorted(victims), 2)) or [(victims[0], victims[0])]
        return [action("dragon-strike", dragon.square, second, first) for first, second in pairs]
    moves = _open_ways(state, dragon, "M") if phase == "dragon" else []
    return [action("dragon-move", dragon.square, way.target) for way in moves]


def at_rest(state: State, dragon: Dragon) -> bool:
    """Calm, with no turn to make and no troop in range: a quick way to know that it will do nothing."""
    if dragon.enraged or dragon.turning:
        return False
    variant = state.variant
    in_range = variant.ground.dragon_range[variant.in_play[dragon.name].front, dragon.square, dragon.heading]
    return not in_range & (state.masks[0] | state.masks[1])


def prey(state: State, dragon: Dragon) -> list[int]:
    """The troops that a calm Dragon could capture."""
    return [way.target for way in _open_ways(state, dragon, "M") if state.at(way.target)]


def turn_about(state: State, dragon: Dragon) -> None:
    turned = dragon._replace(heading=_turned(dragon.heading, 2), turning=False)
    state.extra = state.extra._replace(dragon=turned, phase="turn")


def perform(state: State, act: Action) -> None:
    dragon, phase = state.extra.dragon, "turn"
    assert dragon
    victims = [square for square in dict.fromkeys((act.third, act.end)) if state.at(square)]
    for square in victims:
        state.take(square, captured=False)
    if act.kind == "dragon-faces":
        dragon = dragon._replace(heading=act.name)
    elif not dragon.enraged:
        dragon = dragon._replace(square=act.end, turning=bool(EDGE >> act.end & 1))
    else:
        if act.kind == "dragon-move":
            (x, y), (files, ranks) = HEADINGS[dragon.heading], offset(dragon.square, act.end)
            dragon = dragon._replace(
                square=act.end, heading=_turned(dragon.heading, sign(files * y - ranks * x))
            )
        dragon = dragon._replace(enraged=not victims)
        phase = "dragon-facing" if victims else "dragon-strikes"
    state.extra = state.extra._replace(dragon=dragon, phase=phase)


def _turned(heading: str, quarters: int) -> str:
    headings = list(HEADINGS)
    return headings[(headings.index(heading) + quarters) % len(headings)]


def _open_ways(state: State, dragon: Dragon, wanted: str) -> list[Way]:
    ground, occupied = state.variant.ground, state.occupied
    found = []
    for way in ground.dragon_ways[
        state.variant.in_play[dragon.name].face(dragon.enraged), dragon.square, dragon.heading
    ]:
        if way.letter != wanted or way.through & occupied:
            continue
        if wanted == "M" and dragon.enraged:  # it may climb a Mountain
            way = way._replace(refusal=None, paths=(way.through | 1 << dragon.square,))
        if not way.refusal and not _victim_refusal(state, dragon, way):
            found.append(way)
    return found


def _victim_refusal(state: State, dragon: Dragon, way: Way) -> Reason | None:
    victim = state.at(way.target)
    if victim is None:
        return None
    return shelter_refusal(state, way.target) or defense_refusal(victim, dragon.square, way)
