"""The board's geometry. Squares count from a1 = 0 along the ranks; a set of squares is a bit mask."""

from collections.abc import Callable, Iterator
from typing import TypeVar

SIZE = 6
LIGHT, DARK = 0, 1
NOWHERE = -1
NAMES = tuple(f"{file}{rank}" for rank in "123456" for file in "abcdef")
SQUARES = {name: square for square, name in enumerate(NAMES)}
HEADINGS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}  # clockwise, from light's seat

Key = TypeVar("Key")
Value = TypeVar("Value")


class Table(dict[Key, Value]):
    """Fills itself on demand. A hit costs one dictionary look-up, which is what makes the engine fast."""

    __slots__ = ("_compute",)
    _MOST = 20_000

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        if len(self) > self._MOST:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def mask_of(*names: str) -> int:
    return sum(1 << SQUARES[name] for name in names)


def bit(square: int) -> int:
    return 0 if square == NOWHERE else 1 << square


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def shifted(square: int, files: int, ranks: int) -> int:
    file, rank = square % SIZE + files, square // SIZE + ranks
    return rank * SIZE + file if 0 <= file < SIZE and 0 <= rank < SIZE else NOWHERE


def ahead(square: int, heading: str, right: int, forward: int) -> int:
    """The square that a grid's cell stands for, when the tile on `square` faces `heading`."""
    x, y = HEADINGS[heading]
    return shifted(square, forward * x + right * y, forward * y - right * x)


def offset(origin: int, target: int) -> tuple[int, int]:
    return target % SIZE - origin % SIZE, target // SIZE - origin // SIZE


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def in_line(origin: int, target: int) -> bool:
    files, ranks = offset(origin, target)
    return not files or not ranks or abs(files) == abs(ranks)


def between(origin: int, target: int) -> int:
    """The squares strictly between two that share a rank, file or diagonal."""
    files, ranks = offset(origin, target)
    step = sign(files) + SIZE * sign(ranks)
    return sum(1 << square for square in range(origin + step, target, step))


def paths(origin: int, target: int) -> tuple[int, ...]:
    """The straight line if there is one, else both L shapes; without the two ends."""
    if in_line(origin, target):
        return (between(origin, target),)
    files, ranks = offset(origin, target)
    corners = (origin + files, origin + SIZE * ranks)
    return tuple(between(origin, corner) | 1 << corner | between(corner, target) for corner in corners)


def sight_line(origin: int, target: int) -> int:
    """The squares whose interior the line between the two centres runs through."""
    files, ranks = offset(origin, target)
    crossed = 0
    for x in range(min(files, 0), max(files, 0) + 1):
        for y in range(min(ranks, 0), max(ranks, 0) + 1):
            if 2 * abs(files * y - ranks * x) < abs(files) + abs(ranks):
                crossed |= 1 << shifted(origin, x, y)
    return crossed & ~(1 << origin | 1 << target)


def nearest(origin: int, mask: int) -> int:
    return min(squares_in(mask), key=lambda square: sum(map(abs, offset(origin, square))))


BOARD = (1 << SIZE * SIZE) - 1
BESIDE = tuple(
    sum(bit(shifted(square, *step)) for step in HEADINGS.values()) for square in range(SIZE * SIZE)
)
AROUND = tuple(
    sum(bit(shifted(square, x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
    for square in range(SIZE * SIZE)
)
HOME_ROWS = (0b111111, 0b111111 << SIZE * (SIZE - 1))
DUKE_SQUARES = (mask_of("c1", "d1"), mask_of("c6", "d6"))
CENTRE = mask_of("c3", "d3", "c4", "d4")
EDGE = sum(1 << square for square, beside in enumerate(BESIDE) if beside.bit_count() < len(HEADINGS))
