"""Playing a whole game between two players, with seeded chance."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from generator.catalogue.tile import SIDES
from generator.playtest.search import Level, choose
from generator.rules import Action, Game, Position
from generator.rules.game import positions_seen
from generator.rules.position import state_of

Player: TypeAlias = Callable[[Game, Random], Action]


def computer(level: Level, seconds: float = float("inf")) -> Player:
    return lambda game, random: choose(state_of(game.position), level, random, _repeatable(game), seconds)


def _repeatable(game: Game) -> Counter[tuple[object, ...]] | None:
    """Every use of an icon flips a tile, so nothing recurs within three turns."""
    seen = positions_seen(game)
    return seen if seen.total() > 3 else None


def by_chance(position: Position, random: Random) -> Action:
    chances = position.chances()
    return random.choices(list(chances), list(chances.values()))[0]


def play_out(
    game: Game,
    players: Sequence[Player],
    seed: str,
    most_actions: int = 10_000,
    watch: Callable[[Position], None] | None = None,
) -> str | None:
    """The winner, or None if the game was still going. Each side draws from a generator of its own."""
    whims, luck = ([Random(f"{seed} {kind} {side}") for side in SIDES] for kind in ("whims", "luck"))
    while not game.winner and len(game.actions) < most_actions:
        position = game.position
        if position.turn == "chance":
            game.play(by_chance(position, luck[state_of(position).side]))
            continue
        if watch:
            watch(position)
        side = SIDES.index(position.turn)
        game.play(players[side](game, whims[side]))
    return game.winner
