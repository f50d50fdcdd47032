"""Running a command on a text, in this process."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from generator.cli import main

POSITIONS_V1 = Path(__file__).parents[1] / "fixtures" / "positions-v1.yaml"
CATALOGUE_V1 = POSITIONS_V1.with_name("catalogue-v1.yaml")


class Outcome(NamedTuple):
    status: int
    out: str
    errors: list[str]


def runner(command: str, capsys: pytest.CaptureFixture[str]) -> Callable[..., Outcome]:
    """It writes the text to a file in the current folder."""

    def run(text: str, *options: str, name: str = "p.yaml") -> Outcome:
        Path(name).write_text(text, encoding="utf-8")
        status = main([command, name, *options])
        out, errors = capsys.readouterr()
        return Outcome(status, out, errors.splitlines())

    return run
