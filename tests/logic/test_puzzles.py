from random import Random

import oracle
import pytest

from mastermind import Board, IllegalError, LimitError
from mastermind.logic import explain, make_puzzle
from mastermind.logic.deducing import clues_of, deduce

BOARDS = [Board(), Board(), Board(), Board(3, 10, repeats=False), Board(5, 4)]


def without(rows, index):
    return rows[:index] + rows[index + 1 :]


@pytest.mark.parametrize("level", range(1, 6))
def test_one_code_fits_no_row_is_spare_and_the_level_is_real(level):
    rng = Random(level)
    for board in BOARDS:
        puzzle = make_puzzle(board, "code", level, rng)
        rows = puzzle.rows
        assert oracle.fitting(board, rows) == [puzzle.solution] and puzzle.false_row is None
        assert all(len(oracle.fitting(board, without(rows, n))) > 1 for n in range(len(rows)))
        assert puzzle.solution not in dict(rows)
        assert max(step.level for step in explain(board, rows).steps) == puzzle.level == level
        assert level == 1 or not deduce(board, clues_of(board, rows), level - 1).known.code


@pytest.mark.parametrize("level", range(1, 6))
def test_one_code_fits_all_rows_but_the_lie(level):
    rng = Random(level)
    for board in BOARDS:
        puzzle = make_puzzle(board, "lie", level, rng)
        assert oracle.possible(board, puzzle.rows, 1) == [puzzle.solution]
        assert oracle.misfits(puzzle.solution, puzzle.rows) == [puzzle.false_row]
        assert puzzle.solution not in dict(puzzle.rows)
        steps = puzzle.steps()
        assert max(step.level for step in steps) == level
        verdicts = [step.text for step in steps if step.contradiction]
        assert verdicts[-1].endswith(f"The false row is row {puzzle.false_row + 1}.")
        assert steps[-1].text.endswith(f"The code is {board.format(puzzle.solution)}.")


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ((Board(2, 2), "code", 5), LimitError),
        ((Board(10, 10), "code", 1), LimitError),
        ((Board(), "riddle", 1), IllegalError),
        ((Board(), "code", 6), IllegalError),
    ],
)
def test_impossible_requests_are_refused(request_, error):
    with pytest.raises(error):
        make_puzzle(*request_)
