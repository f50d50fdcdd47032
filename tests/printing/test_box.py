import re

import pytest

from tests.support.pdf import ink_margin, pdf, strokes


def measured(page):
    """Width, depth and wall, from the fold lines."""
    folds = next(
        lines for lines in strokes(page, 0.2) if len(lines) == 4 and abs(lines[0][0] - lines[0][1]) > 40
    )
    (left, right), (top, bottom), _, (other_side, _) = folds
    width = abs(other_side - top)
    return width, abs(bottom - top), (abs(right - left) - width) / 2


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(
    ("tile_size", "thickness"), [(16, 0.3), (25, 2.5), (32, 2.5), (32, 6), (45, 3), (60, 9)]
)
def test_the_pieces_fit_the_tray_and_the_tray_fits_the_lid(paper, tile_size, thickness):
    tray, lid = pdf("box", paper=paper, tile_size=tile_size, thickness=thickness)
    (width, depth, wall), (lid_width, lid_depth, lid_wall) = measured(tray), measured(lid)
    copies = re.search(r"Print (\d+) copies", tray.get_text())
    each_box = (width // tile_size) * (depth // tile_size) * (wall // thickness)
    assert each_box * int(copies[1] if copies else 1) >= 49
    assert 1 < lid_width - width < 2.5
    assert 1 < lid_depth - depth < 2.5
    assert 11.9 < lid_wall < wall + 0.01
    assert min(ink_margin(tray), ink_margin(lid)) >= 6
    assert min(each["width"] for each in lid.get_cdrawings() if "s" in each["type"]) >= 0.25
