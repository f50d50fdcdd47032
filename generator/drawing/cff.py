"""Finding glyphs in a CID-keyed CFF table, in less time than fontTools' reader takes to load."""

import struct
from bisect import bisect_right
from functools import cache

# Dictionary keys, from Adobe's Compact Font Format Specification; an escaped key is 1200 plus its code.
_CHARSTRINGS, _PRIVATE, _SUBRS, _FD_ARRAY, _FD_SELECT = 17, 18, 19, 1236, 1237


class Index:
    """A list of byte strings, read on demand."""

    def __init__(self, data: bytes, start: int) -> None:
        self.count, self._width = struct.unpack_from(">HB", data, start)
        self._data, self._offsets = data, start + 3
        self._base: int = self._offsets + (self.count + 1) * self._width - 1
        self.end = self._position(self.count) if self.count else start + 2

    def __getitem__(self, index: int) -> bytes:
        return self._data[self._position(index) : self._position(index + 1)]

    def routine(self, number: int) -> bytes:
        return self[number + (107 if self.count < 1240 else 1131 if self.count < 33900 else 32768)]

    def _position(self, index: int) -> int:
        at = self._offsets + index * self._width
        return self._base + int.from_bytes(self._data[at : at + self._width])


class CompactFont:
    def __init__(self, data: bytes) -> None:
        self._data = data
        tops = Index(data, Index(data, data[2]).end)
        self.global_routines = Index(data, Index(data, tops.end).end)
        top = _dictionary(tops[0])
        self.programs, self._fonts = Index(data, top[_CHARSTRINGS][0]), Index(data, top[_FD_ARRAY][0])
        (select,) = top[_FD_SELECT]
        layout, count = struct.unpack_from(">BH", data, select)
        if layout != 3:
            raise ValueError(f"FDSelect format {layout} is not supported")
        self._ranges = list(struct.iter_unpack(">HB", data[select + 3 : select + 3 + 3 * count]))

    def local_routines(self, glyph_id: int) -> Index:
        _, font = self._ranges[bisect_right(self._ranges, (glyph_id, 256)) - 1]
        size, start = _dictionary(self._fonts[font])[_PRIVATE]
        private = _dictionary(self._data[start : start + size])
        return Index(self._data, start + private[_SUBRS][0]) if _SUBRS in private else Index(bytes(3), 0)


@cache
def _dictionary(data: bytes) -> dict[int, list[int]]:
    """Real numbers are skipped: only offsets and sizes are wanted."""
    entries, values, stream = {}, list[int](), iter(data)
    for byte in stream:
        if byte <= 21:
            entries[1200 + next(stream) if byte == 12 else byte], values = values, []
        elif byte in (28, 29):
            values.append(int.from_bytes([next(stream) for _ in range(2 if byte == 28 else 4)], signed=True))
        elif byte == 30:
            next(each for each in stream if each & 15 == 15)
        elif byte <= 246:
            values.append(byte - 139)
        else:
            values.append(((byte - 247) % 4 * 256 + next(stream) + 108) * (1 if byte < 251 else -1))
    return entries
