"""A game in progress as the kernels take it: no secret, only guesses and the codes left."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mastermind.answering import EXACT, WAYS
from mastermind.codes import Board, Code


class Position(NamedTuple):
    """The guesses that were played and the codes that still fit, with a byte for each peg."""

    board: Board
    played: bytes
    codes: bytes
    """Every code that fits, in symbol order."""

    @property
    def size(self) -> int:
        """The number of codes that still fit."""
        return len(self.codes) // self.board.pegs

    @property
    def shape(self) -> tuple[int, ...]:
        """The board as c/codes.h takes it."""
        board = self.board
        return (*board[:3], board.guesses.repeats, list(WAYS.values()).index(board.answers))


def pack(codes: Iterable[Code]) -> bytes:
    """Join codes into bytes, one for each peg, as the kernels take them."""
    return b"".join(map(bytes, codes))


def unpack(board: Board, codes: bytes) -> list[Code]:
    """Split bytes from `pack` or from a kernel into codes."""
    return list(zip(*[iter(codes)] * board.pegs, strict=True))


def all_codes(board: Board) -> bytes:
    """Return `pack(board.codes())`, filled in a column at a time, which is far quicker."""
    codes = bytes(board.pegs)
    for place in reversed(range(board.pegs)):
        blocks = []
        for color in range(board.colors if board.repeats else board.colors - place):
            # Without repeats, the later pegs are renumbered to leave this colour out.
            others = bytes([*range(color), *range(color + 1, 256), 255])
            block = bytearray(codes if board.repeats else codes.translate(others))
            block[place :: board.pegs] = bytes([color]) * (len(codes) // board.pegs)
            blocks.append(block)
        if place == 0 and not board.leading_zero:
            del blocks[board.symbols.index("0")]
        codes = b"".join(blocks)
    return codes


def openings(board: Board) -> list[Code]:
    """List one first guess of each kind, such as 1123.

    Every other guess is one of these with its colours and places exchanged. That makes it just as
    good, unless the secret must not start with 0.
    """

    def shapes(pegs: int, color: int, longest: int) -> Iterator[Code]:
        if pegs == 0:
            yield ()
        elif color < board.colors:
            for run in range(min(pegs, longest), 0, -1):
                for rest in shapes(pegs - run, color + 1, run):
                    yield (color,) * run + rest

    if board.answers == EXACT and board.repeats:  # Each place can then be renamed by itself.
        return [tuple(place % board.colors for place in range(board.pegs))]
    return list(shapes(board.pegs, 0, board.pegs if board.guesses.repeats else 1))
