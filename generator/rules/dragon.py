"""The Dragon: being pushed, and what it does between turns. Its Move and Strike icons come from its tile."""

from itertools import combinations

from generator.rules.action import Action, action
from generator.rules.ground import Way
from generator.rules.reason import Reason
from generator.rules.restraints import defense_refusal, ground_refusal, passage_refusal, shelter_refusal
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
    if victims := _victims(state, dragon, "X"):
        # A lone victim is a forced step, which is never offered, so it needs no notation of its own.
        pairs = list(combinations(sorted(victims), 2)) or [(victims[0], victims[0])]
        return [action("dragon-strike", dragon.square, second, first) for first, second in pairs]
    moves = _ways(state, dragon, "M") if phase == "dragon" else []
    return [
        action("dragon-move", dragon.square, way.target)
        for way in moves
        if not _way_refusal(state, dragon, way)
    ]


def refusal(state: State, act: Action) -> Reason | None:
    """For an outcome of the right kind for this phase."""
    dragon = state.extra.dragon
    assert dragon
    if act in options(state):
        return None
    if act.kind == "dragon-faces":
        return Reason("dragon-push.heading" if state.extra.phase == "pointing" else "dragon-calm.heading")
    if act.start != dragon.square:
        return Reason("dragon.elsewhere", square=dragon.square)
    mood = "dragon-enraged" if dragon.enraged else "dragon-calm"
    if act.kind == "dragon-move":
        if dragon.enraged and (victims := _victims(state, dragon, "X")):
            return Reason("dragon-enraged.strikes-first", tile=state.occupant(victims[0]), square=victims[0])
        reason = _target_refusal(state, dragon, "M", act.end, f"{mood}.no-move")
        return reason or Reason("dragon-calm.no-victim", square=act.end)
    if not dragon.enraged:
        return Reason("dragon-calm.no-strike", square=dragon.square)
    for target in (act.third, act.end):
        if reason := _target_refusal(state, dragon, "X", target, "dragon-enraged.no-strike"):
            return reason
        if not state.at(target):
            return Reason("dragon-enraged.no-victim", square=target)
    return Reason("dragon-enraged.twice", square=act.end)


def at_rest(state: State, dragon: Dragon) -> bool:
    """Calm, with no turn to make and no troop in range: a quick way to know that it will do nothing."""
    if dragon.enraged or dragon.turning:
        return False
    variant = state.variant
    in_range = variant.ground.dragon_range[variant.in_play[dragon.name].front, dragon.square, dragon.heading]
    return not in_range & (state.masks[0] | state.masks[1])


def prey(state: State, dragon: Dragon) -> list[int]:
    """The troops that a calm Dragon could capture."""
    return _victims(state, dragon, "M")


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


def _ways(state: State, dragon: Dragon, letter: str) -> list[Way]:
    face = state.variant.in_play[dragon.name].face(dragon.enraged)
    ways = state.variant.ground.dragon_ways[face, dragon.square, dragon.heading]
    return [way for way in ways if way.letter == letter]


def _victims(state: State, dragon: Dragon, letter: str) -> list[int]:
    troops = state.masks[0] | state.masks[1]
    ways = _ways(state, dragon, letter)
    return [way.target for way in ways if troops >> way.target & 1 and not _way_refusal(state, dragon, way)]


def _target_refusal(state: State, dragon: Dragon, letter: str, target: int, no_icon: str) -> Reason | None:
    way = next((way for way in _ways(state, dragon, letter) if way.target == target), None)
    return _way_refusal(state, dragon, way) if way else Reason(no_icon, origin=dragon.square, square=target)


def _way_refusal(state: State, dragon: Dragon, way: Way) -> Reason | None:
    if way.letter == "M" and dragon.enraged:  # it may climb a Mountain
        way = way._replace(refusal=None, paths=(way.through | 1 << dragon.square,))
    return passage_refusal(state, dragon.square, way) or _victim_refusal(state, dragon, way)


def _victim_refusal(state: State, dragon: Dragon, way: Way) -> Reason | None:
    victim = state.at(way.target)
    if victim is None:
        return None
    return shelter_refusal(state, way.target) or defense_refusal(victim, dragon.square, way)
