"""How each objective is won."""

from collections.abc import Callable

from generator.catalogue.tile import SIDES
from generator.rules.restraints import across
from generator.rules.squares import DARK, HOME_ROWS, LIGHT, NOWHERE, bit
from generator.rules.state import State

TARGET = 3  # points in Counting Coup; captures or crossings in Dark Rider


def decide(state: State) -> str | None:
    return None if state.extra.setup else _WINS[state.variant.objective](state)


def without_action(state: State) -> str | None:
    """The result when the side to act has no legal action."""
    if state.variant.guard and state.duke(state.side) == NOWHERE:
        return None  # a teaching position
    return "draw" if _all_across(state) else SIDES[1 - state.side]


def _result(light_wins: object, dark_wins: object) -> str | None:
    return "draw" if light_wins and dark_wins else "light" if light_wins else "dark" if dark_wins else None


def _duke_taken(state: State) -> str | None:
    if state.royal.bit_count() == len(SIDES):
        return None
    fallen = {loss.side for loss in state.losses if state.variant.in_play[loss.name].duke}
    return _result(DARK in fallen, LIGHT in fallen)


def _wiped_out(state: State) -> str | None:
    return _result(not state.masks[DARK], not state.masks[LIGHT])


def _counting_coup(state: State) -> str | None:
    return _result(*(points >= TARGET for points in state.extra.score)) or _wiped_out(state)


def _trophy_hunters(state: State) -> str | None:
    home = [state.masks[side] & HOME_ROWS[side] & bit(state.extra.flags[1 - side]) for side in (LIGHT, DARK)]
    return _result(*home) or _wiped_out(state)


def _all_across(state: State) -> bool:
    arrived = across(state)
    return bool(arrived) and arrived == state.masks[1 - state.variant.rider]


def _dark_rider(state: State) -> str | None:
    rider = state.variant.rider
    if not state.masks[rider] or across(state).bit_count() >= TARGET:
        return SIDES[1 - rider]
    if sum(loss.captured and loss.side != rider for loss in state.losses) >= TARGET:
        return SIDES[rider]
    last_chance = "exposed-pikemen" in state.variant.house_rules and state.side == rider
    return "draw" if _all_across(state) and not last_chance else None


_WINS: dict[str, Callable[[State], str | None]] = {
    "standard": _duke_taken,
    "dynastic-dispute": _duke_taken,
    "counting-coup": _counting_coup,
    "trophy-hunters": _trophy_hunters,
    "dark-rider": _dark_rider,
}
