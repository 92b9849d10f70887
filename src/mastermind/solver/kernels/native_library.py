"""Calls into c/exports.c, where it is a shared library beside this file."""

import ctypes
import logging
import os
import sys
from array import array
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from mastermind.errors import LimitError
from mastermind.i18n import _

_PATH = Path(__file__).with_name("libkernel.dll" if sys.platform == "win32" else "libkernel.so")
_PLAIN, _PORTABLE = 0, 1  # As `Build` in c/processor.h.
# "numpy" is the name by which programs for release 1.0 ask for the slowest loops.
_BUILDS = {"plain": _PLAIN, "numpy": _PLAIN, "portable": _PORTABLE}


@cache
def _function(name: str) -> "ctypes._NamedFuncPointer":
    try:
        function = ctypes.CDLL(str(_PATH))[name]
    except OSError as error:
        message = _("The solver cannot load its compiled part, so install Mastermind again: {}")
        raise LimitError(message.format(error)) from None
    function.restype = ctypes.c_size_t
    return function


@cache
def build() -> int:
    """Return the fastest build that this processor can run, or the one that the user names."""
    best = call("best_build")
    if best == _PLAIN:
        logging.getLogger("mastermind").warning(
            _("This processor lacks the SSSE3 instructions, so the solver takes a slower way.")
        )
    return min(best, _BUILDS.get(os.environ.get("MASTERMIND_KERNEL", ""), best))


def call(name: str, *arguments: "float | bytes | array[int]") -> int:
    """Call a function, and return its number or address. It may write into an array."""
    return int(_function(name)(*(each for value in arguments for each in _in_c(value))))


def read(address: int, size: int) -> bytes:
    """Copy bytes out of the library's memory."""
    return ctypes.string_at(address, size)


def _in_c(value: "float | bytes | array[int]") -> Iterator[object]:
    if isinstance(value, bytes):
        yield from (value, ctypes.c_size_t(len(value)))
    elif isinstance(value, array):
        yield ctypes.c_void_p(value.buffer_info()[0])
    else:
        yield ctypes.c_double(value) if isinstance(value, float) else ctypes.c_ssize_t(value)
