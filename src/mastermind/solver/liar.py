"""The classic board against one lie: every secret is guessed by row 7.

A greedy rule picks nearly every guess. liar_book.json lists the positions in which that rule would
take too many rows; `python -m mastermind.solver.liar_book` searches for them.

If the lie denies a correct guess, the secret is guessed once more, by row 8.
"""

import json
import sys
from array import array
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import mul
from pathlib import Path
from typing import NamedTuple

from mastermind import Board, Code, Row, parse_code

BOARD = Board()
ROWS = 7
BOOK = Path(__file__).with_name("liar_book.json")
CODES = list(BOARD.codes())
ANSWERS = BOARD.wrong_answers()
_ANSWER_BYTES = bytes(17 * blacks + whites for blacks, whites in (*ANSWERS, BOARD.win))
_RANKS = bytes.maketrans(_ANSWER_BYTES, bytes(range(len(_ANSWER_BYTES))))
_ONE_VOTE = [
    array("I", [given == answer for answer in ANSWERS]).tobytes() for given in (*ANSWERS, BOARD.win)
]


class State(NamedTuple):
    """The possible secrets, by their numbers, after `turn` rows."""

    turn: int = 0
    trusted: tuple[int, ...] = tuple(range(BOARD.size))
    """The codes that fit every row, so that the lie may yet come."""
    doubted: tuple[int, ...] = ()
    """The codes that fit all rows but one."""
    denied: tuple[int, ...] = ()
    """The codes that were guessed without a win, and fit all other rows."""

    def after(self, guess: int, answer: int) -> "State":
        """Return the state after the code numbered `guess` gets `ANSWERS[answer]`."""
        answers = _answers(guess)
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
        """The number of codes that may still be the secret."""
        return len(self.trusted) + len(self.doubted) + len(self.denied)


@cache
def _in_place(place: int, color: int) -> int:
    return int.from_bytes(bytes(code[place] == color for code in CODES))


@cache
def _more_than(count: int, color: int) -> int:
    return int.from_bytes(bytes(code.count(color) > count for code in CODES))


@cache
def _answers(number: int) -> bytes:
    """A code's answer to every guess, as an index into `ANSWERS`; the win comes after.

    It is summed as c/guesses.h describes, from integers that have a byte for each guess.
    """
    code = CODES[number]
    total = sum(
        16 * _in_place(place, color) + _more_than(code[:place].count(color), color)
        for place, color in enumerate(code)
    )
    return total.to_bytes(BOARD.size).translate(_RANKS)


@lru_cache(maxsize=256)
def _votes(number: int) -> int:
    """An array of counters, by guess and then answer, with a 1 for each answer of this code."""
    return int.from_bytes(b"".join(map(_ONE_VOTE.__getitem__, _answers(number))), sys.byteorder)


def ranked_guesses(state: State) -> Iterator[int]:
    """Yield the numbers of guesses, first those whose worst answer leaves the least to do."""
    trusted, waiting = state.trusted, state.trusted + state.doubted
    if len(waiting) <= 1:
        yield (waiting or state.denied)[0]
        return
    if not trusted:
        for guess in waiting:
            if len({_answers(guess)[code] for code in waiting + state.denied}) == state.size:
                yield guess  # It may win, and else leaves one code. Nothing beats that.
                return
    # A trusted code weighs more for each row that is left in which a lie can make it doubted.
    chances = max(ROWS - 2 - state.turn, len(trusted) > 2)
    weighted = ((24 * chances, trusted), (4, state.doubted), (1, state.denied))
    votes = sum(weight * sum(map(_votes, codes)) for weight, codes in weighted)
    cells = array("I", votes.to_bytes(BOARD.size * len(_ONE_VOTE[0]), sys.byteorder))
    loads = list(zip(*[iter(cells)] * len(ANSWERS), strict=True))
    heaviest = list(map(max, loads))
    for code in trusted:
        heaviest[code] -= 3  # Guessing a trusted code turns it into a denied one at worst.
    ranked = sorted(range(BOARD.size), key=heaviest.__getitem__)
    for _load, tied in groupby(ranked, heaviest.__getitem__):
        yield from sorted(tied, key=lambda guess: sum(map(mul, loads[guess], loads[guess])))


@cache
def _book() -> dict[str, str]:
    return dict(json.loads(BOOK.read_text()))


def book_key(rows: Sequence[Row]) -> str:
    """Return the text under which liar_book.json lists the position after `rows`."""
    return " ".join(f"{BOARD.format(guess)}={blacks},{whites}" for guess, (blacks, whites) in rows)


def choose(rows: Sequence[Row], state: State) -> Code:
    """Return the book's guess after `rows`, or else the best-ranked guess in `state`."""
    listed = _book().get(book_key(rows))
    return parse_code(BOARD, listed) if listed else CODES[next(ranked_guesses(state))]


def next_guess(rows: Sequence[Row]) -> Code:
    """Return the guess to play after `rows`.

    None of the rows may win, and some code must fit all of them but at most one.
    """
    state = State()
    for guess, answer in rows:
        state = state.after(CODES.index(guess), ANSWERS.index(answer))
    return choose(rows, state)
