"""The fonts as reportlab wants them. It refuses CFF outlines, so Chinese glyphs in use become TrueType."""

import struct
from functools import cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing import fonts
from generator.drawing.shapes import Point

_SHORT_CURVE = 60  # thousandths; one quadratic follows a shorter cubic closely enough, two a longer one
_chinese_fonts: dict[bool, tuple[frozenset[str], TTFont]] = {}


@cache
def latin_font(bold: bool) -> TTFont:
    source = fonts.latin_font(bold)
    font = TTFont(source.path.stem, str(source.path), asciiReadable=False)
    face: Any = font.face
    for adjusted in " 0123456789":
        face.charToGlyph[ord(adjusted)] = source.glyph_id(adjusted)
        face.charWidths[ord(adjusted)] = fonts.glyph(adjusted, bold).advance
    pdfmetrics.registerFont(font)
    return font


def chinese_font(needed: set[str], bold: bool) -> TTFont:
    """Built for every character measured so far, so that one font serves a whole run.

    A PDF embeds only the glyphs that it uses, so its bytes do not depend on what else was printed.
    """
    if bold not in _chinese_fonts or not needed <= _chinese_fonts[bold][0]:
        known = fonts.known_glyphs.items()
        seen = frozenset(each for (each, weight), glyph in known if glyph.chinese and weight == bold)
        _chinese_fonts[bold] = seen, _true_type_font(sorted(seen), bold)
    return _chinese_fonts[bold][1]


def _true_type_font(characters: list[str], bold: bool) -> TTFont:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    name = f"NotoSansTC-{'Bold' if bold else 'Regular'}"
    keys = {character: f"u{ord(character):X}" for character in characters}
    glyphs, metrics = {".notdef": Glyph()}, {".notdef": (fonts.EM, 0)}
    for character, key in keys.items():
        data, left = _true_type_glyph(character, bold)
        glyphs[key], metrics[key] = Glyph(data), (fonts.glyph(character, bold).advance, left)
    builder = FontBuilder(fonts.EM, isTTF=True)
    font = builder.font
    font.recalcBBoxes = font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0, xMin=-100, yMin=-250, xMax=1100, yMax=1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): key for character, key in keys.items()})
    font["loca"], font["glyf"] = newTable("loca"), newTable("glyf")
    font["glyf"].glyphs, font["glyf"].glyphOrder = glyphs, list(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=880, descent=-120, advanceWidthMax=fonts.EM)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupPost(keepGlyphNames=False)
    font["maxp"].maxPoints, font["maxp"].maxContours = 2000, 100
    file = BytesIO()
    builder.save(file)
    file.seek(0)
    return TTFont(name, file, asciiReadable=False)


@cache
def _true_type_glyph(character: str, bold: bool) -> tuple[bytes, int]:
    """The glyph's record and its left side bearing. Packed here because fontTools' pens take 5 times as long."""
    points: list[Point] = []
    on_curve, ends = bytearray(), []
    for contour in fonts.chinese_font().contours(character, bold)[1]:
        for segment in contour:
            if len(segment) == 3:
                controls = _quadratic_controls(points[-1], *segment)
                points += controls
                on_curve += bytes(len(controls))
            points.append(segment[-1])
            on_curve.append(1)
        ends.append(len(points) - 1)
    if not points:
        return b"", 0
    xs, ys = [round(x) for x, _ in points], [round(y) for _, y in points]
    steps = [after - before for axis in (xs, ys) for before, after in zip([0, *axis], axis, strict=False)]
    head = struct.pack(f">5h{len(ends) + 1}H", len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0)
    return head + on_curve + struct.pack(f">{len(steps)}h", *steps), min(xs)


def _quadratic_controls(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = start, first, second, end
    if abs(x3 - x0) + abs(y3 - y0) < _SHORT_CURVE:
        return [((3 * (x1 + x2) - x0 - x3) / 4, (3 * (y1 + y2) - y0 - y3) / 4)]
    return [((x0 + 3 * x1) / 4, (y0 + 3 * y1) / 4), ((x3 + 3 * x2) / 4, (y3 + 3 * y2) / 4)]
