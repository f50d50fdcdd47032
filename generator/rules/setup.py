"""Setting up: a queue of steps, each a choice by a player or by chance."""

from generator.catalogue.tile import Tile
from generator.rules import bag, flags
from generator.rules.action import Action, action
from generator.rules.dragon import CALM_HEADINGS, prey
from generator.rules.reason import Reason
from generator.rules.restraints import held_flag
from generator.rules.squares import (
    BESIDE,
    BOARD,
    CENTRE,
    DUKE_SQUARES,
    EDGE,
    HOME_ROWS,
    NOWHERE,
    bit,
    squares_in,
)
from generator.rules.state import Dragon, Loss, State, for_side, without


def options(state: State) -> list[Action]:
    step = state.extra.setup[0]
    if not step.name:
        return [action("pick", name=name) for name in state.extra.pool]
    tile = state.variant.in_play[step.name]
    if tile.kind == "dragon":
        # It shares a square with other terrain only when the centre leaves it no other.
        return _dragon_options(state, CENTRE & flags.empty_squares(state)) or _dragon_options(
            state, CENTRE & ~state.occupied
        )
    squares = _zone(state, tile, step.side)[0] & flags.empty_squares(state)
    return [action("place", NOWHERE, square, NOWHERE, tile.name) for square in squares_in(squares)]


def refusal(state: State, act: Action) -> Reason | None:
    if act in options(state):
        return None
    step = state.extra.setup[0]
    if not step.name:
        return Reason("dynastic-dispute.pick")
    tile = state.variant.in_play[step.name]
    if tile.kind == "dragon":
        return Reason("dragon.placing")
    if (act.kind, act.name) != ("place", tile.name):
        return Reason("setup.next", tile=tile)
    zone, key = _zone(state, tile, step.side)
    return Reason("setup.taken" if zone & act.fills else key, tile=tile, square=act.end)


def perform(state: State, act: Action) -> None:
    step, extra, ground = state.extra.setup[0], state.extra, state.variant.ground
    tile = state.variant.in_play[step.name or act.name]
    state.extra = extra = extra._replace(setup=extra.setup[1:])
    if act.kind == "pick":
        state.extra = extra._replace(pool=without(extra.pool, tile.name))
        bag.into_bag(state, step.side, *[tile.name] * tile.count)
        state.losses += (Loss(1 - step.side, tile.name, False),) * tile.count
    elif tile.kind == "troop":
        state.put(state.variant.entering[tile.name, step.side][act.end])
    elif tile.kind == "flag":
        state.extra = extra._replace(flags=for_side(extra.flags, flag_owner(state, step.side), act.end))
    elif tile.kind == "dragon":
        state.extra = extra._replace(dragon=Dragon(tile.name, act.end, act.name))
    else:
        mountain, fort = (bit(act.end) * (tile.kind == kind) for kind in ("mountain", "fort"))
        state.variant = state.variant.with_terrain(ground.mountains | mountain, ground.forts | fort)
        for post in [post for army in state.armies for post in army.values()]:
            state.put(state.variant.ground.posts(post.tile, post.side, post.back)[post.square])


def flag_owner(state: State, placer: int) -> int:
    return placer if "flags-anywhere" in state.variant.house_rules else held_flag(state, placer)


def _zone(state: State, tile: Tile, side: int) -> tuple[int, str]:
    """Where the tile may go, and the reason for anywhere else."""
    objective, anywhere = state.variant.objective, "flags-anywhere" in state.variant.house_rules
    if tile.kind == "flag":
        if objective == "counting-coup":
            return BOARD if anywhere else EDGE, "counting-coup.edge"
        row = HOME_ROWS[1 - side]
        return (BOARD & ~row, "trophy-hunters.not-home") if anywhere else (row, "trophy-hunters.home")
    if tile.kind != "troop":
        return BOARD, "setup.taken"
    if objective == "dark-rider":
        return HOME_ROWS[side], "dark-rider.home"
    if tile.duke:
        return DUKE_SQUARES[side], "setup.duke"
    duke = state.duke(side)
    return 0 if duke == NOWHERE else BESIDE[duke], "setup.beside"


def _dragon_options(state: State, squares: int) -> list[Action]:
    """Its first action follows the first turn, so only the second player's tiles need protecting."""
    waiting, name = state.armies[1 - state.side], state.extra.setup[0].name
    return [
        action("dragon-place", NOWHERE, square, NOWHERE, heading)
        for square in squares_in(squares)
        for heading in CALM_HEADINGS
        if not any(target in waiting for target in prey(state, Dragon(name, square, heading)))
    ]
