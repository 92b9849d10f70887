"""How long the reasons are, and how long they and the puzzles take to make."""

import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

from mastermind import Board
from mastermind.logic import explain, make_puzzle

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support import played

BOARDS = {"4x6": (Board(), 500), "5x8": (Board(5, 8), 60), "a lock": (Board(3, 10), 100)}
PUZZLES = 30


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def reasons(name, board, count):
    rng = Random(0)
    found, times = zip(
        *(timed(explain, board, played(board, rng)) for _game in range(count)), strict=True
    )
    cited = Counter(len(step.rows) for each in found for step in each.steps)
    cases = sum(any(step.rule == "cases" for step in each.steps) for each in found)
    print(
        f"{name}: {cited.total() / count:.1f} steps, cases in {cases} of {count} games, "
        f"{1000 * fmean(times):.0f} ms and at most {1000 * max(times):.0f}; "
        f"steps by rows cited {sorted(cited.items())}"
    )


def puzzles(name, board):
    rng = Random(0)
    requests = [(kind, level) for kind in ("code", "lie") for level in range(1, 6)] * PUZZLES
    times = [timed(make_puzzle, board, *request, rng)[1] for request in requests]
    print(f"{name}: a puzzle in {1000 * fmean(times):.0f} ms and at most {1000 * max(times):.0f}")


if __name__ == "__main__":
    for name, (board, count) in BOARDS.items():
        reasons(name, board, count)
    for name in ("4x6", "5x8"):
        puzzles(name, BOARDS[name][0])
