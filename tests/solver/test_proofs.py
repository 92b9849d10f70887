"""The exact search's bounds and its jobs, against a plain search."""

import math
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import boards, check_optimum, honest_rows, need, rngs

from mastermind import Board, LimitError, Row
from mastermind.solver import analyze
from mastermind.solver.jobs import proof
from mastermind.solver.kernels import kernel
from mastermind.solver.strategies import optimal
from mastermind.stopping import StoppedError

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def plain_total(tmp_path_factory):
    need("cc")
    program = tmp_path_factory.mktemp("plain") / "search"
    source = Path(__file__).with_name("plain_search.c")
    subprocess.run(["cc", "-O2", "-Wall", "-Wextra", "-Werror", source, "-o", program], check=True)

    def total(board, secrets, cap):
        numbers = {oracle.score(secrets[0], secrets[0], board): 0}
        table = [
            numbers.setdefault(oracle.score(secret, guess, board), len(numbers))
            for guess in oracle.guesses(board)
            for secret in secrets
        ]
        words = [len(secrets), len(table) // len(secrets), len(numbers) - 1, cap or 99, *table]
        found = int(subprocess.check_output(program, input=" ".join(map(str, words)), text=True))
        return found if found < 10**6 else math.inf

    return total


def cut_finely(patch, most_in_kernel=40):
    """Small boards then take the paths of the largest."""
    patch.setattr(proof, "MOST_IN_KERNEL", most_in_kernel)
    for name in ("LEAST_WORK", "USUAL_WORK"):
        patch.setattr(proof, name, 2000)


@settings(max_examples=15)
@given(boards(130), rngs, st.sampled_from([None, 2, 3]))
def test_the_plain_search_is_the_brute_force(plain_total, board, rng, cap):
    secrets = oracle.fitting(board, honest_rows(board, rng, most_codes=14))
    assert plain_total(board, secrets, cap) == oracle.least_total(board, secrets, cap or math.inf)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "guess", "answer", "cap", "count"),
    [
        (Board(3, 5), None, None, None, 125),
        (Board(4, 3), None, None, 4, 81),
        (Board(7, 2), None, None, None, 128),
        (Board(4, 5), "1123", (1, 1), None, 120),
        (Board(5, 3), "11223", (2, 2), None, 42),
        (Board(4, 4, answers="places"), None, None, 4, 256),
        pytest.param(Board(3, 6), None, None, None, 216, marks=slow),
        pytest.param(Board(4, 4), None, None, None, 256, marks=slow),
        pytest.param(Board(4, 4), None, None, 4, 256, marks=slow),
        pytest.param(Board(5, 3), None, None, None, 243, marks=slow),
        pytest.param(Board(), "1123", (0, 1), None, 276, marks=slow),
        pytest.param(Board(4, 6, False), "1234", (0, 3), 4, 88, marks=slow),
        pytest.param(Board(5, 4), "11223", (1, 2), None, 192, marks=slow),
        pytest.param(Board(6, 3), "112233", (2, 2), None, 90, marks=slow),
        pytest.param(Board(4, 5, answers="loose"), "1123", (1, 1), None, 78, marks=slow),
        pytest.param(Board(4, 3, answers="exact"), "1123", 1, None, 32, marks=slow),
    ],
)
def test_no_bound_passes_the_plain_total(
    plain_total, board, guess, answer, cap, count, monkeypatch
):
    rows = [Row(tuple(int(peg) - 1 for peg in guess), answer)] if guess else []
    secrets = oracle.fitting(board, rows)
    assert len(secrets) == count
    least = plain_total(board, secrets, cap)
    position, goal = kernel.position_after(board, rows), optimal.Goal(cap or optimal.NO_CAP)

    assert optimal.search(position, goal)[0] == min(least, optimal.IMPOSSIBLE)
    if least < math.inf:
        for limit in range(least - 12, least + 3):
            for search in (optimal.search, optimal.search_together):
                total, records = search(position, goal._replace(limit=limit))
                assert min(limit, least) <= total <= least
                assert bool(records) == (limit > least)
        bound, listed = optimal.search(position, goal._replace(limit=least + 1, is_listing=True))
        assert bound <= least == optimal.search(position, goal._replace(only=listed))[0]

    cut_finely(monkeypatch, count // 2)
    seen = []
    try:
        found = analyze(board, rows=rows, max_guesses=cap, bounds=lambda *both: seen.append(both))
    except LimitError:
        assert least == math.inf
    else:
        assert sum(oracle.replay(found.tree, secrets, board)) == least
        assert seen[-1] == (least, least)
    assert all(lower <= least <= (upper or math.inf) for lower, upper in seen)


@settings(max_examples=40)
@given(boards(260), rngs, st.sampled_from([None, 2, 3, 4]), st.sampled_from([3, 8, 40]))
def test_the_optimum_does_not_depend_on_how_the_work_is_cut(board, rng, cap, most_in_kernel):
    rows = honest_rows(board, rng, most_codes=27 if board.size <= 27 else 12)
    with pytest.MonkeyPatch.context() as patch:
        cut_finely(patch, most_in_kernel)
        patch.setattr(proof, "LEAST_WORK", 1)
        check_optimum(board, rows, cap)


class Unruly(ThreadPoolExecutor):
    """Its jobs end in any order."""

    def __init__(self, seed):
        super().__init__(6)
        self.rng = Random(seed)

    def submit(self, work, *arguments):
        pause = self.rng.choice([0, 0, 0.001, 0.004])
        return super().submit(lambda: time.sleep(pause) or work(*arguments))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "rows"), [(Board(3, 6), []), (Board(4, 4), []), (Board(), [((0, 0, 1, 2), (0, 1))])]
)
def test_the_order_in_which_jobs_end_changes_nothing(board, rows, monkeypatch):
    cut_finely(monkeypatch, 100)
    in_order = analyze(board, rows=rows, threads=1).tree
    for seed in range(2):
        with Unruly(seed) as executor:
            assert analyze(board, rows=rows, threads=6, executor=executor).tree == in_order


