"""Text in columns, and bar charts."""

import math
import shutil
import sys
from collections.abc import Sequence

from prettytable import PrettyTable

_BAR_WIDTH = 44


def print_bars(counts: Sequence[int]) -> None:
    """Print one bar for each count, numbered from 1. A count above zero always shows."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max([1, *counts])
    for number, count in enumerate(counts, 1):
        bar = block * math.ceil(_BAR_WIDTH * count / most)
        print(f"{number:>4}  {count:>{len(str(most))}}  {bar}".rstrip())


def print_table(
    rows: Sequence[Sequence[str]], indent: int = 0, numbers_from: int | None = None
) -> None:
    """Print rows in columns. On a terminal the last wraps; numbers are set to the right."""
    table = PrettyTable(header=False, border=False, padding_width=1, align="l")
    table.add_rows([list(row) for row in rows])
    for name in table.field_names[numbers_from:] if numbers_from else ():
        table.align[name] = "r"
    if rows and sys.stdout.isatty():
        taken = indent + sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True))
        room = shutil.get_terminal_size().columns - taken + max(len(row[-1]) for row in rows)
        table.max_width[table.field_names[-1]] = max(room, 10)
    for line in table.get_string().splitlines():
        print((" " * indent + line[1:]).rstrip())
