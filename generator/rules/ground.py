"""What each face can reach from each square, worked out once for a given terrain.

Every icon becomes `Way`s. One that terrain forbids keeps its reason, so the tables that list actions and
the code that explains a refusal read the same facts.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.catalogue.tile import ICONS, Face, Tile
from generator.rules.reason import Reason
from generator.rules.squares import (
    NOWHERE,
    SIZE,
    Table,
    ahead,
    between,
    bit,
    nearest,
    paths,
    sight_line,
    sign,
)


class Way(NamedTuple):
    letter: str
    target: int
    through: int  # squares that must be empty
    paths: tuple[int, ...]  # with the starting square; Defense must cover them all to stop a capture
    refusal: Reason | None

    @property
    def rule(self) -> str:
        return ICONS[self.letter]


class Ground:
    """The terrain that never moves, and the one house rule that changes an icon's reach."""

    def __init__(self, mountains: int, forts: int, free_jump_slide: bool) -> None:
        self.mountains, self.forts, self.free_jump_slide = mountains, forts, free_jump_slide
        self._posts: Table[tuple[Tile, int, bool], Table[int, Post]] = Table(
            lambda key: Table(lambda square: Post(self, *key, square))
        )
        self.dragon_ways: Table[tuple[Face, int, str], list[Way]] = Table(
            lambda key: [
                way
                for letter, right, forward in key[0].icons()
                if letter in "MX"
                for way in self.ways(letter, key[1], key[2], right, forward)
            ]
        )
        self.dragon_range: Table[tuple[Face, int, str], int] = Table(
            lambda key: sum({1 << way.target for way in self.dragon_ways[key]})
        )

    def posts(self, tile: Tile, side: int, back: bool) -> "Table[int, Post]":
        """This face on each square."""
        return self._posts[tile, side, back]

    def ways(self, letter: str, origin: int, heading: str, right: int, forward: int) -> Iterator[Way]:
        if letter in "MJX":
            cells = [(right, forward)]
        else:
            first = 2 if letter == "L" and not self.free_jump_slide else 1
            cells = [(sign(right) * step, sign(forward) * step) for step in range(first, SIZE)]
        for cell in cells:
            target = ahead(origin, heading, *cell)
            if target != NOWHERE:
                yield (
                    self._strike(origin, target) if letter == "X" else self._movement(letter, origin, target)
                )

    def _movement(self, letter: str, origin: int, target: int) -> Way:
        routes = paths(origin, target)
        open_routes = [route for route in routes if not route & self.mountains]
        through = 0 if letter == "J" else between(origin, target)
        if letter == "L":
            through = 0 if self.free_jump_slide else through & ~(1 << nearest(origin, through))
        refusal = None
        if self.mountains & 1 << target:
            refusal = Reason("mountain.enter", square=target)
        elif not open_routes:
            refusal = Reason("mountain.cross", square=nearest(origin, routes[0] & self.mountains))
        elif letter in "JL" and self.forts & 1 << target:
            refusal = Reason("fort.jump", square=target)
        return Way(letter, target, through, tuple(route | 1 << origin for route in open_routes), refusal)

    def _strike(self, origin: int, target: int) -> Way:
        crossed, refusal = sight_line(origin, target), None
        if self.forts & 1 << target:
            refusal = Reason("fort.shelter", square=target)
        elif crossed & self.mountains:
            refusal = Reason("mountain.strike", square=nearest(origin, crossed & self.mountains))
        elif crossed & self.forts:
            refusal = Reason("fort.strike", square=nearest(origin, crossed & self.forts))
        return Way("X", target, 0, tuple(route | 1 << origin for route in paths(origin, target)), refusal)


ground_of = lru_cache(maxsize=32)(Ground)


class Post:
    """One face of one side's tile, standing on one square."""

    __slots__ = (
        "back",
        "bit",
        "commands",
        "defense",
        "dread",
        "duke",
        "fearless",
        "flipped",
        "menace",
        "moved",
        "reach",
        "side",
        "square",
        "strike_ways",
        "strikes",
        "tile",
        "watch",
        "ways",
    )

    def __init__(self, ground: Ground, tile: Tile, side: int, back: bool, square: int) -> None:
        self.tile, self.side, self.back, self.square = tile, side, back, square
        self.bit, self.duke = 1 << square, tile.duke
        self.moved: Table[int, Post] = ground.posts(tile, side, back)
        self.flipped: Table[int, Post] = ground.posts(tile, side, not back)
        self.ways: dict[int, list[Way]] = {}
        self.strike_ways: dict[int, Way] = {}
        heading, marked = ("up", "down")[side], dict.fromkeys("CDF", 0)
        self.fearless = tile.duke or bool(ground.forts & self.bit)
        for letter, right, forward in tile.face(back).icons():
            if letter in marked:
                marked[letter] |= bit(ahead(square, heading, right, forward))
                self.fearless |= letter == "D"
                continue
            for way in ground.ways(letter, square, heading, right, forward):
                if letter == "X":
                    self.strike_ways[way.target] = way
                else:
                    self.ways.setdefault(way.target, []).append(way)
        self.commands, self.defense = marked["C"], marked["F"]
        self.dread = 0 if ground.forts & self.bit else marked["D"]
        self.strikes = sum(1 << target for target, way in self.strike_ways.items() if not way.refusal)
        usable = [
            (1 << way.target, way.through) for ways in self.ways.values() for way in ways if not way.refusal
        ]
        self.watch = 0  # the squares whose occupants change its reach
        for _, through in usable:
            self.watch |= through
        self.reach: Table[int, int] = Table(
            lambda occupied: sum({target for target, through in usable if not through & occupied})
        )
        self.menace = self.reach[0] | self.strikes | self.commands  # wherever it could ever capture from here
