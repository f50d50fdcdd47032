"""The contours of a CFF glyph. fontTools' general interpreter is too slow for a kit's 600 characters."""

from typing import TypeAlias

from generator.drawing.cff import CompactFont
from generator.drawing.shapes import Point

# A contour is a list of segments: the start or a line (one point), a quadratic (two) or a cubic (three).
Contour: TypeAlias = list[tuple[Point, ...]]

# Operator codes, from Adobe's Type 2 Charstring Format. The font uses no flex and no arithmetic.
_VMOVE, _RLINE, _HLINE, _VLINE, _RRCURVE, _LOCAL_CALL, _RETURN, _END = 4, 5, 6, 7, 8, 10, 11, 14
_RMOVE, _HMOVE, _CURVE_LINE, _LINE_CURVE, _VVCURVE, _HHCURVE, _SHORT = 21, 22, 24, 25, 26, 27, 28
_GLOBAL_CALL, _VHCURVE, _HVCURVE = 29, 30, 31
_STEMS, _MASKS = (1, 3, 18, 23), (19, 20)


def read_contours(font: CompactFont, glyph_id: int) -> list[Contour]:
    reader = _Reader(font, glyph_id)
    reader.run(font.programs[glyph_id])
    return reader.contours


class _Reader:
    def __init__(self, font: CompactFont, glyph_id: int) -> None:
        self.routines = {_LOCAL_CALL: font.local_routines(glyph_id), _GLOBAL_CALL: font.global_routines}
        self.contours: list[Contour] = []
        self.stack: list[float] = []
        self.stems = 0
        self.at: Point = (0, 0)

    def run(self, code: bytes) -> None:
        stack, index, end = self.stack, 0, len(code)
        while index < end:
            byte = code[index]
            index += 1
            if 32 <= byte <= 246:
                stack.append(byte - 139)
            elif 247 <= byte <= 254:
                size = (byte - 247) % 4 * 256 + code[index] + 108
                stack.append(size if byte < 251 else -size)
                index += 1
            elif byte in (_SHORT, 255):
                length, unit = (2, 1) if byte == _SHORT else (4, 65536)
                stack.append(round(int.from_bytes(code[index : index + length], signed=True) / unit))
                index += length
            elif byte in (_LOCAL_CALL, _GLOBAL_CALL):
                self.run(self.routines[byte].routine(int(stack.pop())))
            elif byte in (_RETURN, _END):
                return
            else:
                if byte in _STEMS or byte in _MASKS:
                    self.stems += len(stack) // 2
                    index += (self.stems + 7) // 8 if byte in _MASKS else 0
                else:
                    self.draw(byte, stack)
                stack.clear()

    def draw(self, operator: int, values: list[float]) -> None:
        count = len(values)
        if operator in (_RMOVE, _HMOVE, _VMOVE):
            self.contours.append([])
            last = values[-1]
            self.line(*((values[-2], last) if operator == _RMOVE else _along(operator == _HMOVE, last)))
        elif operator in (_HLINE, _VLINE):
            for index, value in enumerate(values, operator == _HLINE):
                self.line(*_along(index % 2 == 1, value))
        elif operator in (_RLINE, _LINE_CURVE):
            for index in range(0, count if operator == _RLINE else count - 6, 2):
                self.line(values[index], values[index + 1])
            if operator == _LINE_CURVE:
                self.curve(*values[-6:])
        elif operator in (_RRCURVE, _CURVE_LINE):
            for index in range(0, count - 5, 6):
                self.curve(*values[index : index + 6])
            if operator == _CURVE_LINE:
                self.line(*values[-2:])
        elif operator in (_HHCURVE, _VVCURVE):
            for index in range(count % 2, count, 4):
                (a, b, c, d), skew = values[index : index + 4], values[0] if index == 1 else 0
                self.curve(*((a, skew, b, c, d, 0) if operator == _HHCURVE else (skew, a, b, c, 0, d)))
        elif operator in (_HVCURVE, _VHCURVE):
            level = operator == _HVCURVE
            for index in range(0, count - 3, 4):
                (a, b, c, d), skew = values[index : index + 4], values[-1] if index == count - 5 else 0
                self.curve(*((a, 0, b, c, skew, d) if level else (0, a, b, c, d, skew)))
                level = not level
        else:
            raise ValueError(f"charstring operator {operator} is not supported")

    def line(self, dx: float, dy: float) -> None:
        self.at = self.at[0] + dx, self.at[1] + dy
        self.contours[-1].append((self.at,))

    def curve(self, *steps: float) -> None:
        (x, y), (a, b, c, d, e, f) = self.at, steps
        self.at = x + a + c + e, y + b + d + f
        self.contours[-1].append(((x + a, y + b), (x + a + c, y + b + d), self.at))


def _along(level: bool, distance: float) -> Point:
    return (distance, 0) if level else (0, distance)
