"""Building the site from a copy of the project, and reading what was built."""

import os
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

from generator.resources import ROOT


def project_copy(folder: Path) -> Path:
    for name in ("generator", "site"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("tiles.yaml", "mkdocs.yml"):
        shutil.copy(ROOT / name, folder)
    return folder


def run_in(folder: Path, module: str, *words: object, **env: object) -> subprocess.CompletedProcess[str]:
    """In a copy of the project, this runs the copy's code."""
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, words)],
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in env.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Markup(HTMLParser):
    """A page's anchors, its links, and the files that it loads."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors, self.links, self.loads = set[str](), set[str](), set[str]()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id":
                self.anchors.add(value or "")
            elif name in ("href", "xlink:href", "src"):
                (self.links if tag == "a" else self.loads).add(value or "")
