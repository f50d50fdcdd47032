"""The rules of The Duke. These names are the public API; the modules beside this one are internal."""

from generator.errors import BadInput
from generator.rules.action import Action
from generator.rules.game import Game
from generator.rules.position import IllegalAction, Piece, Position
from generator.rules.reason import Reason

__all__ = ["Action", "BadInput", "Game", "IllegalAction", "Piece", "Position", "Reason"]
