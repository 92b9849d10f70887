"""The hot loops: the C, as an extension or as WebAssembly, and from NumPy if it was not built."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from typing import TypeVar

from mastermind import Answer, Board, Code, FittingCodes, IllegalError, LimitError, Row
from mastermind.i18n import _
from mastermind.solver.metrics import Metric
from mastermind.solver.position import Position, all_codes, answer_from, pack
from mastermind.stopping import StoppedError, current_control

_Result = TypeVar("_Result")
_SWITCHED_OFF = os.environ.get("MASTERMIND_KERNEL") == "numpy"

try:
    if sys.platform == "emscripten":
        from mastermind.solver import wasm_loops as _kernel
    else:
        from mastermind.solver import _kernel

    NATIVE = not _SWITCHED_OFF
except ImportError:
    NATIVE = False

if NATIVE:
    loops = _kernel
else:
    from mastermind.solver import numpy_loops as loops  # type: ignore[no-redef]


def why_not_native() -> str:
    """What this system lacks to build the C extension."""
    if _SWITCHED_OFF:
        return _("MASTERMIND_KERNEL=numpy has switched it off.")
    if sys.platform == "win32":
        return _("Microsoft's compiler cannot build it, so on Windows run Mastermind under WSL.")
    missing = []
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    if not shutil.which(compiler.split()[0]):
        missing.append(_("the C compiler {}").format(compiler.split()[0]))
    if not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        missing.append(_("Python.h (the package python3-dev or python3-devel)"))
    if not missing:
        return _("it was not built; install Mastermind again, and pip's -v will show any error.")
    return _("install {}, and then Mastermind again.").format(", ".join(missing))


def require_native(strategy: str) -> None:
    if not NATIVE:
        message = _("The {} strategy needs the C extension: {}")
        raise LimitError(message.format(strategy, why_not_native()))


def unless_stopped(result: _Result | None) -> _Result:
    if result is None:
        raise StoppedError
    return result


def position_after(
    board: Board, rows: Sequence[Row], codes: FittingCodes | None = None
) -> Position:
    """The position that `rows` lead to. A caller that has their fitting codes may pass them."""
    if not rows:
        return Position(board, b"", all_codes(board))
    fitting = pack(sorted(FittingCodes(board, rows) if codes is None else codes))
    if not fitting:
        raise IllegalError(_("No code fits these rows."))
    return Position(board, pack(row.guess for row in rows), fitting)


def split(position: Position, guess: Code) -> dict[Answer, Position]:
    """The position that each answer to `guess` leads to, but for the win."""
    board, played = position.board, position.played + bytes(guess)
    parts = {answer_from(byte): codes for byte, codes in loops.split(position, bytes(guess))}
    parts.pop(board.win, None)
    return {answer: Position(board, played, codes) for answer, codes in parts.items()}


def best_guess(position: Position, metric: Metric, only: Sequence[Code] | None = None) -> Code:
    """The best guess on the whole board, or the first of the best in `only`."""
    weighing = (metric.weights(position.size), metric.tolerance, metric.fit_bonus)
    packed = None if only is None else pack(only)
    guess = loops.greedy(position, *weighing, packed, current_control().cells)
    return tuple(unless_stopped(guess))


def greedy_tree(position: Position, metric: Metric) -> bytes:
    weighing = (metric.weights(position.size), metric.tolerance, metric.fit_bonus)
    return unless_stopped(loops.greedy(position, *weighing, None, current_control().cells, True))
