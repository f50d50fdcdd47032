"""Positions whose parts are each well formed, but which cannot be."""

from collections.abc import Iterator

from generator.catalogue.tile import SIDES
from generator.rules import bag, engine, flags
from generator.rules.restraints import held_flag
from generator.rules.squares import DARK, LIGHT, NAMES, NOWHERE
from generator.rules.state import FLAG_GAMES, State

MOST_BARGAINERS = 30  # kinds of tile with Escape or Ransom: every pair of them is an action
_HAND_SIZES = {
    "divining": range(bag.DIVINED),
    "placing": range(1, bag.DIVINED + 1),
    "sorting": range(1, bag.DIVINED),
}


def inconsistencies(state: State) -> Iterator[tuple[str, str, dict[str, object]]]:
    """The key at fault, a message under `positions`, and its values."""
    extra, variant = state.extra, state.variant
    steps = [(step.side, variant.in_play[step.name]) for step in extra.setup if step.name]
    flags_to_come = any(tile.kind == "flag" for _, tile in steps)
    if variant.objective not in FLAG_GAMES and (flags_to_come or extra.flags != (NOWHERE, NOWHERE)):
        yield "flags", "flags-objective", {}
    else:
        for owner, square in enumerate(extra.flags):
            if square != NOWHERE and not _flag_can_lie(state, owner, square):
                yield "flags", "flag-square", {"side": SIDES[owner], "square": NAMES[square]}
    if variant.objective != "counting-coup" and (any(extra.score) or extra.may_relocate != NOWHERE):
        yield "score", "score-objective", {}
    for side in (LIGHT, DARK):
        dukes = sum(variant.in_play[loss.name].duke for loss in state.losses if loss.side == side)
        dukes += sum(tile.duke for who, tile in steps if who == side) + (state.duke(side) != NOWHERE)
        if dukes > 1:
            yield SIDES[side], "two-dukes", {"side": SIDES[side]}
    if sum(tile.kind == "dragon" for _, tile in steps) + bool(extra.dragon) > 1:
        yield "setup", "two-dragons", {}
    if (
        sum(not {"escape", "ransom"}.isdisjoint(tile.abilities) for tile in variant.in_play.values())
        > MOST_BARGAINERS
    ):
        yield "tiles", "too-many-bargainers", {"limit": MOST_BARGAINERS}
    elif steps and sum(tile.kind != "dragon" for _, tile in steps) > flags.empty_squares(state).bit_count():
        yield "setup", "no-room", {}
    elif len(extra.pool) != len(extra.setup) - len(steps):
        yield "pool", "pool", {}
    elif not _phase_can_go_on(state):
        yield "setup" if extra.setup else "phase", "phase", {"phase": "setup" if extra.setup else extra.phase}


def _flag_can_lie(state: State, owner: int, square: int) -> bool:
    carrier = state.at(square)
    if state.variant.ground.mountains >> square & 1 or state.extra.flags[1 - owner] == square:
        return False
    return carrier is None or held_flag(state, carrier.side) == owner


def _phase_can_go_on(state: State) -> bool:
    extra, phase = state.extra, state.extra.phase
    if len(extra.hand) not in _HAND_SIZES.get(phase, (0,)):
        return False
    if extra.setup:
        return phase == "turn" and bool(engine.options(state))
    if phase in ("drawing", "divining"):
        undecided = state.copy()
        undecided.extra = extra._replace(phase="turn")
        return engine.refusal(undecided, engine.DRAW) is None
    if phase == "placing":
        return bool(engine.legal_actions(state))
    if phase == "pointing" or phase.startswith("dragon"):
        needs_rage = {"dragon-strikes": True, "dragon-facing": False}
        return (
            extra.dragon is not None and needs_rage.get(phase, extra.dragon.enraged) == extra.dragon.enraged
        )
    return True
