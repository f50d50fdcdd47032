"""Reading outlines from the font files."""

import math
import struct
from bisect import bisect_right
from pathlib import Path
from typing import TypeAlias

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from generator.drawing.cff import CompactFont
from generator.drawing.charstrings import Contour, read_contours
from generator.drawing.shapes import Point

Outline: TypeAlias = tuple[int, int, int, str]

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACE = 220  # wider than the font's own, which runs words together at small sizes
_EMBOLDEN = 16  # the Chinese font comes in one weight; each edge moves out by this many thousandths


class _ContourPen(BasePen):  # type: ignore[misc]
    """Contours are kept in whole thousandths throughout."""

    def __init__(self, glyphs: object = None) -> None:
        super().__init__(glyphs)
        self.contours: list[Contour] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([])
        self._lineTo(point)

    def _lineTo(self, *points: Point) -> None:
        self.contours[-1].append(tuple([(round(x), round(y)) for x, y in points]))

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
        self._advances = font.reader["hmtx"][: 4 * font["hhea"].numberOfHMetrics]
        self._outlines = CompactFont(font.reader["CFF "])
        self._contours: dict[tuple[str, bool], tuple[int, list[Contour]]] = {}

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
                self._contours[character, bold] = self._read(self._glyph_id(character) or 0)
        return self._contours[character, bold]

    def _read(self, glyph_id: int) -> tuple[int, list[Contour]]:
        (advance,) = struct.unpack_from(">H", self._advances, min(4 * glyph_id, len(self._advances) - 4))
        return advance, read_contours(self._outlines, glyph_id)

    def outline(self, character: str, bold: bool) -> Outline:
        return _relative(*self.contours(character, bold))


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
    # As complex numbers, each edge's direction is one division.
    corners = [complex(x, y) for x, y in ring]
    edges = [after - before for before, after in zip(corners, corners[1:] + corners[:1], strict=True)]
    ways = [edge / abs(edge) for edge in edges]
    moved = {}
    for point, before, after in zip(ring, ways[-1:] + ways, ways, strict=False):
        both = before + after
        bend = abs(both) ** 2 / 2
        step = both * (_EMBOLDEN / (bend if bend > 0.4 else 0.4))
        moved[point] = point[0] + round(step.imag), point[1] - round(step.real)
    return [tuple([moved.get(point, point) for point in segment]) for segment in contour]


def _relative(advance: int, contours: list[Contour]) -> Outline:
    if not contours:
        return advance, 0, 0, ""
    start = x, y = contours[0][0][0]
    commands: list[str] = []
    for contour in contours:
        first = contour[0][0]
        if commands:
            commands.append(f"m{first[0] - x} {first[1] - y}")
        x, y = first
        for segment in contour[1:]:
            if len(segment) == 1:
                ((end_x, end_y),) = segment
                commands.append(f"l{end_x - x} {end_y - y}")
            elif len(segment) == 2:
                (x1, y1), (end_x, end_y) = segment
                commands.append(f"q{x1 - x} {y1 - y} {end_x - x} {end_y - y}")
            else:
                (x1, y1), (x2, y2), (end_x, end_y) = segment
                commands.append(f"c{x1 - x} {y1 - y} {x2 - x} {y2 - y} {end_x - x} {end_y - y}")
            x, y = end_x, end_y
        commands.append("z")
        x, y = first
    return advance, int(start[0]), int(start[1]), "".join(commands).replace(" -", "-")
