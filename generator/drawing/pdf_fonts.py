"""The fonts as reportlab wants them. It refuses CFF outlines, so Chinese glyphs in use become TrueType."""

from functools import cache
from io import BytesIO
from typing import Any
from zlib import crc32

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing import fonts


@cache
def latin_font_name(bold: bool) -> str:
    source = fonts.latin_font(bold)
    font = TTFont(source.path.stem, str(source.path))
    face: Any = font.face
    for adjusted in " 0123456789":
        face.charToGlyph[ord(adjusted)] = source.glyph_id(adjusted)
        face.charWidths[ord(adjusted)] = fonts.glyph(adjusted, bold).advance
    pdfmetrics.registerFont(font)
    return source.path.stem


@cache
def chinese_font_name(characters: str, bold: bool) -> str:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    # reportlab reuses any font of the same name, so the name must follow the content.
    name = f"NotoSansTC-{'Bold' if bold else 'Regular'}-{crc32(characters.encode()):08x}"
    names = {f"u{ord(character):X}": character for character in characters}
    converted = {key: _true_type_glyph(character, bold) for key, character in names.items()}
    builder = FontBuilder(fonts.EM, isTTF=True)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0, xMin=-100, yMin=-250, xMax=1100, yMax=1000)
    builder.setupGlyphOrder([".notdef", *names])
    builder.setupCharacterMap({ord(character): key for key, character in names.items()})
    glyphs = {".notdef": Glyph()} | {key: Glyph(data) for key, (data, _) in converted.items()}
    builder.font["loca"], builder.font["glyf"] = newTable("loca"), newTable("glyf")
    builder.font["glyf"].glyphs, builder.font["glyf"].glyphOrder = glyphs, list(glyphs)
    metrics = {key: (fonts.glyph(names[key], bold).advance, left) for key, (_, left) in converted.items()}
    builder.setupHorizontalMetrics({".notdef": (fonts.EM, 0)} | metrics)
    builder.setupHorizontalHeader(ascent=880, descent=-120, advanceWidthMax=fonts.EM)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupPost(keepGlyphNames=False)
    limits = builder.font["maxp"]
    limits.maxPoints, limits.maxContours = 2000, 100
    data = BytesIO()
    builder.save(data)
    data.seek(0)
    pdfmetrics.registerFont(TTFont(name, data))
    return name


@cache
def _true_type_glyph(character: str, bold: bool) -> tuple[bytes, int]:
    """The compiled glyph and its left side bearing."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    target = TTGlyphPen(None)
    pen = Cu2QuPen(target, max_err=1.5)
    for (start,), *segments in fonts.chinese_font().contours(character, bold)[1]:
        pen.moveTo(start)
        for segment in segments:
            (pen.lineTo if len(segment) == 1 else pen.curveTo)(*segment)
        pen.closePath()
    glyph = target.glyph()
    return glyph.compile(None), getattr(glyph, "xMin", 0)
