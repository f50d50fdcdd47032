import re
import subprocess
import sys
from pathlib import Path

import pytest

from generator.catalogue import Catalogue, Tile, load
from generator.catalogue.reader import parse_tiles, read_tiles
from generator.errors import BadInput

FIXTURE = Path(__file__).parents[1] / "fixtures" / "catalogue-v1.yaml"
TEXT = FIXTURE.read_text(encoding="utf-8")


def test_the_base_set_has_49_pieces():
    assert sum(tile.count * len(tile.sides) for tile in load()) == 49
    assert all(dict(tile.names)["zh-Hant"] for tile in load())


def test_format_version_1_still_reads():
    herald, king, crag = read_tiles(FIXTURE)
    assert (herald.name_in("zh-Hant"), herald.emblem, herald.abilities) == ("傳令官", "banner", ("summon",))
    assert herald.front.rows[2] == ("", "MC", "@", "MC", "")
    assert set(herald.back.icons()) == {("L", -2, 2), ("X", 0, 2), ("L", 2, 2), ("D", 0, 1), ("M", 0, -1)}
    assert (king.count, king.duke, king.aliases, king.back.origin) == (2, True, ("Regent", "老王"), (0, 4))
    assert dict(king.notes)["zh-Hant"] == "走得慢，卻很難抓：讓他留在家裡。"
    assert (crag.kind, herald.place.line) == ("mountain", 4)


def in_rows(change):
    return lambda text: re.sub(r"(?m)(?<=^ {6})[.@A-Z].*", lambda row: change(row[0]), text)


def indented(unit, columns):
    return lambda text: re.sub(r"(?m)^ +", lambda spaces: spaces[0].replace(" " * columns, unit), text)


def full_width(text):
    return "".join("\u3000" if c == " " else chr(ord(c) + 0xFEE0) for c in text)


HABITS = {
    "lower case": in_rows(str.lower),
    "CM": in_rows(lambda row: row.replace("MC", "CM")),
    "no spaces": in_rows(lambda row: row.replace(" ", "")),
    "tabs between cells": in_rows(lambda row: "\t".join(row.split())),
    "full-width rows": in_rows(full_width),
    "ideographic stops": in_rows(lambda row: row.replace(".", "。")),
    "middle dots": in_rows(lambda row: row.replace(".", "·")),
    "ellipses": in_rows(lambda row: row.replace(" ", "").replace("...", "…")),
    "remarks on rows": in_rows(lambda row: row + "  # a remark"),
    "list of rows": lambda text: in_rows(lambda row: f"- {row}")(text).replace(": |", ":"),
    "lists of cells": lambda text: in_rows(lambda row: f"- [{', '.join(row.split())}]")(text).replace(
        "|", ""
    ),
    "a tab a level": indented("\t", 2),
    "a tab for four": indented("\t", 4),
    "ideographic indent": indented("\u3000", 2),
    "ideographic spaces": indented("\u3000", 1),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "full-width keys": lambda text: re.sub(
        r"(?m)^([ -]*)(\w+): ?", lambda m: m[1] + full_width(m[2] + ":"), text
    ),
    "full-width marks": lambda text: text.translate(str.maketrans("[]{}|-", "［］｛｝｜－")),
    "curly quotes": lambda text: re.sub('"(.*)"', r"“\1”", text),
    "capital keys": lambda text: re.sub(r"\b(name|front|tiles):", lambda key: key[0].title(), text),
    "zh-TW": lambda text: text.replace("zh-Hant", "zh-TW"),
    "zh_hant": lambda text: text.replace("zh-Hant", "zh_hant"),
    "zh": lambda text: text.replace("zh-Hant", "zh"),
    "no version": lambda text: text.replace("version: 1", ""),
    "abilities in any order": lambda text: text.replace("[escape, ransom]", "Ransom、escape, ransom"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_ways_of_typing(habit):
    typed = HABITS[habit](TEXT)
    assert typed != TEXT
    assert parse_tiles(typed, "f") == parse_tiles(TEXT, "f")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_ways_of_saving(tmp_path, encoding):
    path = tmp_path / "tiles.yaml"
    path.write_text(TEXT, encoding=encoding, newline="\r\n")
    assert read_tiles(path) == parse_tiles(TEXT, str(path))


def test_files_add_and_replace_in_place(tmp_path):
    path = tmp_path / "tiles.yaml"
    path.write_text(TEXT.replace("Herald", "FOOTMAN"), encoding="utf-8")
    base = [tile.name for tile in load()]
    assert [tile.name for tile in load(path)] == [base[0], "FOOTMAN", *base[2:], "Old King", "Crag"]
    assert load()["footman"].name == "Footman"
    assert load().nearest("Xq0") == "Duke"


def test_the_mistakes_of_all_files_come_together(tmp_path):
    (tmp_path / "b.yaml").write_text(TEXT.replace("count: 2", "count: 200"), encoding="utf-8")
    with pytest.raises(BadInput) as caught:
        load(tmp_path / "b.yaml", FIXTURE, tmp_path / "a.yaml")
    assert [Path(each.place.file).name for each in caught.value.problems] == ["b.yaml", "a.yaml"]


def test_a_name_beats_a_translation_beats_an_alias():
    first, second = Tile("A", aliases=("B", "C", "D")), Tile("E", names=(("zh-Hant", "C"), ("en", "B")))
    catalogue = Catalogue([first, second, Tile("B")])
    assert [catalogue[name].name for name in "bｃd"] == ["B", "E", "A"]
    assert catalogue.find("Z") is None
    assert load().nearest("footmen") == "Footman"
    assert load().nearest("Xq0") == "Duke"


def test_importing_needs_only_the_standard_library():
    code = (
        "import sys, generator.catalogue.writer; print({'yaml', 'difflib', 'dataclasses'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
