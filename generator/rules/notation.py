"""Reading an action as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from generator.catalogue import Catalogue
from generator.errors import Place, bad_input
from generator.inputs.spelling import shown
from generator.rules.action import NOTATION, Action, action
from generator.rules.squares import HEADINGS, NOWHERE, SQUARES

_LONGEST = 200
_SIGNS = {"-": "[-‐‑–—−]", "*": "[*＊]", ">": "[>》]", "@": "@"}
_NOWHERE = Place()


def parse_action(text: str, tiles: Catalogue, place: Place = _NOWHERE) -> Action:
    if isinstance(text, Action):
        return text
    typed = unicodedata.normalize("NFKC", text[: _LONGEST + 1]).strip()
    unknown = ""
    for kind, fields in _readings(typed) if len(typed) <= _LONGEST else ():
        squares = [SQUARES[fields[key].lower()] if key in fields else NOWHERE for key in "otv"]
        names = [fields[key] for key in ("name", "other") if key in fields]
        if kind == "dragon-strike":
            squares[2], squares[1] = sorted(squares[1:])
        if kind.startswith("dragon"):
            if all(name.lower() in HEADINGS for name in names):
                return action(kind, *squares, *(name.lower() for name in names))
        elif missing := [name for name in names if tiles.find(name) is None]:
            unknown = unknown or missing[0]
        else:
            return action(kind, *squares, *(tiles[name].name for name in names))
    if unknown:
        raise bad_input(place, "positions.unknown-tile", name=shown(unknown), nearest=tiles.nearest(unknown))
    raise bad_input(place, "positions.notation", text=shown(text))


def _readings(typed: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Every way to read the text, since a tile's name may itself look like notation."""
    for kind in NOTATION:
        if match := _pattern(kind).fullmatch(typed):
            fields = match.groupdict()
            yield kind, fields
            while kind == "ransom" and (more := re.fullmatch(r"(?i)(.+?) for (.+)", fields["other"])):
                fields = fields | {"name": f"{fields['name']} for {more[1]}", "other": more[2]}
                yield kind, fields


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    parts = []
    for piece in re.findall(r"\{\w+\}|.", NOTATION[kind]):
        if piece.startswith("{"):
            parts.append(f"(?P<{piece[1:-1]}>{'[a-f][1-6]' if len(piece) == 3 else '.+?'})")
        else:
            parts.append(" +" if piece == " " else f" *{_SIGNS[piece]} *" if piece in _SIGNS else piece)
    return re.compile("".join(parts), re.IGNORECASE)
