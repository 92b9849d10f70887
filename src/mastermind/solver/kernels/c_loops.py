"""The loops in C. Codes are bytes, one for each peg; c/kernel.h gives the other formats.

Other threads run meanwhile. A call raises `StoppedError` if it is stopped or its budget runs out.
"""

import struct
import sys
import weakref
from array import array
from contextlib import closing

from mastermind.solver.position import Position
from mastermind.solver.tree import too_deep_error
from mastermind.stopping import StoppedError, checkpoint, current_control

if sys.platform == "emscripten":
    from mastermind.solver.kernels import wasm_library as library
else:
    from mastermind.solver.kernels import native_library as library

_HEADER = struct.Struct("=iiQ")
# In the order of `Status` in c/kernel.h.
_ERRORS = (None, StoppedError, MemoryError, OverflowError, ValueError, too_deep_error)


class _Handle:
    """A position that the C holds until `close` is called, or this object is dropped."""

    def __init__(self, position: Position) -> None:
        self._address = library.call("open_position", library.build())
        if not self._address:
            raise MemoryError
        # Python ignores a Ctrl-C that lands in a finalizer, so closing comes first where it can.
        self.close = weakref.finalize(self, library.call, "close_position", self._address)
        self.close.atexit = False  # A thread may still be searching then.
        board, codes = position.shape, (position.played, position.codes)
        self.run("read_position", *board, *codes, *position.listed)

    def run(self, name: str, *arguments: "float | bytes | array[int]") -> tuple[int, bytes]:
        """Run a job of c/exports.c on the position, and return its total and its bytes."""
        if not (result := library.call(name, self._address, *arguments)):
            raise MemoryError
        try:
            status, total, size = _HEADER.unpack(library.read(result, _HEADER.size))
            if error := _ERRORS[status]:
                checkpoint()  # The page's interruption must not pass for a budget that ran out.
                raise error()
            return total, library.read(result + _HEADER.size, size)
        finally:
            library.call("release", result)


def split(position: Position, guess: bytes) -> bytes:
    """Return the codes grouped by their answer, the win last, and then each size in 32 bits."""
    with closing(_Handle(position)) as handle:
        return handle.run("split_position", guess)[1]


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
    with closing(_Handle(position)) as handle:
        return handle.run("play_greedily", *metric, only or b"", whole_tree, cells)[1]


class Table:
    """What the exact searches of a position share. Any number of threads may use it at once."""

    def __init__(self, position: Position, memory: int) -> None:
        """`memory` is the bytes for results. Raises `OverflowError` for too many answers."""
        self._handle = _Handle(position)
        self._handle.run("add_table", float(memory), current_control().cells)

    def close(self) -> None:
        """Free the table, which no thread may be searching."""
        self._handle.close()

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