def test_threads_that_share_a_table_find_the_same_tree():
    board, rows = Board(4, 7), [Row((0, 0, 1, 2), (0, 1))]
    position = kernel.position_after(board, rows)
    alone = optimal.search(position, optimal.Goal())
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(optimal.search_together, [position] * 4, [optimal.Goal()] * 4)) == {
            alone
        }
    assert analyze(board, rows=rows, threads=4).total == alone[0]


@settings(max_examples=15)
@given(boards(260), rngs)
def test_the_least_worst_case_is_the_brute_force_one(board, rng):
    rows = honest_rows(board, rng, most_codes=12)
    secrets, found = oracle.fitting(board, rows), analyze(board, "least-worst", rows=rows)
    assert max(oracle.replay(found.tree, secrets, board)) == found.max
    assert oracle.least_total(board, secrets, found.max) == found.total
    assert oracle.least_total(board, secrets, found.max - 1) == math.inf


def test_a_search_that_was_stopped_leaves_no_false_bound_in_a_shared_table():
    position = kernel.position_after(Board(4, 7), [Row((0, 0, 1, 2), (0, 1))])
    alone = optimal.search(position, optimal.Goal())
    for budget in range(10**6, 3 * 10**7, 10**6):
        with pytest.raises(StoppedError):
            optimal.search_together(position, optimal.Goal(budget=budget))
    assert optimal.search_together(position, optimal.Goal()) == alone


def test_the_last_code_takes_one_guess_whatever_was_tried_before_it():
    code = (0, 0, 1, 2)
    position = kernel.position_after(Board(), [Row(code, (4, 0))])
    assert optimal.search(position, optimal.Goal(only=bytes([0, 0, 2, 1, *code])))[0] == 1


def test_a_proof_goes_on_when_a_guess_is_refuted_by_the_sizes_of_its_parts(monkeypatch):
    cut_finely(monkeypatch, 3)
    monkeypatch.setattr(proof, "LEAST_WORK", 1)
    assert analyze(Board(2, 5), max_guesses=4, threads=1).total == 81
