"""`kit.pdf`: two opening pages that say what to print on what and how to assemble it, then the parts."""

from collections.abc import Sequence

from generator.artwork.ornament import double_frame, title_block
from generator.artwork.tile_face import SIZE, loose_tile
from generator.drawing.shapes import Page, Path, Shape, Text, line, placed, rectangle
from generator.drawing.typeset import emphasised, paragraph
from generator.printing.job import Document, Job
from generator.printing.sheet import BAND, sheet

CONTENTS = ("calibration", "tiles", "cards", "chart", "board", "box", "stickers")
_OPENING_PAGES = 2  # an even number keeps each double-sided front on an odd page
_WIDTH, _HEIGHT = 190, 243  # the text area on Letter; larger paper scales it up


class _Flow:
    def __init__(self, job: Job, top: float) -> None:
        self.job, self.theme, self.y = job, job.options.style.theme, top
        self.shapes: list[Shape] = []

    def heading(self, key: str) -> None:
        self.y += 10
        self.shapes.append(Text(self.job.say(f"guide.{key}"), 0, self.y, 5.6, self.theme.accent, True))
        self.shapes.append(
            Path(line((0, self.y + 2), (_WIDTH, self.y + 2)), stroke=self.theme.gold, width=0.35)
        )
        self.y += 4.5

    def columns(self, *cells: tuple[float, float, str], gap: float = 1.6) -> None:
        """Each cell is its left edge, its width and its text."""
        size = 3.7 if self.job.options.lang == "en" else 3.4
        blocks = [
            paragraph(emphasised(text), x, self.y, width, size, self.theme.ink, 4.7 / size)
            for x, width, text in cells
        ]
        self.shapes += [text for lines, _ in blocks for text in lines]
        self.y = max(bottom for _, bottom in blocks) + gap

    def items(self, texts: Sequence[str], numbered: bool = False) -> None:
        for number, text in enumerate(texts, 1):
            self.columns((0, 7, f"**{number}**" if numbered else "•"), (6, _WIDTH - 6, text))

    def page(self, title: str) -> Page:
        paper = self.job.options.sheet
        scale = min((paper.width - 20) / _WIDTH, (paper.height - 2 * BAND - 2) / max(_HEIGHT, self.y))
        body = placed(self.shapes, (paper.width - _WIDTH * scale) / 2, BAND + 2, scale)
        return sheet(self.job, title, self.job.say("hint.guide"), [body])._replace(bookmark=title)


def kit(job: Job, documents: Sequence[Document]) -> Document:
    parts = [document for name in CONTENTS for document in documents if document.name == name]
    pages = [_first_page(job, parts), _second_page(job)]
    for part in parts:
        pages += [part.pages[0]._replace(bookmark=part.title), *part.pages[1:]]
    return Document("kit", job.say("part.kit"), pages, "mixed", svg_pages=_OPENING_PAGES)


def _first_page(job: Job, parts: Sequence[Document]) -> Page:
    style, flow = job.options.style, _Flow(job, 70)
    theme = style.theme
    flow.shapes += [
        Path(rectangle(0, 0, _WIDTH, 70), theme.dark.ground),
        *double_frame(2.5, 2.5, _WIDTH - 5, 65, theme.dark.trim),
        title_block(_WIDTH / 2, 35, 62, style),
    ]
    troops = [tile for tile in job.tiles if tile.kind == "troop"] or job.tiles
    fan = ((0, False, 10, 13, -8), (4, True, 30, 27, 6), (8, False, 130, 29, -6), (-1, True, 152, 9, 8))
    for index, back, x, y, turn in fan:
        tile = troops[index % len(troops)]
        flow.shapes.append(placed(loose_tile(tile, tile.sides[0], back, style), x, y, 30 / SIZE, turn))
    flow.heading("what")
    flow.columns((0, _WIDTH, job.say("guide.settings", paper=job.options.sheet.name)), gap=3)

    def row(*texts: str) -> None:
        flow.columns(*zip((0, 20, 62, 140), (19, 40, 75, 50), texts, strict=True), gap=0.9)
        flow.shapes.append(Path(line((0, flow.y), (_WIDTH, flow.y)), stroke=theme.rule, width=0.15))
        flow.y += 0.9

    row(*(f"**{text}**" for text in job.say("guide.columns").split("|")))
    first = _OPENING_PAGES + 1
    for part in parts:
        last = first + len(part.pages) - 1
        numbers = f"{first}–{last}" if last > first else str(first)
        row(numbers, f"**{part.title}**", job.say(f"material.{part.material}"), job.sides(part))
        first = last + 1
    flow.heading("needs")
    flow.items(job.say("guide.needs-list").splitlines())
    return flow.page(job.say("guide.first"))


def _second_page(job: Job) -> Page:
    flow = _Flow(job, -4)
    flow.heading("tiles")
    flow.items(job.say(f"guide.tiles-{job.options.layout}").splitlines(), numbered=True)
    flow.heading("alike")
    flow.columns((0, _WIDTH, job.say("guide.alike-text")))
    flow.heading("rest")
    flow.items(job.say("guide.rest-list").splitlines())
    flow.heading("reading")
    sample = next((tile for tile in job.tiles if tile.abilities), job.tiles[0])
    for back in (False, True):
        face = loose_tile(sample, sample.sides[-back], back, job.options.style)
        flow.shapes.append(placed(face, 39 * back, flow.y + 1, 36 / SIZE))
    bottom = flow.y + 39
    for text in job.say("guide.reading-list").splitlines():
        flow.columns((81, _WIDTH - 81, text), gap=1.2)
    flow.y = max(flow.y, bottom)
    flow.heading("about")
    flow.columns((0, _WIDTH, job.say("credit")))
    return flow.page(job.say("guide.second"))
