import pytest

from generator.cli import main
from generator.messages import LANGUAGES
from tests.support.pdf import pdf


def test_the_rulebook_is_a_part(tmp_path, capsys):
    assert main(["print", "rulebook", "--out", str(tmp_path)]) == 0
    names = sorted(path.name for path in tmp_path.rglob("rulebook*"))
    assert names == ["rulebook-01.svg", "rulebook-02.svg", "rulebook.pdf"]
    said = capsys.readouterr().out
    assert "rulebook.pdf" in said and "ruler" not in said


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_kit_points_to_it(lang):
    assert "rulebook.pdf" in pdf("kit", lang=lang)[0].get_text()
