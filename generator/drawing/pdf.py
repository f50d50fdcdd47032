"""Pages to PDF, with embedded fonts and the same bytes every time."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.drawing import fonts
from generator.drawing.pdf_fonts import chinese_font_name, latin_font_name
from generator.drawing.shapes import IDENTITY, POINT, Group, Page, Path, Shape, Stamp, Text, number

rl_config.useA85 = 0  # ASCII85 is slow in pure Python, and makes files larger

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_STAMP_REACH = 500  # a form clips to its box, so the box is larger than any stamp


def pdf_bytes(pages: Sequence[Page], title: str, lang: str = "en", flip: str | None = None) -> bytes:
    """`flip` is the edge that a double-sided document turns on."""
    output = BytesIO()
    first_font: Any = latin_font_name(False)  # without it, an unembedded Helvetica is listed
    canvas = Canvas(output, invariant=1, pdfVersion=(1, 7), initialFontName=first_font, lang=lang)
    canvas.setTitle(title)
    canvas.setAuthor("duke-pnp")
    canvas.setCreator("duke-pnp")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[flip])
    painter = _Painter(canvas, pages)
    for index, page in enumerate(pages):
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        if page.bookmark:
            canvas.bookmarkPage(f"page{index}")
            canvas.addOutlineEntry(page.bookmark, f"page{index}")
            canvas.showOutline()
        painter.paint([Group(page.shapes, (1 / POINT, 0, 0, -1 / POINT, 0, page.height / POINT))])
        canvas.showPage()
    canvas.save()
    return output.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, pages: Sequence[Page]) -> None:
        self.canvas = canvas
        stamps: dict[str, Stamp] = {}
        used: dict[bool, set[str]] = {False: set(), True: set()}
        for page in pages:
            for text in _texts(page.shapes, stamps):
                used[text.bold].update(text.text)
        self.font_names = {(False, bold): latin_font_name(bold) for bold in used}
        for bold, characters in used.items():
            if chinese := "".join(sorted(each for each in characters if fonts.glyph(each, bold).chinese)):
                self.font_names[True, bold] = chinese_font_name(chinese, bold)
        for each in stamps.values():
            canvas.beginForm(each.key, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            self.paint(each.shapes)
            canvas.endForm()

    def paint(self, shapes: Sequence[Shape]) -> None:
        canvas = self.canvas
        for shape in shapes:
            if isinstance(shape, Path):
                canvas.addLiteral(_path_operators(shape))
            elif isinstance(shape, Text):
                self._write(shape)
            elif isinstance(shape, Stamp):
                canvas.doForm(shape.key)
            elif shape.matrix == IDENTITY:
                self.paint(shape.shapes)
            else:
                canvas.addLiteral(f"q {' '.join([number(value, 6) for value in shape.matrix])} cm")
                self.paint(shape.shapes)
                canvas.addLiteral("Q")

    def _write(self, text: Text) -> None:
        left = text.x - text.anchor * fonts.text_width(text.text, text.size, text.bold)
        self.canvas.addLiteral(f"{_colour(text.fill)} rg")
        line = self.canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, left, text.y)
        for chinese, run in groupby(text.text, lambda each: fonts.glyph(each, text.bold).chinese):
            line.setFont(self.font_names[chinese, text.bold], text.size)
            line.textOut("".join(run))
        self.canvas.drawText(line)


def _texts(shapes: Sequence[Shape], stamps: dict[str, Stamp]) -> Iterator[Text]:
    """Every text below `shapes`, noting each stamp on the way."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from _texts(shape.shapes, stamps)
        elif isinstance(shape, Stamp) and shape.key not in stamps:
            yield from _texts(shape.shapes, stamps)
            stamps[shape.key] = shape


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
