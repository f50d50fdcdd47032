"""A sheet that shows, held to the light, how far a printer shifts and turns its backs.

The scales are labelled with the correction to pass, so their direction depends on the flip edge.
"""

import math

from generator.artwork.theme import BLACK
from generator.drawing.shapes import Path, Shape, Text, circle, line, placed
from generator.drawing.typeset import emphasised, paragraph
from generator.printing.imposition import oriented
from generator.printing.job import Document, Job
from generator.printing.options import MOST_ANGLE, MOST_SHIFT
from generator.printing.sheet import sheet

_REACH = 105  # from the centre to scales A and B
_ARM = 20  # from the centre to scales X and Y: near, so that the angle hardly disturbs them


def documents(job: Job) -> list[Document]:
    options, title = job.options, job.say("part.calibration")
    x, y = options.sheet.width / 2, options.sheet.height / 2
    sign = 1 if options.flip == "long" else -1
    degree = 2 * _REACH * math.tan(math.radians(1))
    front = [
        placed(_scale("X", sign, MOST_SHIFT, 2, 2), x, y - _ARM / 2 - 6),
        placed(_scale("Y", -sign, MOST_SHIFT, 2, 2, upright=True), x - _ARM / 2 - 6, y),
        placed(_scale("A", degree, MOST_ANGLE + 1, 5, 1), x, y - _REACH),
        placed(_scale("B", degree, MOST_ANGLE + 1, 5, 1), x, y + _REACH),
        Path(circle(x, y, 3) + line((x - 5, y), (x + 5, y)) + line((x, y - 5), (x, y + 5)), stroke=BLACK),
        *_instructions(job, x, y),
    ]
    cross = line((x, y - _REACH - 8), (x, y + _REACH + 8)) + line((x - 45, y), (x + 45, y))
    back = oriented(options, [Path(cross, stroke=BLACK, width=0.35)])
    edge = job.say(f"edge.{options.flip}")
    pages = [
        sheet(job, title, job.say("calibration.hint", edge=edge), front),
        sheet(job, title, job.say("calibration.back"), [back]),
    ]
    return [Document("calibration", title, pages, "thin", two_sided=True)]


def _scale(name: str, unit: float, limit: int, ticks: int, every: int, upright: bool = False) -> list[Shape]:
    """From -limit to limit, `unit` mm apart, with `ticks` steps to a unit and a number `every` so many."""
    strokes, shapes = [], list[Shape]()
    for step in range(-limit * ticks, limit * ticks + 1):
        at, numbered = step * unit / ticks, step % (ticks * every) == 0
        length = 5 if numbered else 3.5 if step % ticks == 0 else 2
        strokes.append(line((0, at), (-length, at)) if upright else line((at, 0), (at, -length)))
        if numbered:
            label = str(step // ticks).replace("-", "−")
            if upright:
                shapes.append(Text(label, -5.6, at + 0.7, 2.1, anchor=1))
            else:
                shapes.append(placed([Text(label, 0, 0.7, 2.1)], at, -5.6, turn=-90))
    end = limit * abs(unit)
    shapes.append(
        Text(name, -14, 1.8, 6, bold=True, anchor=1) if upright else Text(name, end + 3, 0, 6, bold=True)
    )
    return [Path("".join(strokes), stroke=BLACK, width=0.12), *shapes]


def _instructions(job: Job, x: float, y: float) -> list[Shape]:
    """Kept clear of the lines that show through."""
    options, shapes = job.options, list[Shape]()
    right, down = options.back_offset
    values = {"offset": f"{right:g},{down:g}", "angle": f"{options.back_angle:g}"}
    blocks = (
        (x - 92, y - 88, "look"),
        (x + 14, y - 88, "shift"),
        (x - 92, y + 26, "angle"),
        (x + 14, y + 26, "use"),
    )
    for number, (left, top, key) in enumerate(blocks, 1):
        shapes.append(Text(f"{number}  {job.say(f'calibration.{key}-title')}", left, top + 4, 5, bold=True))
        top += 7
        for text in job.say(f"calibration.{key}", **values).splitlines():
            lines, top = paragraph(emphasised(text), left, top, 78, 3.7, BLACK, 1.35)
            shapes += lines
            top += 2
    return shapes
