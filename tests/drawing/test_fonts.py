from io import BytesIO

import pymupdf
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from generator.drawing import fonts
from generator.drawing.pdf import pdf_bytes
from generator.drawing.shapes import Page, Text


def test_chinese_outlines_are_those_that_fonttools_reads():
    reference = TTFont(fonts.font_path(fonts.CHINESE_PACKAGE, fonts.CHINESE_FILE))
    glyphs, characters = reference.getGlyphSet(), sorted(reference.getBestCmap().items())
    for code, name in characters[::23]:
        pen = RecordingPen()
        glyphs[name].draw(pen)
        advance, contours = fonts.chinese_font().contours(chr(code), False)
        assert advance == glyphs[name].width
        assert [segment for each in contours for segment in each] == [p for _, p in pen.value if p], chr(code)


def test_embedded_fonts_are_sound_and_hundreds_of_characters_stay_searchable():
    many = [chr(code) for code in range(0x4E00, 0x5200) if fonts.chinese_font().has(chr(code))]
    lines = ["".join(many[start : start + 30]) + "Ωé" for start in range(0, 600, 30)]
    shapes = [Text(text, 5, 10 + 8 * row, 5, bold=row % 5 == 0) for row, text in enumerate(lines)]
    document = pymupdf.open(stream=pdf_bytes([Page(210, 297, shapes)], "test"))
    assert document[0].get_text().split() == lines
    for xref, *_ in document[0].get_fonts():
        font = TTFont(BytesIO(document.extract_font(xref)[3]), checkChecksums=2)
        font.ensureDecompiled()
