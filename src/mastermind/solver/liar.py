"""The classic board against one lie: every secret is guessed by row 7.

A greedy rule picks nearly every guess. liar_book.json lists the positions in which that rule would
take too many rows; `python -m mastermind.solver.liar` searches for them and writes it.

If the lie denies a correct guess, the secret is guessed once more, by row 8.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind import Board, Code, Row, parse_code
from mastermind.solver import numpy_loops
from mastermind.solver.position import all_codes, answer_byte

BOARD = Board()
ROWS = 7
BOOK = Path(__file__).with_name("liar_book.json")
CODES = list(BOARD.codes())
ANSWERS = BOARD.wrong_answers()
_TRIES = 6


class State(NamedTuple):
    """The possible secrets, by their numbers, after `turn` rows."""

    turn: int = 0
    trusted: tuple[int, ...] = tuple(range(BOARD.size))
    """Fit every row, so that the lie may yet come."""
    doubted: tuple[int, ...] = ()
    """Fit all rows but one."""
    denied: tuple[int, ...] = ()
    """Were guessed, and fit all other rows."""

    def after(self, guess: int, answer: int) -> "State":
        answers = _answer_table()[guess].tobytes()
        fresh = [code for code in self.trusted if answers[code] != answer and code != guess]
        return State(
            self.turn + 1,
            tuple(code for code in self.trusted if answers[code] == answer),
            tuple(sorted([code for code in self.doubted if answers[code] == answer] + fresh)),
            tuple(code for code in self.denied if answers[code] == answer)
            + ((guess,) if guess in self.trusted else ()),
        )

    @property
    def size(self) -> int:
        return len(self.trusted) + len(self.doubted) + len(self.denied)


@cache
def _answer_table() -> NDArray[np.uint8]:
    """Every code's answer to every guess, as an index into `ANSWERS`; the win comes after."""
    codes = numpy_loops.as_array(BOARD, all_codes(BOARD))
    ranks = np.zeros(256, np.uint8)
    ranks[[answer_byte(answer) for answer in (*ANSWERS, BOARD.win)]] = range(len(ANSWERS) + 1)
    return ranks[numpy_loops.answers_to(BOARD, codes, codes)]


def ranked_guesses(state: State) -> Iterator[int]:
    """Guesses by the heaviest position that they can lead to, the lightest first."""
    trusted, waiting = state.trusted, state.trusted + state.doubted
    if len(waiting) <= 1:
        yield (waiting or state.denied)[0]
        return
    # A trusted code weighs more for each row that is left in which a lie can make it doubted.
    chances = max(ROWS - 2 - state.turn, len(trusted) > 2)
    weights = [24 * chances] * len(trusted) + [4] * len(state.doubted) + [1] * len(state.denied)
    answers = _answer_table()[[*waiting, *state.denied]].astype(np.intp)
    cells = (answers * BOARD.size + np.arange(BOARD.size)).ravel()
    sums = np.bincount(cells, np.repeat(weights, BOARD.size), (len(ANSWERS) + 1) * BOARD.size)
    loads = sums.reshape(-1, BOARD.size)[:-1].astype(np.int64)
    heaviest = loads.max(axis=0)
    heaviest[list(trusted)] -= 3  # Guessing a trusted code turns it into a denied one at worst.
    keys = (heaviest << 40) + (loads * loads).sum(axis=0)
    yield int(keys.argmin())
    yield from np.argsort(keys, kind="stable")[1:].tolist()


@cache
def _book() -> dict[str, str]:
    return dict(json.loads(BOOK.read_text()))


def _key(rows: Sequence[Row]) -> str:
    return " ".join(f"{BOARD.format(guess)}={blacks},{whites}" for guess, (blacks, whites) in rows)


def choose(rows: Sequence[Row], state: State) -> Code:
    listed = _book().get(_key(rows))
    return parse_code(BOARD, listed) if listed else CODES[next(ranked_guesses(state))]


def next_guess(rows: Sequence[Row]) -> Code:
    """The guess after `rows`, none of which wins, and which some code fits but for one."""
    state = State()
    for guess, answer in rows:
        state = state.after(CODES.index(guess), ANSWERS.index(answer))
    return choose(rows, state)


def _plan(state: State, plans: dict[State, int | None]) -> bool:
    """Whether `state` can be finished in time. The guess that does so is put in `plans`."""
    if state.size == 0 or state in plans:
        return state.size == 0 or plans[state] is not None
    waiting = len(state.trusted) + len(state.doubted)
    left = ROWS - state.turn
    most_waiting = {-1: 0, 0: 0, 1: 1, 2: len(ANSWERS) + 1}.get(left, BOARD.size)
    if waiting > most_waiting or (left <= 0 and state.size > left + 1):
        return False
    plans[state] = None
    for guess in islice(ranked_guesses(state), _TRIES):
        children = [state.after(guess, answer) for answer in range(len(ANSWERS))]
        children.sort(key=lambda child: (-len(child.trusted), -child.size))
        if all(_plan(child, plans) for child in children):
            plans[state] = guess
            return True
    return False


def make_book() -> dict[str, str]:
    plans: dict[State, int | None] = {}
    if not _plan(State(), plans):
        raise RuntimeError(f"No strategy for {ROWS} rows was found.")

    def exceptions(rows: list[Row], state: State) -> Iterator[tuple[str, str]]:
        guess = plans.get(state)
        if guess is None:
            return
        if guess != next(ranked_guesses(state)):
            yield _key(rows), BOARD.format(CODES[guess])
        for index, answer in enumerate(ANSWERS):
            yield from exceptions([*rows, Row(CODES[guess], answer)], state.after(guess, index))

    return dict(exceptions([], State()))


if __name__ == "__main__":
    BOOK.write_text(json.dumps(make_book(), indent=0) + "\n")
