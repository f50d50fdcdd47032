"""Where a tile can get to on an otherwise empty board, by the engine's own tables."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from generator.catalogue import Tile
from generator.rules.ground import Post, ground_of
from generator.rules.squares import DUKE_SQUARES, LIGHT, NAMES, SQUARES, squares_in

START = SQUARES["c2"]  # in front of a Duke that has not moved
Stop: TypeAlias = tuple[int, bool]  # a square, and whether the back shows


class Reach(NamedTuple):
    squares: frozenset[int]  # where it can ever stand, having entered on START
    dead_ends: tuple[Stop, ...]  # where it can get to and never act again
    idle_faces: tuple[bool, ...]  # faces that can act nowhere at all


def posts_of(tile: Tile, side: int = LIGHT) -> dict[Stop, Post]:
    ground = ground_of(0, 0, False)
    return {
        (square, back): ground.posts(tile, side, back)[square]
        for back in (False, True)
        for square in range(len(NAMES))
    }


def acts_in_place(post: Post) -> bool:
    """It can flip without moving, given a victim, a friend to command or a bag to divine."""
    return bool(
        post.strikes or post.commands.bit_count() > 1 or (post.back and "divination" in post.tile.abilities)
    )


@lru_cache(maxsize=64)
def reach_of(tile: Tile) -> Reach:
    posts = posts_of(tile)
    exits = {stop: _exits(post) for stop, post in posts.items()}
    reached, waiting = {(START, False)}, [(START, False)]
    while waiting:
        fresh = exits[waiting.pop()] - reached
        reached |= fresh
        waiting += fresh
    acting = {back for (_, back), post in posts.items() if post.reach[0] or acts_in_place(post)}
    return Reach(
        frozenset(square for square, _ in reached),
        tuple(sorted(stop for stop in reached if is_dead_end(posts[stop]))),
        tuple(back for back in (False, True) if back not in acting),
    )


def is_dead_end(post: Post) -> bool:
    return not post.reach[0] and not _exits(post)


def _exits(post: Post) -> set[Stop]:
    stops = {(square, not post.back) for square in squares_in(post.reach[0])}
    if acts_in_place(post):
        stops.add((post.square, not post.back))
    if "escape" in post.tile.abilities:
        stops |= {(square, False) for square in squares_in(DUKE_SQUARES[LIGHT])}
    if "summon" in post.tile.abilities and not post.duke:  # the Duke can go anywhere to summon it
        stops |= {(square, post.back) for square in range(len(NAMES))}
    return stops
