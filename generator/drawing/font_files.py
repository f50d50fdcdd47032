"""Reading outlines from the font files with fontTools."""

import math
import struct
from bisect import bisect_right
from pathlib import Path
from typing import Any, TypeAlias

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from generator.drawing.shapes import Point

# A contour is a list of segments: the start or a line (one point), a quadratic (two) or a cubic (three).
Contour: TypeAlias = list[tuple[Point, ...]]
Outline: TypeAlias = tuple[int, int, int, str]

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACE = 220  # wider than the font's own, which runs words together at small sizes
_EMBOLDEN = 16  # the Chinese font comes in one weight; each edge moves out by this many thousandths


class _ContourPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: object = None) -> None:
        super().__init__(glyphs)
        self.contours: list[Contour] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([(point,)])

    def _lineTo(self, *points: Point) -> None:
        self.contours[-1].append(points)

    _curveToOne = _qCurveToOne = _lineTo


class LatinFont:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._font = TTFont(path, lazy=True)
        self._glyphs = self._font.getGlyphSet()
        self._names: dict[int, str] = dict(self._font.getBestCmap())
        # The default old-style zero reads as the letter o on rulers and scales.
        self._names.update({ord(str(value)): f"{name}.lf" for value, name in enumerate(_DIGITS)})

    def has(self, character: str) -> bool:
        return ord(character) in self._names

    def glyph_id(self, character: str) -> int:
        return int(self._font.getGlyphID(self._names[ord(character)]))

    def outline(self, character: str, bold: bool) -> Outline:
        drawing = self._glyphs[self._names[ord(character)]]
        pen = _ContourPen(self._glyphs)
        drawing.draw(pen)
        return _relative(_SPACE if character == " " else drawing.width, pen.contours)


class ChineseFont:
    """Looks characters up by number: naming all 20,000 glyphs would take longer than the whole print."""

    def __init__(self, path: Path) -> None:
        font = TTFont(path, lazy=True)
        self._ranges = _character_ranges(font.reader["cmap"])
        self._top = font["CFF "].cff.topDictIndex[0]
        self._contours: dict[tuple[str, bool], tuple[int, list[Contour]]] = {}
        self._programs = _glyph_programs(self._top)

    def has(self, character: str) -> bool:
        return self._glyph_id(character) is not None

    def _glyph_id(self, character: str) -> int | None:
        code = ord(character)
        first, last, glyph_id = self._ranges[bisect_right(self._ranges, (code, math.inf)) - 1]
        return glyph_id + code - first if first <= code <= last else None

    def contours(self, character: str, bold: bool) -> tuple[int, list[Contour]]:
        """The advance and the contours."""
        if (character, bold) not in self._contours:
            if bold:
                advance, plain = self.contours(character, False)
                self._contours[character, bold] = advance, [_emboldened(contour) for contour in plain]
            else:
                program, pen = self._programs[self._glyph_id(character)], _ContourPen()
                program.draw(pen)
                self._contours[character, bold] = program.width, pen.contours
        return self._contours[character, bold]

    def outline(self, character: str, bold: bool) -> Outline:
        return _relative(*self.contours(character, bold))


def _glyph_programs(top: Any) -> Any:
    top.charset = []  # spares fontTools from building the glyph names
    return top.CharStrings.charStringsIndex


def _character_ranges(cmap: bytes) -> list[tuple[int, int, int]]:
    """The first code, last code and first glyph of each range in the format 12 subtable."""
    (count,) = struct.unpack_from(">H", cmap, 2)
    offsets = [offset for _, _, offset in struct.iter_unpack(">HHL", cmap[4 : 4 + 8 * count])]
    start = next(offset for offset in offsets if struct.unpack_from(">H", cmap, offset) == (12,))
    (groups,) = struct.unpack_from(">L", cmap, start + 12)
    return list(struct.iter_unpack(">LLL", cmap[start + 16 : start + 16 + 12 * groups]))


def _emboldened(contour: Contour) -> Contour:
    points = [point for segment in contour for point in segment]
    ring = [point for point, after in zip(points, points[1:] + points[:1], strict=True) if point != after]
    moved = {}
    for index, (x, y) in enumerate(ring):
        (x0, y0), (x1, y1) = ring[index - 1], ring[(index + 1) % len(ring)]
        before, after = math.hypot(x - x0, y - y0), math.hypot(x1 - x, y1 - y)
        ax, ay, bx, by = (x - x0) / before, (y - y0) / before, (x1 - x) / after, (y1 - y) / after
        mitre = _EMBOLDEN / max(1 + ax * bx + ay * by, 0.4)
        moved[x, y] = (x + (ay + by) * mitre, y - (ax + bx) * mitre)
    return [tuple(moved.get(point, point) for point in segment) for segment in contour]


def _relative(advance: float, contours: list[Contour]) -> Outline:
    if not contours:
        return round(advance), 0, 0, ""
    start = x, y = round(contours[0][0][0][0]), round(contours[0][0][0][1])
    commands: list[str] = []
    for contour in contours:
        first = round(contour[0][0][0]), round(contour[0][0][1])
        if commands:
            commands.append(f"m{first[0] - x} {first[1] - y}")
        x, y = first
        for segment in contour[1:]:
            steps = " ".join([f"{round(px) - x} {round(py) - y}" for px, py in segment])
            commands.append(" lqc"[len(segment)] + steps)
            x, y = round(segment[-1][0]), round(segment[-1][1])
        commands.append("z")
        x, y = first
    return round(advance), *start, "".join(commands).replace(" -", "-")
