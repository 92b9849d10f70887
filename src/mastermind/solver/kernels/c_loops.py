"""The loops in C. Codes are bytes, one for each peg; c/kernel.h gives the other formats.

Other threads run meanwhile. A call raises `StoppedError` if it is stopped or its budget runs out.
"""

import struct
import sys
from array import array

from mastermind.solver.position import Position
from mastermind.stopping import StoppedError, checkpoint, current_control

if sys.platform == "emscripten":
    from mastermind.solver.kernels import wasm_library as library
else:
    from mastermind.solver.kernels import native_library as library

_HEADING = struct.Struct("=iiQ")
_ERRORS = (None, StoppedError, MemoryError, OverflowError)  # As `Status` in c/kernel.h.


class _Handle:
    """A position that the C holds for as long as this object lives."""

    _address = 0

    def __init__(self, position: Position) -> None:
        board, codes = (library.build(), *position.shape), (position.played, position.codes)
        self._address = library.call("open_position", *board, *codes, *position.listed)
        if not self._address:
            raise MemoryError

    def __del__(self) -> None:
        if self._address:
            library.call("close_position", self._address)

    def run(self, name: str, *arguments: "float | bytes | array[int]") -> tuple[int, bytes]:
        """Run a job of c/exports.c on the position, and return its total and its bytes."""
        if not (result := library.call(name, self._address, *arguments)):
            raise MemoryError
        try:
            status, total, size = _HEADING.unpack(library.read(result, _HEADING.size))
            if error := _ERRORS[status]:
                checkpoint()  # The page's interruption must not pass for a budget that ran out.
                raise error
            return total, library.read(result + _HEADING.size, size)
        finally:
            library.call("release", result)


def split(position: Position, guess: bytes) -> bytes:
    """Return the codes grouped by their answer, the win last, and then each size in 32 bits."""
    return _Handle(position).run("split_position", guess)[1]


def greedy(
    position: Position,
    weights: "array[float]",
    tolerance: float,
    fit_bonus: float,
    only: bytes | None,
    whole_tree: bool = False,
) -> bytes:
    """Return the lightest guess among `only` or on the board, or the tree that always plays it."""
    metric = (weights.tobytes(), float(tolerance), float(fit_bonus))
    cells = current_control().cells
    return _Handle(position).run("play_greedily", *metric, only or b"", whole_tree, cells)[1]


class Table:
    """What the exact searches of a position share. Any number of threads may use it at once."""

    def __init__(self, position: Position, memory: int) -> None:
        """`memory` is the bytes for results. Raises `OverflowError` for too many answers."""
        self._handle = _Handle(position)
        self._handle.run("add_table", float(memory), current_control().cells)

    def search(
        self,
        estimates: "array[float]",
        max_guesses: int,
        limit: int,
        width: int,
        budget: int,
        only: bytes | None,
        is_listing: bool,
    ) -> tuple[int, bytes]:
        """Return the least total and its tree; if that is not below `limit`, a bound and no tree.

        A listing gives a lower bound and the first guesses that may beat `limit`. `only` is some
        of those, and then the tree starts with one of them.
        """
        goal = (max_guesses, limit, width, float(budget), only or b"", is_listing)
        return self._handle.run("search_table", estimates.tobytes(), *goal, current_control().cells)
