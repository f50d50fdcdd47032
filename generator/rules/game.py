"""A game with its history, which adds the draws by repetition and by the turn limit."""

from collections import Counter
from typing import NamedTuple

from generator.rules.action import Action
from generator.rules.position import Position, state_of, steps_of
from generator.rules.state import State

REPETITIONS = 3
QUIET_TURNS = 100


class _Moment(NamedTuple):
    position: Position
    key: tuple[object, ...] | None  # only at the start of a turn
    quiet: int  # turns since the last capture, placement or point


class Game:
    def __init__(self, start: Position | None = None) -> None:
        self.start = start or Position.start()
        self.actions: list[Action] = []
        self._moments = [_Moment(self.start, _turn_key(state_of(self.start)), 0)]

    @property
    def position(self) -> Position:
        return self._moments[-1].position

    @property
    def winner(self) -> str | None:
        """As for the position, or draw on a third repetition or after 100 quiet turns."""
        now = self._moments[-1]
        if now.position.winner or now.key is None:
            return now.position.winner
        repeated = sum(moment.key == now.key for moment in self._moments) >= REPETITIONS
        return "draw" if repeated or now.quiet >= QUIET_TURNS else None

    def play(self, *actions: str) -> None:
        """Nothing is played unless all of them are legal."""
        moments, played = [self._moments[-1]], []
        for text in actions:
            for step in steps_of(moments[-1].position, text):
                before, _, quiet = moments[-1]
                after = before.play(step)
                old, new = state_of(before), state_of(after)
                if _material(old) != _material(new):
                    quiet = -1 if old.side == new.side and _is_players_step(before) else 0
                else:
                    quiet += old.side != new.side
                moments.append(_Moment(after, _turn_key(new), quiet))
                played.append(step)
        self._moments += moments[1:]
        self.actions += played

    def undo(self) -> Action:
        """Take back the last action."""
        last = self.actions.pop()
        self._moments.pop()
        return last


def history(game: Game) -> list[Position]:
    """The start, and the position after each action."""
    return [moment.position for moment in game._moments]


def positions_seen(game: Game) -> Counter[tuple[object, ...]]:
    """How often each position has begun a turn, since the last change that cannot be undone."""
    recent = game._moments[-1 - max(game._moments[-1].quiet, 0) :]
    return Counter(moment.key for moment in recent if moment.key)


def _is_players_step(position: Position) -> bool:
    """Its turn is still to end, and must not then count as a quiet one."""
    return position.turn != "chance" and not state_of(position).extra.setup


def _turn_key(state: State) -> tuple[object, ...] | None:
    return state.key() if state.extra.phase == "turn" and not state.extra.setup else None


def _material(state: State) -> tuple[object, ...]:
    return state.losses, len(state.armies[0]), len(state.armies[1]), state.extra.score
