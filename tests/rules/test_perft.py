from pathlib import Path

import pytest
import yaml

from generator.rules import Position
from tests.support.perft import perft
from tests.support.second_opinions import slow_perft

CASES = yaml.safe_load(Path(__file__).with_name("perft.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_the_counts_stay_the_same(case):
    position, counts = Position(**case["position"]), case["counts"]
    assert [perft(position, depth) for depth in range(1, len(counts) + 1)] == counts
    assert slow_perft(position, 2) == counts[1]
