"""Pages to PDF, with embedded fonts and the same bytes every time.

Shapes become page operators here, once each, since the canvas's drawing calls and forms cost several
times as much. reportlab makes the document and embeds the fonts.
"""

import re
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.drawing import fonts
from generator.drawing.pdf_fonts import chinese_font, latin_font
from generator.drawing.shapes import POINT, Group, Page, Path, Shape, Text, matrix_text, number

rl_config.useA85 = 0  # ASCII85 is slow in pure Python, and makes files larger


class _QuickDeflate(pdfdoc.PDFStreamFilterZCompress):
    """reportlab has no setting for the level, and its own takes three times as long to save little."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, 2)


pdfdoc.PDFZCompress = _QuickDeflate()

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def pdf_bytes(pages: Sequence[Page], title: str, lang: str = "en", flip: str | None = None) -> bytes:
    """`flip` is the edge that a double-sided document turns on."""
    output = BytesIO()
    first_font: Any = latin_font(False).fontName  # without it, an unembedded Helvetica is listed
    canvas = Canvas(output, invariant=1, pdfVersion=(1, 7), initialFontName=first_font, lang=lang)
    canvas.setTitle(title)
    canvas.setAuthor("duke-pnp")
    canvas.setCreator("duke-pnp")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[flip])
    stamps: dict[str, list[str | Text]] = {}
    contents = [
        _content([Group(page.shapes, (1 / POINT, 0, 0, -1 / POINT, 0, page.height / POINT))], stamps)
        for page in pages
    ]
    texts = dict.fromkeys(item for content in contents for item in content if isinstance(item, Text))
    lettering = _lettering(list(texts), canvas)
    for index, (page, content) in enumerate(zip(pages, contents, strict=True)):
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        if page.bookmark:
            canvas.bookmarkPage(f"page{index}")
            canvas.addOutlineEntry(page.bookmark, f"page{index}")
            canvas.showOutline()
        canvas.addLiteral("\n".join([item if isinstance(item, str) else lettering[item] for item in content]))
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _content(shapes: Sequence[Shape], stamps: dict[str, list[str | Text]]) -> list[str | Text]:
    """Operators, with the text left for later: its encoding depends on the whole document."""
    content: list[str | Text] = []
    for shape in shapes:
        if isinstance(shape, Path):
            content.append(_path_operators(shape))
        elif isinstance(shape, Text):
            content.append(shape)
        elif isinstance(shape, Group):
            content += [f"q {matrix_text(shape.matrix)} cm", *_content(shape.shapes, stamps), "Q"]
        else:
            if shape.key not in stamps:
                stamps[shape.key] = _content(shape.shapes, stamps)
            content += stamps[shape.key]
    return content


def _lettering(texts: Sequence[Text], canvas: Any) -> dict[Text, str]:
    document, faces = canvas._doc, dict[tuple[bool, bool], Any]()
    for bold in (False, True):
        used = {character for text in texts if text.bold == bold for character in text.text}
        faces[False, bold] = latin_font(bold)
        if chinese := {character for character in used if fonts.glyph(character, bold).chinese}:
            faces[True, bold] = chinese_font(chinese, bold)
    operators = {}
    for text in texts:
        left = text.x - text.anchor * fonts.text_width(text.text, text.size, text.bold)
        parts = [f"{_colour(text.fill)} rg BT 1 0 0 -1 {number(left)} {number(text.y)} Tm"]
        for is_chinese, run in _runs(text.text, text.bold):
            font = faces[is_chinese, text.bold]
            for subset, codes in font.splitString(run, document):
                name = font.getSubsetInternalName(subset, document)
                parts.append(f"{name} {number(text.size, 4)} Tf <{codes.hex()}> Tj")
        operators[text] = " ".join([*parts, "ET"])
    return operators


@lru_cache(maxsize=4096)
def _runs(text: str, bold: bool) -> list[tuple[bool, str]]:
    return [
        (chinese, "".join(run))
        for chinese, run in groupby(text, lambda each: fonts.glyph(each, bold).chinese)
    ]


@cache
def _colour(colour: str) -> str:
    return " ".join(number(int(colour[start : start + 2], 16) / 255) for start in (1, 3, 5))


@lru_cache(maxsize=4096)
def _path_operators(path: Path) -> str:
    parts = []
    if path.fill:
        parts.append(f"{_colour(path.fill)} rg")
    if path.stroke:
        dash, ends = " ".join(map(number, path.dash)), int(path.rounded)
        parts.append(f"{_colour(path.stroke)} RG {number(path.width)} w [{dash}] 0 d {ends} J {ends} j 4 M")
    parts += [f"{values} {_OPERATORS[letter]}" for letter, values in _COMMAND.findall(path.outline)]
    parts.append("B" if path.fill and path.stroke else "f" if path.fill else "S")
    return " ".join(parts)
