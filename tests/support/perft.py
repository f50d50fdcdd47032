"""Counting every line of play to a depth."""

from generator.rules import Position


def perft(position: Position, depth: int) -> int:
    """Every step is a level: a draw, what chance yields and the placement are three."""
    actions = position.legal_actions()
    if depth == 1:
        return len(actions)
    return sum(perft(position.play(act), depth - 1) for act in actions)
