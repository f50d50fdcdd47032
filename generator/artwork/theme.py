"""The tinctures. Every pair that must be told apart also differs in lightness, for greyscale printers."""

from typing import NamedTuple


class Livery(NamedTuple):
    """The colours of one side's tiles."""

    ground: str
    lettering: str
    trim: str
    plate: str | None = None  # a band behind the name, where the ground alone does not tell the side


class Theme(NamedTuple):
    ink: str
    paper: str  # behind grids and text
    rule: str  # grid lines
    accent: str
    gold: str
    banner: str  # the pale banner of a front face
    squares: tuple[str, str]
    light: Livery
    dark: Livery
    neutral: Livery

    def livery(self, side: str) -> Livery:
        return self.light if side == "light" else self.dark if side == "dark" else self.neutral


WHITE, BLACK = "#ffffff", "#000000"

THEMES = {
    "colour": Theme(
        ink="#1f1a17",
        paper="#fffcf3",
        rule="#a8987a",
        accent="#8f1d26",
        gold="#d2a53f",
        banner="#f2cf73",
        squares=("#e3d3ac", "#cdb684"),
        light=Livery("#f7ebcb", "#1f1a17", "#8f1d26"),
        dark=Livery("#1b2c4f", "#fff6dd", "#e2b955"),
        neutral=Livery("#8fa876", "#14200f", "#24401f"),
    ),
    "ink-saver": Theme(
        ink=BLACK,
        paper=WHITE,
        rule="#8c8c8c",
        accent=BLACK,
        gold="#8c8c8c",
        banner=WHITE,
        squares=(WHITE, WHITE),
        light=Livery(WHITE, BLACK, BLACK),
        dark=Livery(WHITE, WHITE, BLACK, plate=BLACK),
        neutral=Livery(WHITE, BLACK, BLACK),
    ),
}


class Style(NamedTuple):
    """What every drawing needs to know."""

    theme: Theme = THEMES["colour"]
    lang: str = "en"
