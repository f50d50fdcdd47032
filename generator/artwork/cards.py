"""The faces of the reference card and the variants card, in millimetres."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from generator.artwork.icons import cell_icons
from generator.artwork.ornament import divider, double_frame, emblem
from generator.artwork.theme import Style, Theme
from generator.catalogue.tile import ABILITY_NUMERALS, ICONS
from generator.drawing.fonts import text_width
from generator.drawing.shapes import Path, Shape, Stamp, Text, circle, line, placed, rectangle, stamp
from generator.drawing.typeset import emphasised, fitted_size, paragraph
from generator.messages import say

WIDTH, HEIGHT = 90, 116
_LEFT, _RIGHT, _TOP, _BOTTOM = 7.5, WIDTH - 7.5, 16.5, HEIGHT - 6.5
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_TRACK = 3  # points that win Counting Coup


class _Column:
    """Sets rows down a card. `slack` is added below each, so that any language fills the card."""

    def __init__(self, style: Style, slack: float) -> None:
        self.theme, self.lang, self.slack = style.theme, style.lang, slack
        self.size = 2.7 if style.lang == "en" else 2.5
        self.shapes: list[Shape] = []
        self.y, self.rows = _TOP, 0

    def say(self, key: str) -> str:
        return say(f"kit.card.{key}", self.lang)

    def advance(self, height: float) -> None:
        self.y += height + self.slack
        self.rows += 1

    def heading(self, key: str) -> None:
        text, accent = self.say(key).upper(), self.theme.accent
        self.shapes.append(Text(text, _LEFT, self.y + 3, 3, accent, True))
        self.shapes.append(Path(line((_LEFT, self.y + 4), (_RIGHT, self.y + 4)), stroke=self.theme.gold))
        self.advance(4.4)

    def row(self, text: str, picture: list[Shape] | None = None, least: float = 0) -> None:
        """`picture` is drawn about the origin, in a square `least` wide."""
        indent = least + 2 if picture else 0
        leading = 1.13 if self.lang == "en" else 1.24
        lines, height = paragraph(
            emphasised(text), _LEFT + indent, 0, _RIGHT - _LEFT - indent, self.size, self.theme.ink, leading
        )
        tall = max(height, least)
        self.shapes.append(placed(lines, 0, self.y + (tall - height) / 2))
        if picture:
            self.shapes.append(placed(picture, _LEFT + least / 2, self.y + tall / 2))
        self.advance(tall)

    def badge(self, text: str, size: float) -> list[Shape]:
        box = Path(rectangle(-size / 2, -size / 2, size, size, 0.7), self.theme.accent)
        return [box, Text(text, 0, size * 0.22, size * 0.7, self.theme.paper, True, 0.5)]

    def dice(self, key: str) -> None:
        """What each face of a die stands for. Neighbours that agree share one label."""
        labels, ink = self.say(key).split("|"), self.theme.ink
        runs = [
            (label, [face for face, _ in run]) for label, run in groupby(enumerate(labels), itemgetter(1))
        ]
        widths = [5 * len(faces) + 0.6 + text_width(label, 3, True) for label, faces in runs]
        gap = (_RIGHT - _LEFT - sum(widths)) / len(runs)
        x, y = _LEFT + gap / 2, self.y + 2.5
        for (label, faces), width in zip(runs, widths, strict=True):
            for index, face in enumerate(faces):
                self.shapes.append(placed(_die(face, self.theme), x + 5 * index + 2.2, y))
            self.shapes.append(Text(label, x + width, y + 0.9, 3, ink, True, 1))
            x += width + gap
        self.advance(5)


def _die(face: int, theme: Theme) -> list[Shape]:
    pips = "".join(circle(pip % 3 * 1.2 - 1.2, pip // 3 * 1.2 - 1.2, 0.42) for pip in _PIPS[face])
    return [Path(rectangle(-2.2, -2.2, 4.4, 4.4, 0.8), theme.paper, theme.ink), Path(pips, theme.ink)]


def _card(title: str, charge: str, side: str, style: Style, fill: Callable[[_Column], None]) -> Stamp:
    tight = _Column(style, 0)
    fill(tight)
    if tight.y > _BOTTOM:
        raise ValueError(f"the {title} card's text is {tight.y - _BOTTOM:.1f} mm too long in {style.lang}")
    column = _Column(style, min(3, (_BOTTOM - tight.y) / tight.rows))
    fill(column)
    theme, livery = style.theme, style.theme.livery(side)
    name = column.say(title)
    band = [Path(rectangle(4.6, 4.6, WIDTH - 9.2, 9.6), livery.plate)] if livery.plate else []
    ornament = livery.lettering if livery.plate else livery.trim
    return stamp(
        [
            *double_frame(3, 3, WIDTH - 6, HEIGHT - 6, livery.trim),
            *band,
            Path(rectangle(5, 14.8, WIDTH - 10, HEIGHT - 19.8), theme.paper),
            Text(name, WIDTH / 2, 11.3, fitted_size(name, 60, 6, True), livery.lettering, True, 0.5),
            *(emblem(charge, x, 9.4, 8, ornament) for x in (10, WIDTH - 10)),
            *column.shapes,
        ]
    )


def _basics(column: _Column) -> None:
    column.heading("turn")
    for number, key in enumerate(("use", "draw"), 1):
        column.row(column.say(key), column.badge("AB"[number - 1], 4.6), 6)
    column.row(column.say("guard"))
    column.heading("icons")
    for letter, icon in ICONS.items():
        cell = Path(rectangle(-5, -5, 10, 10), stroke=column.theme.rule, width=0.35)
        picture = placed([cell, cell_icons(letter, 0, 1, column.theme)], scale=0.6)
        column.row(f"**{say(f'terms.icon.{icon}', column.lang)}** · {column.say(icon)}", [picture], 6)
    column.row(column.say("set-up"))


def _advanced(column: _Column) -> None:
    column.heading("abilities")
    for ability, numeral in ABILITY_NUMERALS.items():
        text = f"**{say(f'terms.ability.{ability}', column.lang)}** · {column.say(ability)}"
        column.row(text, column.badge(numeral, 5.4), 6)
    column.heading("terrain")
    for key, charge in (("mountain", "mountain"), ("fort", "tower"), ("dragon", "dragon"), ("flag", "flag")):
        column.row(column.say(key), [emblem(charge, 0, 0, 8.5, column.theme.ink)], 6)


def _terrain_dice(column: _Column) -> None:
    column.heading("placing")
    column.row(column.say("placing-roll"))
    column.dice("placing-files")
    column.row(column.say("placing-dragon"))
    column.dice("placing-centre")
    column.heading("steering")
    column.row(column.say("facing"))
    column.dice("facing-dice")
    for key in ("calm", "enraging", "enraged", "choosing"):
        column.row(column.say(key))


def _objectives(column: _Column) -> None:
    theme = column.theme
    column.heading("objectives")
    for key, charge in (("coup", "flag"), ("trophy", "horn"), ("rider", "helm"), ("dynastic", "crown")):
        column.row(column.say(key), [emblem(charge, 0, 0, 9, theme.ink)], 6)
    column.heading("score")
    step = (_RIGHT - _LEFT) / (_TRACK + 1)
    for points in range(_TRACK + 1):
        x, y, won = _LEFT + step * (points + 0.5), column.y + 8.5, points == _TRACK
        column.shapes += [
            Path(circle(x, y, 7.8), theme.banner if won else theme.paper, theme.accent, 0.5),
            Path(circle(x, y, 6.8), stroke=theme.gold),
            Text(str(points), x, y + 2.9, 9, theme.accent, True, 0.5),
        ]
    column.advance(17)
    column.row(column.say("score-use"))
    column.shapes += divider(WIDTH / 2, column.y + 1.5, 40, theme.gold)
    column.advance(3)


def reference_card(side: str, style: Style) -> tuple[Stamp, Stamp]:
    front = _card("basics-title", "crown", side, style, _basics)
    return front, _card("advanced-title", "orb", side, style, _advanced)


def variants_card(side: str, style: Style) -> tuple[Stamp, Stamp]:
    front = _card("dice-title", "dragon", side, style, _terrain_dice)
    return front, _card("objectives-title", "flag", side, style, _objectives)
