"""The one-step loops of the C extension (see _kernel.pyi), for machines that could not build it."""

from __future__ import annotations

from array import array
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mastermind.codes import Board
from mastermind.solver.position import Position, all_codes

_Bytes = NDArray[np.uint8]
_PAIRS_AT_ONCE = 1 << 20
_all_codes = lru_cache(maxsize=1)(all_codes)


def as_array(board: Board, codes: bytes) -> _Bytes:
    return np.frombuffer(codes, np.uint8).reshape(-1, board.pegs)


def answers_to(board: Board, secrets: _Bytes, guesses: _Bytes) -> _Bytes:
    """Each secret's answer to each guess, summed from rows as c/guesses.h describes."""
    has = np.ascontiguousarray(guesses.T) == np.arange(board.colors, dtype=np.uint8)[:, None, None]
    present = has.sum(axis=1, dtype=np.uint8)[:, None]
    more_than = (present > np.arange(board.pegs, dtype=np.uint8)[:, None]).view(np.uint8)
    in_place = has.view(np.uint8) * np.uint8(16)
    answers = np.zeros((len(secrets), len(guesses)), np.uint8)
    for place in range(board.pegs):
        color = secrets[:, place]
        answers += in_place[color, place]
        answers += more_than[color, (secrets[:, :place] == color[:, None]).sum(axis=1)]
    return answers


def split(position: Position, guess: bytes) -> list[tuple[int, bytes]]:
    board, codes = position.board, as_array(position.board, position.codes)
    answers = answers_to(board, as_array(board, guess), codes)[0]
    return [(int(answer), codes[answers == answer].tobytes()) for answer in np.unique(answers)]


def _scores(
    board: Board, secrets: _Bytes, guesses: _Bytes, weights: array[float], fit_bonus: float
) -> NDArray[np.float64]:
    answers = answers_to(board, secrets, guesses)
    table = np.frombuffer(weights)
    scores = np.zeros(len(guesses))
    size_type = np.min_scalar_type(len(secrets))
    for blacks in range(board.pegs + 1):
        for matches in range(blacks, board.pegs + 1):
            sizes = (answers == 16 * blacks + matches).view(np.uint8).sum(axis=0, dtype=size_type)
            scores = scores + table[sizes] if weights else np.maximum(scores, sizes)
    return scores - np.where(sizes, fit_bonus, 0)  # The answer that was counted last is the win.


def greedy(
    position: Position,
    weights: array[float],
    tolerance: float,
    fit_bonus: float,
    only: bytes | None,
    control: array[int],
) -> bytes | None:
    board, count = position.board, position.size
    secrets = as_array(board, position.codes)
    best, least = secrets[0], np.inf
    tolerance *= count
    ideal = count * weights[1] if weights else 1
    step = min(max(16, _PAIRS_AT_ONCE // count), 1 << 15)
    lists = [(only, fit_bonus)] if only else [(position.codes, fit_bonus), (_all_codes(board), 0)]
    for codes, bonus in lists:
        guesses = as_array(board, codes)
        for first in range(0, len(guesses), step):
            if control[0]:
                return None
            if count <= 2 or least <= ideal + tolerance - bonus:
                return bytes(best.tobytes())
            scores = _scores(board, secrets, guesses[first : first + step], weights, fit_bonus)
            if scores.min() < least - tolerance:
                index = int(np.argmax(scores <= scores.min() + tolerance))
                best, least = guesses[first + index], scores[index]
    return bytes(best.tobytes())
