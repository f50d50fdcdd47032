"""Print options, and reading them as people type them, at the command line or on the site."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from generator.artwork.theme import THEMES, Style
from generator.errors import bad_usage
from generator.messages import LANGUAGES
from generator.printing.paper import PAPERS, STOCKS, LabelStock, Paper

LAYOUTS = ("duplex", "fold", "single")
FLIPS = ("long", "short")
SMALLEST_TILE = 16  # below this, lines are thinner than 0.25 pt
MOST_SHIFT, MOST_ANGLE = 10, 3
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_LENGTH = re.compile(r'([+-]?(?:\d{1,6}(?:[.,]\d{0,9})?|\.\d{1,9}))\s*([a-z"]*)')
_SPELLINGS = {"color": "colour", "inksaver": "ink-saver", "zh": "zh-Hant", "zh-tw": "zh-Hant"}
_STOCK_KEYS = ("size", "across", "down", "left", "top", "pitch")


class PrintOptions(NamedTuple):
    paper: str = "a4"
    tile_size: float = 32
    layout: str = "duplex"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)  # right and down, on the back as it is printed
    back_angle: float = 0  # degrees clockwise
    theme: str = "colour"
    lang: str = "en"
    thickness: float = 2.5  # of a finished piece; sizes the box
    stock: LabelStock | None = None
    start_label: int = 1

    @property
    def style(self) -> Style:
        return Style(THEMES[self.theme], self.lang)

    @property
    def sheet(self) -> Paper:
        return PAPERS[self.paper]


def read_options(typed: Mapping[str, str | None]) -> PrintOptions:
    """Keys are the fields of `PrintOptions`; missing and empty values take the default."""
    values: dict[str, Any] = {}
    for name in PrintOptions._fields:
        if text := unicodedata.normalize("NFKC", typed.get(name) or "").replace("−", "-").strip().lower():
            flag = "--" + name.replace("_", "-")
            if name == "stock":
                values[name] = _stock(flag, text, PAPERS[values.get("paper", "a4")])
            else:
                values[name] = _READERS[name](flag, text)
    return PrintOptions(**values)


def _choice(choices: Collection[str]) -> Callable[[str, str], str]:
    def read(flag: str, text: str) -> str:
        text = text.replace("_", "-")
        for choice in choices:
            if choice.lower() == _SPELLINGS.get(text, text).lower():
                return choice
        raise bad_usage("printing.option.choice", flag=flag, text=text, choices=", ".join(choices))

    return read


def _length(low: float, high: float) -> Callable[[str, str], float]:
    def read(flag: str, text: str) -> float:
        match = _LENGTH.fullmatch(text.strip())
        if not match or match[2] not in _UNITS:
            raise bad_usage("printing.option.length", flag=flag, text=text)
        length = float(match[1].replace(",", ".")) * _UNITS[match[2]]
        if not low <= length <= high:
            raise bad_usage("printing.option.range", flag=flag, text=text, low=f"{low} mm", high=f"{high} mm")
        return length

    return read


def _offset(flag: str, text: str) -> tuple[float, ...]:
    parts = text.split(",")
    if len(parts) != 2:
        raise bad_usage("printing.option.offset", flag=flag, text=text)
    return tuple(_length(-MOST_SHIFT, MOST_SHIFT)(flag, part) for part in parts)


def _angle(flag: str, text: str) -> float:
    match = _LENGTH.fullmatch(text.removesuffix("°"))
    if match and match[2] in ("", "deg") and abs(angle := float(match[1].replace(",", "."))) <= MOST_ANGLE:
        return angle
    raise bad_usage(
        "printing.option.range", flag=flag, text=text, low=f"-{MOST_ANGLE}°", high=f"{MOST_ANGLE}°"
    )


def _count(flag: str, text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,2}", text):
        raise bad_usage("printing.option.range", flag=flag, text=text, low=1, high=999)
    return int(text)


def _stock(flag: str, text: str, paper: Paper) -> LabelStock:
    for key, stock in STOCKS.items():
        if re.sub(r"[\s_-]", "", text) in (key.replace("-", ""), stock.name.lower().replace(" ", "")):
            return stock
    pairs = [part.strip().partition("=") for part in text.split(",")]
    given = {key.strip(): value.strip() for key, _, value in pairs}
    if len(given) != len(pairs) or given.keys() | {"pitch"} != set(_STOCK_KEYS):
        raise bad_usage("printing.option.stock", flag=flag, text=text, choices=", ".join(STOCKS))
    size = _length(SMALLEST_TILE, 200)(f"{flag} size", given["size"])
    left, top = (_length(0, 200)(f"{flag} {key}", given[key]) for key in ("left", "top"))
    across, down = (_count(f"{flag} {key}", given[key]) for key in ("across", "down"))
    pitches = (given.get("pitch") or given["size"]).replace("×", "x").split("x", 1)
    pitch_x, pitch_y = (_length(size, 300)(f"{flag} pitch", pitches[end]) for end in (0, -1))
    right, bottom = left + (across - 1) * pitch_x + size, top + (down - 1) * pitch_y + size
    if right > paper.width + 0.05 or bottom > paper.height + 0.05:
        raise bad_usage(
            "printing.option.stock-overflow", flag=flag, paper=paper.name, right=right, bottom=bottom
        )
    return LabelStock(f"{size:g} mm", paper, size, across, down, left, top, pitch_x, pitch_y)


_READERS: dict[str, Callable[[str, str], object]] = {
    "paper": _choice(PAPERS),
    "tile_size": _length(SMALLEST_TILE, 1000),
    "layout": _choice(LAYOUTS),
    "flip": _choice(FLIPS),
    "back_offset": _offset,
    "back_angle": _angle,
    "theme": _choice(THEMES),
    "lang": _choice(LANGUAGES),
    "thickness": _length(0.2, 15),
    "start_label": _count,
}
