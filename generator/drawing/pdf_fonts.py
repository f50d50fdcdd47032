"""The fonts as reportlab wants them. It refuses CFF outlines, so Chinese glyphs in use become TrueType."""

import struct
from functools import cache
from io import BytesIO
from itertools import accumulate
from operator import sub
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing import fonts

_V1 = 0x10000  # version 1.0 of a TrueType table
_SHORT_CURVE = 60  # thousandths; one quadratic follows a shorter cubic closely enough, two a longer one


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
    """A font of just these characters, with only the tables that reportlab reads."""
    name, characters = f"NotoSansTC-{'Bold' if bold else 'Regular'}", sorted(needed)
    glyphs = [(b"", 0), *(_true_type_glyph(character, bold) for character in characters)]
    advances = [fonts.EM, *(fonts.glyph(character, bold).advance for character in characters)]
    count, label, bounds = len(glyphs), name.encode("utf-16-be"), (-100, -250, 1100, 1000)
    name_ids = (1, 4, 6)  # family, full and PostScript name
    tables = {
        b"cmap": struct.pack(">4HL2H3L", 0, 1, 3, 10, 12, 12, 0, 4 + 12 * count, 0, count - 1)
        + b"".join(struct.pack(">3L", code, code, n) for n, code in enumerate(map(ord, characters), 1)),
        b"glyf": b"".join(data for data, _ in glyphs),
        b"head": struct.pack(">4L2H16x9h", _V1, _V1, 0, 0x5F0F3CF5, 3, fonts.EM, *bounds, 0, 3, 2, 1, 0),
        b"hhea": struct.pack(">L8h14xH", _V1, 880, -120, 0, max(advances), 0, 0, 0, 1, count),
        b"hmtx": b"".join(struct.pack(">Hh", w, left) for w, (_, left) in zip(advances, glyphs, strict=True)),
        b"loca": struct.pack(f">{count + 1}L", 0, *accumulate(len(data) for data, _ in glyphs)),
        b"maxp": struct.pack(">L6H16x", _V1, count, 2000, 100, 0, 0, 2),
        b"name": struct.pack(">3H", 0, len(name_ids), 6 + 12 * len(name_ids))
        + b"".join(struct.pack(">6H", 3, 1, 0x409, each, len(label), 0) for each in name_ids)
        + label,
        b"post": struct.pack(">L28x", 3 * _V1),
    }
    return TTFont(name, BytesIO(_font_file(tables)), asciiReadable=False)


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    """Without checksums: reportlab works them out for the subset that it embeds."""
    directory, body = struct.pack(">LH6x", _V1, len(tables)), b""
    for tag, data in tables.items():
        directory += struct.pack(">4s4x2L", tag, 12 + 16 * len(tables) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return directory + body


@cache
def _true_type_glyph(character: str, bold: bool) -> tuple[bytes, int]:
    """The glyph's record and left side bearing. Packed here, as fontTools' pens take 5 times as long."""
    xs, ys, on_curve, ends = list[float](), list[float](), bytearray(), []
    for contour in fonts.chinese_font().contours(character, bold)[1]:
        for segment in contour:
            x3, y3 = segment[-1]
            if len(segment) == 1:
                xs.append(x3)
                ys.append(y3)
                on_curve.append(1)
                continue
            x0, y0, ((x1, y1), (x2, y2), _) = xs[-1], ys[-1], segment
            if abs(x3 - x0) + abs(y3 - y0) < _SHORT_CURVE:
                xs += (3 * (x1 + x2) - x0 - x3 + 2) // 4, x3
                ys += (3 * (y1 + y2) - y0 - y3 + 2) // 4, y3
                on_curve += b"\0\1"
            else:
                xs += (x0 + 3 * x1 + 2) // 4, (x3 + 3 * x2 + 2) // 4, x3
                ys += (y0 + 3 * y1 + 2) // 4, (y3 + 3 * y2 + 2) // 4, y3
                on_curve += b"\0\0\1"
        ends.append(len(xs) - 1)
    if not xs:
        return b"", 0
    steps = [*map(sub, xs, [0, *xs]), *map(sub, ys, [0, *ys])]
    head = struct.pack(f">5h{len(ends) + 1}H", len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0)
    return head + on_curve + struct.pack(f">{len(steps)}h", *steps), int(min(xs))
