"""`duke build`."""

from argparse import Namespace

from generator.cli.print_command import job_from, write_kit
from generator.printing.parts import PARTS


def run(arguments: Namespace) -> int:
    print(write_kit(job_from(arguments), PARTS, arguments.out / "print"))
    return 0
