"""The eight icons and the pawn, each drawn about the origin in a cell 10 wide."""

import math
from functools import cache

from generator.artwork.theme import Theme
from generator.drawing.shapes import Path, Shape, circle, placed, polygon, rectangle, stamp, star

CELL = 10

_PAWN = (
    "M0 -4.1C1 -4.1 1.65 -3.35 1.65 -2.5C1.65 -2 1.4 -1.55 1.05 -1.25L2 -0.85L2 -0.1L1 -0.1"
    "C1 1.2 1.6 2.1 2.9 2.9L2.9 4L-2.9 4L-2.9 2.9C-1.6 2.1 -1 1.2 -1 -0.1L-2 -0.1L-2 -0.85L-1.05 -1.25"
    "C-1.4 -1.55 -1.65 -2 -1.65 -2.5C-1.65 -3.35 -1 -4.1 0 -4.1Z"
)
_SKULL = (
    "M0 -4C2.3 -4 3.7 -2.5 3.7 -0.7C3.7 0.7 3.1 1.5 2.2 1.9L2.2 3.9L1.1 3.9L1.1 2.7L0.5 2.7L0.5 3.9"
    "L-0.5 3.9L-0.5 2.7L-1.1 2.7L-1.1 3.9L-2.2 3.9L-2.2 1.9C-3.1 1.5 -3.7 0.7 -3.7 -0.7"
    "C-3.7 -2.5 -2.3 -4 0 -4Z"
)


def pawn(back: bool, theme: Theme) -> list[Shape]:
    if back:
        return [Path(rectangle(-5, -5, CELL, CELL), theme.ink), Path(_PAWN, theme.paper)]
    return [Path(_PAWN, theme.ink)]


@cache
def cell_icons(letters: str, right: int, forward: int, theme: Theme) -> Shape:
    """What one cell shows. Slides point along `right`, `forward`; a second letter takes the corners."""
    heading = math.degrees(math.atan2(right, forward))
    main, second = letters[0], letters[1:]
    shapes = _icon(main, heading, theme)
    if second == "C":
        shapes = [placed(shapes, scale=0.86), *_icon("C", 0, theme)]
    elif second:
        shapes = [placed(shapes, -1.2, 1.2, 0.74), placed(_icon(second, 0, theme), 2.75, -2.75, 0.5)]
    return stamp(shapes)


def _icon(letter: str, heading: float, theme: Theme) -> list[Shape]:
    ink, paper = theme.ink, theme.paper
    match letter:
        case "M":
            return [Path(circle(0, 0, 3.3), ink)]
        case "J":
            return [Path(circle(0, 0, 3), paper, ink, 1.25)]
        case "S":
            return [placed([Path(polygon((0, -4.7), (2.8, 3.5), (-2.8, 3.5)), ink)], turn=heading)]
        case "L":
            hollow = Path(polygon((0, -3.9), (2.3, 3), (-2.3, 3)), paper, ink, 1.1, rounded=True)
            return [placed([hollow], turn=heading)]
        case "X":
            return [Path(star(0, 0, 3.7, 2.1, 6), paper, theme.accent, 0.95)]
        case "C":
            # Clear of the cell's edge, or they run into the next cell's and into the back's pawn.
            corner = Path(polygon((-4.3, -4.3), (-0.6, -4.3), (-4.3, -0.6)), ink)
            return [corner, placed([corner], turn=180)]
        case "D":
            holes = circle(-1.55, -0.6, 1.05) + circle(1.55, -0.6, 1.05)
            return [Path(_SKULL, ink), Path(holes + polygon((0, 0.5), (0.6, 1.7), (-0.6, 1.7)), paper)]
        case _:
            return [Path(rectangle(-3.3, -3.3, 6.6, 6.6), ink)]
