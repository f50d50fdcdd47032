"""Carrying, passing and moving flags, and scoring in Counting Coup."""

from collections.abc import Iterator

from generator.rules.action import Action, action
from generator.rules.reason import Reason
from generator.rules.restraints import actor_refusal, held_flag
from generator.rules.squares import BESIDE, BOARD, NOWHERE, bit, squares_in
from generator.rules.state import FLAG_GAMES, State, for_side


def carry(state: State, origin: int, target: int) -> None:
    held = held_flag(state, state.side)
    if state.extra.flags[held] == origin:
        state.extra = state.extra._replace(flags=for_side(state.extra.flags, held, target))


def arrive(state: State, origin: int, target: int) -> None:
    """Score for a tile that arrives beside the enemy's flag. `origin` is NOWHERE for a new tile."""
    side, extra = state.side, state.extra
    flag = extra.flags[1 - side]
    scoring = state.variant.objective == "counting-coup" and flag != NOWHERE
    if scoring and BESIDE[flag] & bit(target) and not BESIDE[flag] & bit(origin):
        score = for_side(extra.score, side, extra.score[side] + 1)
        state.extra = extra._replace(score=score, may_relocate=1 - side)


def empty_squares(state: State) -> int:
    """With no troop, terrain or flag on them."""
    ground, flags = state.variant.ground, state.extra.flags
    return BOARD & ~(state.occupied | ground.mountains | ground.forts | bit(flags[0]) | bit(flags[1]))


def candidates(state: State) -> Iterator[Action]:
    flag = state.extra.flags[held_flag(state, state.side)]
    if flag in state.armies[state.side]:
        for friend in squares_in(BESIDE[flag] & state.masks[state.side]):
            yield action("flag", flag, friend)
    if state.extra.may_relocate == state.side:
        for square in squares_in(empty_squares(state)):
            yield action("relocate", NOWHERE, square)


def pass_refusal(state: State, act: Action) -> Reason | None:
    if state.variant.objective not in FLAG_GAMES:
        return Reason("flag.no-flags")
    if reason := actor_refusal(state, act.start):
        return reason
    if state.extra.flags[held_flag(state, state.side)] != act.start:
        return Reason("flag.not-carried", tile=state.occupant(act.start), square=act.start)
    if not BESIDE[act.start] & state.masks[state.side] & bit(act.end):
        return Reason("flag.no-friend", square=act.end, origin=act.start)
    return None


def pass_flag(state: State, act: Action) -> None:
    carry(state, act.start, act.end)


def relocate_refusal(state: State, act: Action) -> Reason | None:
    if state.extra.may_relocate != state.side:
        return Reason("counting-coup.no-relocation")
    if not (empty_squares(state) & bit(act.end) and BESIDE[act.end] & state.masks[state.side]):
        return Reason("counting-coup.relocation", square=act.end)
    return None


def relocate(state: State, act: Action) -> None:
    state.extra = state.extra._replace(flags=for_side(state.extra.flags, state.side, act.end))
