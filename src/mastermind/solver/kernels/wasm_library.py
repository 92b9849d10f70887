"""Calls into c/exports.c, where it is a WebAssembly module in a browser."""

from array import array
from typing import Any

module: Any = None
"""The `Kernel` of web/src/worker/kernel.ts, which the page's worker puts here."""


def build() -> int:
    """Return the number of the module's only build."""
    return call("best_build")


def call(name: str, *arguments: "float | bytes | array[int]") -> int:
    """Call a function, and return its number or address. No memory is shared, so no array is."""
    return int(module.call(name, *(0 if isinstance(each, array) else each for each in arguments)))


def read(address: int, size: int) -> bytes:
    """Copy bytes out of the module's memory."""
    return bytes(module.read(address, size).to_bytes())
