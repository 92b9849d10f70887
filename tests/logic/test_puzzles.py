from random import Random
from statistics import median

import oracle
import pytest
from support import ROOT

from mastermind import Board, IllegalError, LimitError
from mastermind.app.puzzles.wish import Wish
from mastermind.logic import explain, make_puzzle, puzzles
from mastermind.logic.deducing import Reasoner, clues_of
from mastermind.logic.techniques import LEVELS
from mastermind.storage.puzzle_id import puzzle_from_id, puzzle_id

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
        assert level == 1 or not Reasoner(board, clues_of(board, rows)).deduce(level - 1).known.code


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.slow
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


class RandomOn32Bits(Random):
    def seed(self, seed):
        """A float is hashed modulo this prime there, and modulo 2^61 - 1 on 64 bits."""
        if isinstance(seed, float):
            prime, (top, bottom) = 2**31 - 1, seed.as_integer_ratio()
            seed = top * pow(bottom, -1, prime) % prime
        super().seed(seed)


@pytest.mark.parametrize("generator", [Random, RandomOn32Bits])
def test_a_seed_gives_the_same_puzzles_on_every_machine(generator, monkeypatch):
    monkeypatch.setattr(puzzles, "Random", generator)
    made = Wish(level=2).make(2, generator(7))
    assert list(map(puzzle_id, made)) == ["5XNB-BK0Z-HDGN-K60D-1B", "N67E-XTQ9-DDRJ-8EBM-B8"]


def test_one_seed_gives_the_two_kinds_different_codes():
    code, lie = (
        {puzzle.solution for puzzle in Wish(kind=kind, level=2).make(6, Random(7))}
        for kind in ("code", "lie")
    )
    assert not code & lie


@pytest.mark.slow
@pytest.mark.parametrize("technique", puzzles.techniques_for(Board()))
def test_a_puzzle_for_each_technique(technique):
    [puzzle] = Wish(technique=technique).make(1, Random(1))
    steps = puzzle.steps()
    assert oracle.fitting(Board(), puzzle.rows) == [puzzle.solution]
    assert technique in [step.rule for step in steps]
    assert max(step.level for step in steps) == puzzle.level == LEVELS[technique]


@pytest.mark.slow
@pytest.mark.parametrize(("level", "most"), [*enumerate([60, 100, 130, 160, 220], 1)])
def test_the_usual_solution_is_short(level, most):
    made = Wish(level=level).make(15, Random(0))
    assert median(sum(len(s.text.split()) for s in each.steps()) for each in made) <= most


def test_puzzles_of_an_earlier_release_are_solved_within_their_levels():
    for text in (ROOT / "tests/data/puzzle-ids-v1.txt").read_text().split():
        puzzle = puzzle_from_id(text)
        steps = puzzle.steps()
        assert max(step.level for step in steps) <= puzzles.grade(puzzle) <= puzzle.level
        assert puzzle.kind == "lie" or max(step.level for step in steps) == puzzles.grade(puzzle)
        assert steps[-1].text.endswith(f"The code is {puzzle.board.format(puzzle.solution)}.")
