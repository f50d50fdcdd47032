"""The rules that one position cannot show: whole set-ups, odds, repetition and the turn limit."""

from collections import Counter
from pathlib import Path

import pytest

from generator.catalogue import load
from generator.rules import Game, Position

TILES = load(Path(__file__).parent / "test-tiles.yaml")
SINGLES = "Assassin Bowman Champion Dragoon General Knight Longbowman Marshall Priest Ranger Seer Wizard"
BAG = Counter(["Footman", *["Pikeman"] * 3, *SINGLES.split()])


def set_up(position):
    """The position once play can begin, with who took each step and what it was."""
    steps = []
    while "setup" in position.to_data():
        steps.append((position.turn, position.legal_actions()[0]))
        position = position.play(steps[-1][1])
    return position, steps


@pytest.mark.parametrize(("first", "second"), [("light", "dark"), ("dark", "light")])
def test_the_first_to_set_up_moves_first(first, second):
    position, steps = set_up(Position.start(first=first))
    assert [(who, step.name) for who, step in steps] == [
        (side, name) for side in (first, second) for name in ("Duke", "Footman", "Footman")
    ]
    assert position.turn == first
    assert Counter(position.bag(first)) == Counter(position.bag(second)) == BAG


def test_enhanced_tiles_are_bagged_only_on_request():
    assert Counter(Position.start(enhanced=True).bag("dark")) == BAG + Counter(["Duchess", "Oracle"])


def test_a_stand_in_replaces_the_duke_and_no_duke_is_bagged():
    position, _ = set_up(Position.start(duke="Queen", enhanced=True, catalogue=TILES))
    assert {piece.tile.name for piece in position.pieces().values()} == {"Queen", "Footman"}
    assert not {"Duke", "Queen", "Exile"} & set(position.bag("light"))


@pytest.mark.parametrize("objective", ["counting-coup", "trophy-hunters"])
def test_flags_follow_the_troops_and_the_dragon_comes_last(objective):
    position, steps = set_up(Position.start(objective, terrain=["Dragon", "Mountain", "Fort"]))
    assert [(who, step.name) for who, step in steps[6:-1]] == [
        ("dark", "Flag"),
        ("light", "Flag"),
        ("chance", "Mountain"),
        ("chance", "Fort"),
    ]
    assert steps[-1][1].startswith("dragon")
    assert position.turn == "light"


@pytest.mark.parametrize(("pikemen", "rider"), [(4, "Knight"), (3, "Knight"), (4, "Ranger")])
def test_dark_rider_has_no_dukes_or_bags(pikemen, rider):
    position, steps = set_up(Position.start("dark-rider", pikemen=pikemen, rider=rider))
    assert [(who, step.name) for who, step in steps] == [("light", "Pikeman")] * pikemen + [("dark", rider)]
    assert position.turn == "dark"
    assert position.bag("light") == position.bag("dark") == []


def test_a_dispute_shares_out_one_army_and_the_second_picker_starts():
    position, steps = set_up(Position.start("dynastic-dispute"))
    assert [who for who, _ in steps] == ["light", "dark"] * 6 + ["light"] + ["light"] * 3 + ["dark"] * 3
    light, dark = position.bag("light"), position.bag("dark")
    assert set(light) & set(dark) == {"Footman"}
    assert Counter(light + dark) == BAG + Counter(["Footman"])
    assert position.turn == "dark"


def test_every_tile_in_the_bag_is_equally_likely():
    position = Position(light=["Duke c1"], bags={"light": ["Seer", *["Pikeman"] * 3]}).play("draw")
    assert position.chances() == {"draws Pikeman": 0.75, "draws Seer": 0.25}


def test_the_third_repetition_draws_and_the_second_does_not():
    game = Game(Position(light=["Duchess a1"], dark=["Duchess a6"]))
    there_and_back = ("a1-b1", "a6-b6", "b1-a1", "b6-a6")
    game.play(*there_and_back, *there_and_back[:-1])
    assert game.winner is None
    game.play(there_and_back[-1])
    assert (game.winner, game.position.winner) == ("draw", None)


def wander(game, turns):
    """Play moves that capture nothing, score nothing and repeat nothing."""
    seen = set()
    for _ in range(turns):
        assert game.winner is None
        now = game.position
        for move in now.legal_actions():
            if move.kind == "move" and move.target not in now.pieces():
                after = now.play(move)
                if after not in seen and after.winner is None and not after.in_guard:
                    break
        seen.add(after)
        game.play(move)


@pytest.mark.parametrize("opening", [(), ("Seer@b1",), ("c3-d4",)], ids=["none", "placement", "capture"])
def test_a_hundred_quiet_turns_draw(opening):
    start = Position(
        light=["Duke a1", "Wizard c3", "Champion c1"],
        dark=["Duke f6", "Wizard b6", "Champion e5", "Pikeman d4 back"],
        bags={"light": ["Seer"]},
    )
    game = Game(start)
    game.play(*opening)
    wander(game, 100)
    assert game.winner == "draw"
