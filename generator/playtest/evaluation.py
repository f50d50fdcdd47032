"""How good a position is, judged only from what the tiles' faces do. A Footman is worth about 100."""

from collections.abc import Callable
from functools import lru_cache, partial

from generator.catalogue import Tile
from generator.playtest.reach import acts_in_place, posts_of
from generator.rules.ground import Post
from generator.rules.restraints import across, frozen
from generator.rules.squares import AROUND, BESIDE, DARK, LIGHT, NAMES, NOWHERE, SIZE, Table, offset
from generator.rules.state import State, Variant

_OPEN = 0.72  # the chance that a square on the way is empty
_IN_BAG = 0.7  # a tile's worth while it still costs a turn to bring in
_DUKE = 220  # in the flag games, where losing it only ends drawing
_POINT, _CARRYING = 350, 200
_ROOM = (-14, -4, 0, 2, 3)  # by the number of free squares beside the Duke


def power(post: Post) -> float:
    """The number of squares that it can expect to act on from where it stands."""
    moves = sum(
        max([_OPEN ** way.through.bit_count() for way in ways if not way.refusal], default=0)
        for ways in post.ways.values()
    )
    commands = max(post.commands.bit_count() - 1, 0)
    return (
        moves
        + 0.9 * post.strikes.bit_count()
        + 0.4 * commands
        + post.dread.bit_count()
        + 0.4 * post.defense.bit_count()
    )


@lru_cache(maxsize=1024)
def tile_value(tile: Tile) -> int:
    posts = posts_of(tile).values()
    return round(50 + 16 * sum(map(power, posts)) / len(posts)) + 10 * len(tile.abilities)


def _standing(post: Post) -> int:
    value = _DUKE if post.duke else tile_value(post.tile)
    if not post.reach[0] and not acts_in_place(post):
        return value // 2
    return value + round(2.5 * power(post) + 0.5 * power(post.flipped[post.square])) - 10


def _facing(goal: int, post: Post) -> int:
    """With a bonus for bearing down on `goal`, the square that its side is after."""
    if goal == NOWHERE:
        return STANDING[post]
    files, ranks = offset(post.square, goal)
    if post.duke:
        return STANDING[post] - 3 * _advance(post.square, post.side)
    pressure = 3 * (post.menace & AROUND[goal]).bit_count() + 6 * (post.menace >> goal & 1)
    return STANDING[post] + pressure - 2 * (abs(files) + abs(ranks))


STANDING: Table[Post, int] = Table(_standing)
# The last entry serves NOWHERE.
_WORTH = [Table(partial(_facing, goal)).__getitem__ for goal in (*range(len(NAMES)), NOWHERE)]


@lru_cache(maxsize=8)
def evaluator(variant: Variant) -> Callable[[State], int]:
    """A function that gives the worth of a state to the side whose turn it is."""
    values = {name: tile_value(tile) for name, tile in variant.in_play.items()}
    in_bag: Table[tuple[str, ...], int] = Table(
        lambda names: round(_IN_BAG * sum([values[name] for name in names]))
    )
    progress, auras, worth = _PROGRESS.get(variant.objective), variant.auras, _WORTH

    def evaluate(state: State) -> int:
        (light, dark), (bag_light, bag_dark) = state.masks, state.extra.bags
        light_duke, dark_duke = (state.royal & light).bit_length() - 1, (state.royal & dark).bit_length() - 1
        if progress:
            score, goals = progress(state, LIGHT) - progress(state, DARK), state.extra.flags
        else:
            score, goals = 0, (light_duke, dark_duke)
        score += sum(map(worth[goals[DARK]], state.armies[LIGHT].values()))
        score -= sum(map(worth[goals[LIGHT]], state.armies[DARK].values()))
        free = ~(light | dark)
        if light_duke != NOWHERE:
            score += in_bag[bag_light] + _ROOM[(BESIDE[light_duke] & free).bit_count()]
        if dark_duke != NOWHERE:
            score -= in_bag[bag_dark] + _ROOM[(BESIDE[dark_duke] & free).bit_count()]
        if auras and (still := frozen(state)):
            score += 25 * ((still & dark).bit_count() - (still & light).bit_count())
        return -score if state.side else score

    return evaluate


def bag_worth(state: State, name: str) -> int:
    """What drawing this tile adds, beyond the worth that it had in the bag."""
    return round((1 - _IN_BAG) * tile_value(state.variant.in_play[name]))


def _advance(square: int, side: int) -> int:
    return square // SIZE if side == LIGHT else SIZE - 1 - square // SIZE


def _trophy(state: State, side: int) -> int:
    flag = state.extra.flags[1 - side]
    if flag == NOWHERE:
        return 0
    return _CARRYING * (flag in state.armies[side]) + 45 * (SIZE - 1 - _advance(flag, side))


def _pikemen(state: State, side: int) -> int:
    if side == state.variant.rider:
        return 0
    return 150 * across(state).bit_count() + sum(
        [80 + 14 * _advance(square, side) for square in state.armies[side]]
    )


_PROGRESS: dict[str, Callable[[State, int], int]] = {
    "counting-coup": lambda state, side: _POINT * state.extra.score[side],
    "trophy-hunters": _trophy,
    "dark-rider": _pikemen,
}
