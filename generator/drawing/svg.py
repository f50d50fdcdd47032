"""Shapes to SVG, with text as outlines. The only module that knows svgwrite."""

from collections.abc import Sequence
from typing import Any

from svgwrite import Drawing

from generator.drawing import fonts
from generator.drawing.shapes import IDENTITY, Page, Path, Shape, Stamp, Text, number

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def svg_document(page: Page, title: str = "", flat: bool = False) -> str:
    """A whole file at true size. `flat` writes every stamp out, for cutters that ignore `<use>`."""
    width, height = number(page.width), number(page.height)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["xmlns:inkscape"] = _INKSCAPE
    if title:
        drawing.set_desc(title=_printable(title))
    writer = _Writer(flat)
    writer.add(drawing, page.shapes)
    while writer.pending:
        drawing.defs.add(writer.definition(writer.pending.pop()))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'


def svg_fragment(shapes: Sequence[Shape], definitions: dict[str, str]) -> str:
    """Markup for inside a web page's `<svg>`. Stamps that `definitions` lacks are added to it."""
    writer = _Writer(flat=False, seen=set(definitions))
    group = writer.factory.g()
    writer.add(group, shapes)
    while writer.pending:
        stamp = writer.pending.pop()
        definitions[stamp.key] = writer.definition(stamp).tostring()
    return str(group.tostring())


class _Writer:
    factory = Drawing(debug=False)

    def __init__(self, flat: bool, seen: set[str] | None = None) -> None:
        self.flat = flat
        self.seen = seen or set()
        self.pending: list[Stamp] = []

    def definition(self, stamp: Stamp) -> Any:
        group = self.factory.g(id=stamp.key)
        self.add(group, stamp.shapes)
        return group

    def add(self, parent: Any, shapes: Sequence[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                parent.add(self.factory.path(shape.outline, **_paint(shape)))
            elif isinstance(shape, Text):
                parent.add(self._lettering(shape))
            elif isinstance(shape, Stamp):
                self._add_stamp(parent, shape)
            else:
                group = parent.add(self.factory.g())
                if shape.matrix != IDENTITY:
                    group["transform"] = f"matrix({' '.join([number(value, 5) for value in shape.matrix])})"
                if shape.layer:
                    group["id"] = group["inkscape:label"] = shape.layer
                    group["inkscape:groupmode"] = "layer"
                self.add(group, shape.shapes)

    def _add_stamp(self, parent: Any, stamp: Stamp) -> None:
        if self.flat:
            self.add(parent, stamp.shapes)
            return
        if stamp.key not in self.seen:
            self.seen.add(stamp.key)
            self.pending.append(stamp)
        parent.add(self.factory.use(f"#{stamp.key}"))

    def _lettering(self, text: Text) -> Any:
        outlines, advance = [], 0
        for character in text.text:
            glyph = fonts.glyph(character, text.bold)
            if glyph.rest:
                outlines.append(f"M{advance + glyph.x} {glyph.y}{glyph.rest}")
            advance += glyph.advance
        scale = text.size / fonts.EM
        left = text.x - text.anchor * advance * scale
        matrix = f"matrix({number(scale, 7)} 0 0 {number(-scale, 7)} {number(left)} {number(text.y)})"
        path = self.factory.path("".join(outlines) or "M0 0", fill=text.fill, transform=matrix)
        path["data-text"] = _printable(text.text)
        return path


def _paint(path: Path) -> dict[str, str]:
    attributes = {"fill": path.fill or "none"}
    if path.stroke:
        attributes |= {"stroke": path.stroke, "stroke_width": number(path.width)}
        if path.dash:
            attributes["stroke_dasharray"] = " ".join(map(number, path.dash))
        if path.rounded:
            attributes |= {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return attributes


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
