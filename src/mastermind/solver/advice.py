"""The next guess, by the best method that takes about a second.

The limits count work and not time, so that the same rows get the same advice on every machine.
"""

import contextlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from mastermind.codes import Board, Code, Row, as_rows, is_vague
from mastermind.doubt import Doubt
from mastermind.errors import LimitError, whole_number
from mastermind.fitting import FittingCodes, is_allowed
from mastermind.logic.lies import CodesAllowingLies
from mastermind.notation import check_answer
from mastermind.solver import liar
from mastermind.solver.kernels import kernel
from mastermind.solver.position import Position, has_openings, is_listed, pack
from mastermind.solver.strategies import optimal
from mastermind.solver.strategies.metrics import metric_for
from mastermind.solver.strategies.sampling import (
    SAMPLE,
    best_for_sample,
    best_opening,
    is_perfect,
    listed_pairs,
)
from mastermind.solver.tree import Analysis
from mastermind.stopping import StoppedError

_TABLE_PAIRS = 16 << 20
_SEARCH_PAIRS = 10**10
# With one number the games are long, and so a search of many codes would seldom end in time.
_MOST_BY_ONE_NUMBER = 100
_SCAN_PAIRS = 15 * 10**8
_SCAN_GUESSES, _LISTED_GUESSES = 2 * 10**6, 300_000


class Advice(NamedTuple):
    """The guess to play next, how it was chosen, and how many codes are left."""

    guess: Code | None
    """None if no code fits."""
    remaining: int
    """Exactly how many codes fit."""
    method: Literal["optimal", "full", "sampled"] | None = None
    """Proven best; or chosen among all guesses, for all codes; or the best on a sample."""
    expected_guesses: float | None = None
    """If optimal, the guesses that are still needed on average, this one included."""

    @property
    def optimal(self) -> bool:
        """Whether the guess is proven to need the fewest guesses on average."""
        return self.method == "optimal"


def advise(board: Board, rows: Sequence[Row] = (), lies: int = 0) -> Advice:
    """Return the guess to play after `rows`, of which up to `lies` may have a false answer.

    >>> advise(Board(), [Row((0, 0, 1, 1), (1, 0))]).remaining
    256
    """
    return advise_with(board, rows, Doubt(whole_number(lies)))


def advise_with(board: Board, rows: Sequence[Row], doubt: Doubt) -> Advice:
    """Advise as `advise` does, under a `Doubt` that may also limit the rows of the lie."""
    rows = as_rows(board, rows)
    for row in rows:
        check_answer(board, row.answer)
    if board.words and not (rows or doubt.lies):
        return _first_word(board)
    return _against_lies(board, rows, doubt) if doubt.lies else _for_true_rows(board, rows)


@lru_cache(maxsize=4)  # Every new game asks for it, and no symmetry makes it quick.
def _first_word(board: Board) -> Advice:
    return _for_true_rows(board, ())


def _against_lies(board: Board, rows: Sequence[Row], doubt: Doubt) -> Advice:
    rng = Random(0)
    possible = CodesAllowingLies(board, rows, doubt)
    count = possible.size
    sample = possible.sample(SAMPLE // 2, rng)
    if count <= 1:
        return Advice(sample[0], 1, "optimal", 1.0) if count else Advice(None, 0)
    is_classic = board[:3] == Board()[:3] and board.is_standard and not any(map(is_vague, rows))
    if doubt == Doubt(1) and is_classic:
        return Advice(liar.next_guess(rows), count, "full")
    # A code that has lies to spare takes more rows to rule out, so it is listed several times.
    told = [possible.lies_needed(code) for code in sample]
    most = max(told)
    weighted = [code for code, n in zip(sample, told, strict=True) for _n in range(5 ** (most - n))]
    few_guesses = board.guesses.size <= _most_guesses(board, len(weighted)) // (
        1 if board.words else 10
    )
    whole = len(sample) == count and few_guesses
    if whole:
        position = Position(board, b"", pack(weighted))
        guesses = (*sample, *board.guesses.codes())
        allowed = [guess for guess in guesses if is_allowed(board, rows, guess)]
        guess = kernel.best_guess(position, metric_for(board), allowed or sample)
    else:
        guess = best_for_sample(board, rows, weighted, len(sample) == count, rng)
    if doubt.within and guess in dict(rows):  # A game would only repeat its answer.
        guess = sample[told.index(min(told))]
    return Advice(guess, count, "full" if whole else "sampled")


