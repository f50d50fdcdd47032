"""Tile faces, as a greyscale printer shows them."""

from itertools import combinations

import pymupdf
import pytest
from PIL import Image, ImageChops, ImageStat

from generator.artwork.icons import cell_icons
from generator.artwork.theme import THEMES, Style
from generator.artwork.tile_face import loose_tile
from generator.catalogue import Tile, load
from generator.drawing.pdf import pdf_bytes
from generator.drawing.shapes import Page, placed
from generator.errors import BadInput
from tests.support.pdf import MM, picture

themes = pytest.mark.parametrize("theme", THEMES)


def printed(shapes):
    return pymupdf.open(stream=pdf_bytes([Page(100, 100, shapes)], "test"))[0]


def face(tile, side="light", back=False, theme="colour"):
    return printed(loose_tile(tile, side, back, Style(THEMES[theme])))


def grey(page):
    return picture(page, 1).convert("L")


def contrast(first, second):
    """The share of the picture whose greys differ by more than a third of black to white."""
    return ImageStat.Stat(ImageChops.difference(first, second).point(lambda value: value > 85)).mean[0]


@themes
def test_icons_differ_in_shape_alone_and_when_they_share_a_cell(theme):
    def shape(letters):
        page = printed([placed([cell_icons(letters, 0, 1, THEMES[theme])], 50, 50, 10)])
        return grey(page).point(lambda value: 255 * (value > 128))

    alone = {letter: shape(letter) for letter in "MJSLXCDF"}
    for first, second in combinations(alone, 2):
        assert contrast(alone[first], alone[second]) > 0.08, (first, second)
    shared = alone | {main + mark: shape(main + mark) for main in "MJSLX" for mark in "CDF"}
    for first, second in combinations(shared, 2):
        assert contrast(shared[first], shared[second]) > 0.02, (first, second)


@themes
@pytest.mark.parametrize("side", ["light", "dark"])
def test_front_back_side_forward_and_ability_show_in_grey(theme, side):
    # Both faces have the same empty grid, so only the marks that every tile has can tell them apart.
    tile = Tile("Herald")
    front = grey(face(tile, side, theme=theme))
    assert contrast(front, grey(face(tile, side, True, theme))) > 0.08
    assert contrast(front, grey(face(tile, "dark" if side == "light" else "light", theme=theme))) > 0.1
    assert contrast(front, front.transpose(Image.Transpose.ROTATE_180)) > 0.1
    enhanced, rim = grey(face(tile._replace(abilities=("escape",)), side, theme=theme)), (2, 10, 5, 90)
    assert contrast(front.crop(rim), enhanced.crop(rim)) > 0.7


def test_ink_saver_saves_ink():
    def ink(side, theme):
        """Cyan, magenta and yellow, with black in place of what they have in common."""
        inks = ImageChops.invert(picture(face(load()["Knight"], side, theme=theme), 2))
        cyan, magenta, yellow = inks.split()
        black = ImageChops.darker(ImageChops.darker(cyan, magenta), yellow)
        return sum(ImageStat.Stat(inks).mean) - 2 * ImageStat.Stat(black).mean[0]

    saver, colour = (ink("light", theme) + ink("dark", theme) for theme in ("ink-saver", "colour"))
    assert saver < 0.6 * colour


def test_every_troop_has_an_emblem_of_its_own():
    troops = [tile for tile in load() if tile.kind == "troop"]
    assert len({grey(face(tile)).crop((6, 26, 24, 61)).tobytes() for tile in troops}) == len(troops)


@pytest.mark.parametrize("abilities", [(), ("summon", "divination", "escape", "ransom")])
@pytest.mark.parametrize(
    "name", ["Ox", "Standard-Bearer", "Grand Master of the Horse", "皇家御前禁衛軍騎兵大統領"]
)
def test_a_name_shrinks_to_a_floor_and_stays_whole(name, abilities):
    page = face(Tile(name, abilities=abilities))
    blocks = page.get_text("dict")["blocks"]
    spans = [span for block in blocks for line in block["lines"] for span in line["spans"]]
    assert "".join(page.get_text().split()) == name.replace(" ", "") + ("I·II·III·IV" if abilities else "")
    assert all(
        span["size"] / MM >= 6 and 5 < span["bbox"][0] / MM < span["bbox"][2] / MM < 95 for span in spans
    )


@pytest.mark.parametrize(("name", "reason"), [("W" * 30, "too long"), ("Knight 🐴", r"U\+1F434")])
def test_a_name_that_cannot_be_printed_is_an_error(name, reason):
    with pytest.raises(BadInput, match=reason):
        face(Tile(name))
