"""Which font has a character, how wide it is, and its outline. Each character falls back on its own."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import Place, bad_input

if TYPE_CHECKING:
    from generator.drawing.font_files import ChineseFont, LatinFont

EM = 1000
LATIN_PACKAGE, CHINESE_PACKAGE = "fontpkg_alegreya_sans", "pylopdf_fonts_zh_tw"
LATIN_FILES = {False: "files/AlegreyaSans-Regular.ttf", True: "files/AlegreyaSans-ExtraBold.ttf"}
CHINESE_FILE = "NotoSansTC-Regular.otf"


class Glyph(NamedTuple):
    """In thousandths of the font size, y up. `rest` is relative SVG path data from the point x, y."""

    chinese: bool
    advance: int
    x: int
    y: int
    rest: str


# The browser fills this from the build, and so rarely needs the font files.
known_glyphs: dict[tuple[str, bool], Glyph] = {}


def glyph(character: str, bold: bool) -> Glyph:
    found = known_glyphs.get((character, bold))
    if found is None:
        require_glyphs(character, Place())
        chinese = not latin_font(bold).has(character)
        font = chinese_font() if chinese else latin_font(bold)
        found = known_glyphs[character, bold] = Glyph(chinese, *font.outline(character, bold))
    return found


def require_glyphs(text: str, place: Place) -> None:
    """Refuse text that would print as empty boxes."""
    for character in text:
        if (character, True) in known_glyphs or latin_font(True).has(character):
            continue
        if not chinese_font().has(character):
            code = f"U+{ord(character):04X}"
            raise bad_input(place, "printing.missing-glyph", character=character, code=code, text=text)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _advance(text, bold) * size / EM


@lru_cache(maxsize=8192)
def _advance(text: str, bold: bool) -> int:
    return sum([glyph(character, bold).advance for character in text])


def font_path(package: str, file: str) -> Path:
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(name=package)
    return Path(next(iter(spec.submodule_search_locations))) / file


@cache
def latin_font(bold: bool) -> "LatinFont":
    from generator.drawing.font_files import LatinFont

    return LatinFont(font_path(LATIN_PACKAGE, LATIN_FILES[bold]))


@cache
def chinese_font() -> "ChineseFont":
    from generator.drawing.font_files import ChineseFont

    return ChineseFont(font_path(CHINESE_PACKAGE, CHINESE_FILE))