def _most_guesses(board: Board, count: int) -> int:
    """Return how many guesses can be weighed against `count` codes in the time allowed."""
    if is_listed(board):
        return min(_LISTED_GUESSES, listed_pairs(board) // count)
    return min(_SCAN_GUESSES, _SCAN_PAIRS // count)


def _for_true_rows(board: Board, rows: Sequence[Row]) -> Advice:
    fitting = FittingCodes(board, rows)
    count = fitting.size
    if count == 0:
        return Advice(None, 0)
    # An answer that is no sure win leaves its guess among the codes, but that need not be tried.
    tried = [row.guess for row in rows if not board.answers.tells_win and row.guess in fitting]
    if count <= 2 or (tried and count <= _MOST_BY_ONE_NUMBER):
        untried = [code for code in fitting if code not in tried] or tried[-1:]
        if len(untried) <= 2 or board.guesses.size <= _most_guesses(board, count):
            return _for_codes(board, rows, untried)._replace(remaining=count)
    advice = _for_fitting(board, rows, fitting)
    if advice.guess in tried:
        untried_code = next((code for code in fitting if code not in tried), advice.guess)
        return Advice(untried_code, count, "sampled")
    return advice


def _for_fitting(board: Board, rows: Sequence[Row], fitting: FittingCodes) -> Advice:
    """Weigh every guess against every code, or else as many of each as there is time for."""
    count = fitting.size
    if board.guesses.size > _most_guesses(board, count):
        is_symmetric = not rows and has_openings(board)
        if is_symmetric and board.size <= _SCAN_GUESSES // 8:
            opening = optimal.ranked_openings(kernel.position_after(board, ()))[0]
            return Advice(opening, count, "full")
        if is_symmetric:
            return Advice(best_opening(board, Random(0)), count, "sampled")
        return _from_sample(board, rows, fitting)
    return _for_codes(board, rows, fitting)


def _for_codes(board: Board, rows: Sequence[Row], codes: Iterable[Code]) -> Advice:
    """Weigh every guess against `codes`."""
    position = kernel.position_after(board, rows, codes)
    if (count := position.size) <= 2:
        return Advice(tuple(position.codes[: board.pegs]), count, "optimal", (count + 1) / 2)
    if best := _search_briefly(position):
        return Advice(best.first, count, "optimal", best.average)
    return Advice(kernel.best_guess(position, metric_for(board)), count, "full")


def _can_search(board: Board, count: int) -> bool:
    is_hopeful = not board.answers.is_one_number or count <= _MOST_BY_ONE_NUMBER
    pairs = min(_TABLE_PAIRS, listed_pairs(board))
    return is_hopeful and optimal.can_search(
        board, count, pairs if is_listed(board) else _TABLE_PAIRS
    )


def _search_briefly(position: Position) -> Analysis | None:
    """Perfect play, unless the search for it would keep a player waiting."""
    with contextlib.suppress(StoppedError, LimitError):
        if _can_search(position.board, position.size):
            _total, records = optimal.search(position, optimal.Goal(budget=_SEARCH_PAIRS))
            return Analysis(position.board, records)
    return None


def _from_sample(board: Board, rows: Sequence[Row], fitting: FittingCodes) -> Advice:
    rng = Random(0)
    count = fitting.size
    sample = sorted(fitting.sample(SAMPLE, rng))
    guess = best_for_sample(board, rows, sample, len(sample) == count, rng)
    if is_perfect(Position(board, b"", pack(sample)), guess):
        return Advice(guess, count, "optimal", 2 - 1 / count)
    return Advice(guess, count, "sampled")


def expected_guesses_with(board: Board, rows: Sequence[Row], guess: Code) -> float | None:
    """Return the guesses needed on average if `guess` comes next and perfect play after it.

    None where that cannot be proved as quickly as advice is given.
    """
    fitting = FittingCodes(board, rows)
    total = count = fitting.size
    if not count or (count > SAMPLE and not _can_search(board, count)):
        return None
    for part in kernel.split(kernel.position_after(board, rows, fitting), guess).values():
        if part.size <= 2:
            total += 2 * part.size - 1
        elif best := _search_briefly(part):
            total += best.total
        else:
            return None
    return total / count


def largest_part(board: Board, rows: Sequence[Row], guess: Code) -> int:
    """Return the most codes that a wrong answer to `guess` can leave."""
    return max(kernel.part_sizes(kernel.position_after(board, rows), guess), default=0)
