"""A written tree played against every secret. It checks the solver, so it uses none of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import islice, product
from typing import NamedTuple

from mastermind.answering import WAYS
from mastermind.codes import Board, Code, as_code
from mastermind.errors import IllegalError, MastermindError, NotationError, quoted
from mastermind.figures import Figures
from mastermind.i18n import _
from mastermind.notation import parse_color
from mastermind.storage.trees import Path, answer_key, error_at
from mastermind.symbols import DIGITS, EMPTY, fold


class Verified(NamedTuple):
    """The result for a tree that finds every secret."""

    figures: Figures
    unreached: int
    """The guesses that no secret leads to. A larger board's tree has some."""


class Missed(NamedTuple):
    """The result for a tree that fails to find `secret`."""

    secret: Code
    path: Path
    """Where the tree lacks a guess."""


def verify_tree(board: Board, written: Mapping[Path, str]) -> Verified | Missed:
    """Play a tree against every secret, and return its figures or a secret that it misses.

    `written` has the text of each guess, under the answers that lead to it. Raises `NotationError`
    for a guess or an answer that the board does not have.
    """
    guesses = _guesses_on(board, written)
    turns = Counter[int]()
    # A guess finds one secret at most, so with more secrets than these, one of these is missed.
    reached: list[tuple[Path, list[Code]]] = [((), list(islice(board.codes(), len(guesses) + 1)))]
    for path, secrets in reached:
        if (guess := guesses.get(path)) is None:
            return Missed(secrets[0], path)
        parts = defaultdict(list)
        for secret in secrets:
            if secret == guess:
                turns[len(path) + 1] += 1
            else:
                parts[board.score(secret, guess)].append(secret)
        reached += (((*path, answer_key(answer)), part) for answer, part in parts.items())
    distribution = tuple(turns[turn] for turn in range(1, max(turns) + 1))
    return Verified(Figures(board, guesses[()], distribution), len(guesses) - len(reached))


def _guesses_on(board: Board, written: Mapping[Path, str]) -> dict[Path, Code]:
    keys, guesses = set(map(answer_key, board.wrong_answers())), {}
    color = cache(partial(parse_color, board))  # `parse_code` would take most of the time.
    for path, text in written.items():
        if path and path[-1] not in keys:
            message = _("{} is no answer to a wrong guess on this board.")
            raise error_at(path[:-1], message.format(quoted(path[-1])))
        try:
            guesses[path] = as_code(board.guesses, map(color, _pegs(text)))
        except MastermindError as error:
            raise error_at(path, error) from None
    return guesses


def _pegs(text: str) -> list[str]:
    words = text.split()
    return words if len(words) > 1 else list(text.strip())


def board_for(board: Board, written: Mapping[Path, str]) -> Board:
    """Return the board that a tree was made for.

    If the tree is faulty on every board, return `board` or another that can read its guesses.
    """
    readable = []
    for other in dict.fromkeys([board, *_boards_with_its_colors(board, written)]):
        with suppress(NotationError):
            found = verify_tree(other, written)
            if isinstance(found, Verified) and not found.unreached:
                return other
            readable.append(other)
    return readable[0] if readable else board


def _boards_with_its_colors(board: Board, written: Mapping[Path, str]) -> Iterator[Board]:
    """Every secret is a guess somewhere, so a whole tree shows all the colours."""
    used = dict.fromkeys(peg for text in written.values() for peg in _pegs(text))
    symbols = ",".join(sorted(used, key=(DIGITS + EMPTY).find))
    if set(map(fold, used)) == set(map(fold, board.labels)):
        symbols = board.arguments["symbols"]
    pegs, either = len(_pegs(written[()])), (True, False)
    for repeats, strict, zero, way in product(either, either, either, WAYS):
        with suppress(IllegalError):
            options = {"repeats_in_guesses": not strict, "leading_zero": zero}
            yield Board(pegs, None, repeats, symbols, answers=way, **options)
