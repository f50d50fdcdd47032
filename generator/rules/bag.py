"""Drawing and placing tiles, for a plain draw and for Divination."""

from generator.rules import flags
from generator.rules.action import Action, action
from generator.rules.reason import Reason
from generator.rules.restraints import barred_flag, ground_refusal
from generator.rules.squares import BESIDE, NOWHERE, squares_in
from generator.rules.state import Loss, State, for_side, with_names, without

DIVINED = 3


def open_squares(state: State) -> int:
    """Where a tile can arrive beside the Duke, by a draw or by Summon."""
    duke, masks, variant = state.royal & state.masks[state.side], state.masks, state.variant
    if not duke:
        return 0
    taken = state.occupied | barred_flag(state) if variant.eventful else masks[0] | masks[1]
    return BESIDE[duke.bit_length() - 1] & ~(taken | variant.ground.mountains | variant.ground.forts)


def arrival_refusal(state: State, square: int, rule: str) -> Reason | None:
    if open_squares(state) >> square & 1:
        return None
    duke = state.duke(state.side)
    if duke == NOWHERE:
        return Reason(f"{rule}.no-duke")
    if not BESIDE[duke] >> square & 1:
        return Reason(f"{rule}.not-beside", square=square, duke=duke)
    if state.occupied >> square & 1:
        return Reason(f"{rule}.occupied", tile=state.occupant(square), square=square)
    return ground_refusal(state, square) or Reason("fort.arrival", square=square)


def draw_refusal(state: State, _: Action) -> Reason | None:
    duke = state.duke(state.side)
    if duke == NOWHERE:
        return Reason("draw.no-duke")
    if not state.extra.bags[state.side]:
        return Reason("draw.empty-bag")
    return None if open_squares(state) else Reason("draw.no-room", duke=duke)


def draw(state: State, _: Action) -> None:
    state.extra = state.extra._replace(phase="drawing")


def outcomes(state: State) -> list[Action]:
    """One for each tile in the bag, so copies repeat."""
    return [action("draws", name=name) for name in state.extra.bags[state.side]]


def draws_refusal(state: State, act: Action) -> Reason | None:
    if act.name in state.extra.bags[state.side]:
        return None
    return Reason("draw.not-in-bag", tile=state.variant.tiles[act.name])


def draws(state: State, act: Action) -> None:
    extra = state.extra
    bag, hand = without(extra.bags[state.side], act.name), with_names(extra.hand, act.name)
    more = extra.phase == "divining" and bag and len(hand) < DIVINED
    phase = "divining" if more else "placing"
    state.extra = extra._replace(bags=for_side(extra.bags, state.side, bag), hand=hand, phase=phase)


def placements(state: State) -> list[Action]:
    squares = list(squares_in(open_squares(state)))
    return [
        action("place", NOWHERE, end, NOWHERE, name)
        for name in dict.fromkeys(state.extra.hand)
        for end in squares
    ]


def hand_refusal(state: State, act: Action) -> Reason | None:
    return (
        None if act.name in state.extra.hand else Reason("draw.not-drawn", tile=state.variant.tiles[act.name])
    )


def place_refusal(state: State, act: Action) -> Reason | None:
    return hand_refusal(state, act) or arrival_refusal(state, act.end, "draw")


def place(state: State, act: Action) -> None:
    state.put(state.variant.entering[act.name, state.side][act.end])
    if "no-placement-coup" not in state.variant.house_rules:
        flags.arrive(state, NOWHERE, act.end)
    _release(state, act.name)


def sortings(state: State) -> list[Action]:
    return [
        action(kind, name=name) for name in dict.fromkeys(state.extra.hand) for kind in ("return", "destroy")
    ]


def return_tile(state: State, act: Action) -> None:
    into_bag(state, state.side, act.name)
    _release(state, act.name)


def destroy_tile(state: State, act: Action) -> None:
    state.losses += (Loss(state.side, act.name, False),)
    _release(state, act.name)


def into_bag(state: State, side: int, *names: str) -> None:
    bags = state.extra.bags
    state.extra = state.extra._replace(bags=for_side(bags, side, with_names(bags[side], *names)))


def _release(state: State, name: str) -> None:
    hand = without(state.extra.hand, name)
    state.extra = state.extra._replace(hand=hand, phase="sorting" if hand else "turn")
