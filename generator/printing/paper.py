"""Sheets of paper and of labels, in millimetres."""

from typing import NamedTuple

from generator.drawing.shapes import Point


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "legal": Paper("Legal", 215.9, 355.6),
}


class LabelStock(NamedTuple):
    name: str
    paper: Paper
    size: float
    across: int
    down: int
    left: float
    top: float
    pitch_x: float
    pitch_y: float

    def slots(self) -> list[Point]:
        """Top left corners, in reading order."""
        return [
            (self.left + column * self.pitch_x, self.top + row * self.pitch_y)
            for row in range(self.down)
            for column in range(self.across)
        ]


# Measurements from the gLabels templates.
STOCKS = {
    "ol5425": LabelStock("OnlineLabels OL5425", PAPERS["letter"], 25.4, 8, 10, 6.35, 12.7, 25.4, 25.4),
    "ol2681": LabelStock("OnlineLabels OL2681", PAPERS["letter"], 38.1, 4, 6, 19.84, 12.7, 46.04, 43.18),
    "rayfilm-5003": LabelStock("Rayfilm 5003", PAPERS["a4"], 25.4, 6, 11, 16.05, 8.8, 30.5, 25.4),
    "endisch-6503333x": LabelStock("Endisch 6503333x", PAPERS["a4"], 33, 6, 8, 6, 16.5, 33, 33),
    "op3030": LabelStock("Hisago OP3030", PAPERS["a4"], 40, 5, 7, 5, 8.5, 40, 40),
}
