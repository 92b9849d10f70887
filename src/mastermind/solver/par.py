"""What perfect play needs on the boards where that is proven, without a search at run time.

`python -m mastermind.solver.par` writes par.json.
"""

import json
from functools import cache
from itertools import product
from pathlib import Path

from mastermind.codes import Board
from mastermind.solver.analysis import analyze

TABLE = Path(__file__).with_name("par.json")


def name(board: Board) -> str:
    """Return the key of `board` in par.json, such as "4x6 no repeats"."""
    return f"{board.pegs}x{board.colors}{'' if board.repeats else ' no repeats'}"


def tabled_boards() -> list[Board]:
    """List the boards in par.json, whose exact search takes a few seconds at most."""
    shapes = product(range(2, 11), range(2, 12), (True, False))
    boards = (Board(p, c, r, "1234567890_"[:c]) for p, c, r in shapes if r or c >= p)
    return [board for board in boards if board.size <= (5040 if board.pegs <= 4 else 1100)]


@cache
def totals() -> dict[str, int]:
    """Load the least total of each board in par.json, by the board's `name`."""
    return dict(json.loads(TABLE.read_text()))


def par(board: Board) -> float | None:
    """Return the guesses that perfect play needs on average, or None if the table lacks `board`."""
    total = totals().get(name(board)) if board.is_standard else None
    return total / board.size if total else None


if __name__ == "__main__":
    table = {name(board): analyze(board).total for board in tabled_boards()}
    TABLE.write_text(json.dumps(table, indent=0) + "\n")
