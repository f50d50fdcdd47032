"""`python -m generator` is the `duke` command."""

import sys

from generator.cli import main

if __name__ == "__main__":
    sys.exit(main())
