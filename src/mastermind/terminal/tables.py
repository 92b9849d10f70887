"""Text in columns."""

import shutil
import sys
from collections.abc import Sequence

from prettytable import PrettyTable


def print_table(rows: Sequence[Sequence[str]], indent: int = 0) -> None:
    """On a terminal, the last column wraps."""
    table = PrettyTable(header=False, border=False, padding_width=1, align="l")
    table.add_rows([list(row) for row in rows])
    if rows and sys.stdout.isatty():
        taken = indent + sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True))
        room = shutil.get_terminal_size().columns - taken + max(len(row[-1]) for row in rows)
        table.max_width[table.field_names[-1]] = max(room, 10)
    for line in table.get_string().splitlines():
        print((" " * indent + line[1:]).rstrip())
