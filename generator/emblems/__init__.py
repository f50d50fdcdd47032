"""The built-in emblems: each is an SVG file here, holding one filled path."""

from functools import cache
from pathlib import Path

WIDTH, HEIGHT = 60, 100
_FOLDER = Path(__file__).parent


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))


def path_data(name: str) -> str:
    """The emblem's outline, in absolute M, L, C and Z commands, to be filled by the non-zero rule."""
    markup = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return markup.partition(' d="')[2].partition('"')[0]
