"""Mistakes that a user can mend. Anything else that is raised is a bug."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.messages import say


class Place(NamedTuple):
    """A line of a file. Line 0 is the file as a whole; no file means typed or computed data."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line or 1}" if self.file else ""


class Problem(NamedTuple):
    """What is wrong, where, and how to mend it, as a message key with its values."""

    place: Place
    key: str
    values: Mapping[str, object]

    def message(self, lang: str = "en") -> str:
        return say(self.key, lang, **self.values)

    def text(self, lang: str = "en") -> str:
        """The `file:line: message` form."""
        return f"{self.place}: {self.message(lang)}" if self.place.file else self.message(lang)


def problem(place: Place, key: str, /, **values: object) -> Problem:
    return Problem(place, key, values)


class BadInput(ValueError):
    """Every mistake found in a file, a position or an action."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def text(self, lang: str = "en") -> str:
        return "\n".join(each.text(lang) for each in self.problems)

    def __str__(self) -> str:
        return self.text()


class BadUsage(BadInput):
    """Options that cannot work, such as a tile too large for the paper."""


def bad_input(place: Place, key: str, /, **values: object) -> BadInput:
    return BadInput([Problem(place, key, values)])


def bad_usage(key: str, /, **values: object) -> BadUsage:
    return BadUsage([Problem(Place(), key, values)])
