"""What the program says to players: one folder per language, one TOML file per area."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "zh-Hant")


def say(key: str, lang: str = "en", /, **values: object) -> str:
    """Fill in a message. The key `kit.box.lid` is `lid` under `[box]` in `kit.toml`."""
    area, _, name = key.partition(".")
    return area_messages(area, lang)[name].format(**values)


def joined(items: Iterable[str], lang: str) -> str:
    """A list within a sentence."""
    return say("terms.comma", lang).join(items)


@cache
def area_messages(area: str, lang: str) -> dict[str, str]:
    """Every template of one file, by dotted name."""
    path = Path(__file__).parent / lang / f"{area}.toml"
    return _flatten(tomllib.loads(path.read_text(encoding="utf-8")))


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat = {}
    for name, value in table.items():
        if isinstance(value, dict):
            flat.update(_flatten(value, f"{prefix}{name}."))
        else:
            flat[prefix + name] = value
    return flat
