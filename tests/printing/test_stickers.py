import pytest

from tests.support.pdf import MM, PAPER_SIZES, lettering, pdf, pdfs, size, squares, strokes

# From the gLabels templates: paper, label, across, down, left, top, and the pitch across and down.
TEMPLATES = {
    "OL5425": ("letter", 25.4, 8, 10, 6.35, 12.7, 25.4, 25.4),
    "OL2681": ("letter", 38.1, 4, 6, 19.84, 12.7, 46.04, 43.18),
    "Rayfilm 5003": ("a4", 25.4, 6, 11, 16.05, 8.8, 30.5, 25.4),
    "Endisch 6503333x": ("a4", 33, 6, 8, 6, 16.5, 33, 33),
    "OP3030": ("a4", 40, 5, 7, 5, 8.5, 40, 40),
    "size=30,across=6,down=9,left=10,top=13.5,pitch=32x30": ("a4", 30, 6, 9, 10, 13.5, 32, 30),
}


@pytest.mark.parametrize("stock", TEMPLATES)
def test_every_label_lies_on_the_template(stock):
    paper, label, across, down, left, top, pitch_x, pitch_y = TEMPLATES[stock]
    expected = [
        complex(left + column * pitch_x + label / 2, top + row * pitch_y + label / 2)
        for row in range(down)
        for column in range(across)
    ]
    labels, proof = (document[0] for document in pdfs("stickers", stock=stock).values())
    bleed = 1 if min(pitch_x, pitch_y) > label else 0
    assert size(labels) == size(proof) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    assert squares(labels, label + 2 * bleed) == pytest.approx(expected, abs=0.05)
    assert squares(proof, label, "s") == pytest.approx(expected, abs=0.05)
    start, end = next(strokes(proof, 0.15))[0]
    assert end - start == pytest.approx(100, abs=0.01)
    assert "100 mm" not in labels.get_text()


@pytest.mark.parametrize("stock", [*TEMPLATES, "size=90,across=2,down=1,left=10,top=200"])
def test_the_proofs_ruler_stays_on_the_sheet_and_hides_no_number(stock):
    proof = pdfs("stickers", stock=stock)["stickers-proof"][0]
    (panel,) = [drawing["rect"] / MM for drawing in proof.get_drawings() if drawing["type"] == "fs"]
    assert panel.y1 < size(proof)[1] - 6
    if stock in TEMPLATES:
        middles = squares(proof, TEMPLATES[stock][1], "s")
        assert not [middle for middle in middles if panel.y0 - 3 < middle.imag < panel.y1 + 3]


def test_a_part_used_sheet_starts_at_the_first_free_label():
    first, second = pdf("stickers", stock="op3030", only="Seer", start_label=34)
    assert squares(first, 40) == pytest.approx([145 + 268.5j, 185 + 268.5j], abs=0.05)
    assert squares(second, 40) == pytest.approx([25 + 28.5j, 65 + 28.5j], abs=0.05)


def test_blanks_and_loose_icons_come_before_the_finished_faces():
    document = pdf("stickers")
    assert sum(len(squares(page, 35)) for page in document) == 24 + 6 + 98
    assert [text for page in document for text, _, _ in lettering(page)].count("Footman") == 12
