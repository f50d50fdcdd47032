"""`duke check`."""

from argparse import Namespace

from generator.catalogue.reader import read_tiles
from generator.errors import BadInput, Problem
from generator.messages import LANGUAGES, say
from generator.printing.job import unprintable
from generator.printing.options import PrintOptions
from generator.resources import BASE_TILES


def run(arguments: Namespace) -> int:
    problems: list[Problem] = []
    for path in [*arguments.tiles, *arguments.files] or [BASE_TILES]:
        try:
            tiles = read_tiles(path)
        except BadInput as error:
            problems += error.problems
            continue
        found = [each for lang in LANGUAGES for each in unprintable(tiles, PrintOptions(lang=lang))]
        problems += {each.text(): each for each in found}.values()
        if not found:
            summary = say("output.tiles", arguments.lang, count=len(tiles))
            print(say("output.checked", arguments.lang, file=path, summary=summary))
    if problems:
        raise BadInput(problems)
    return 0
