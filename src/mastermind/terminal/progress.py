"""How far a long job has come."""

import sys
from typing import Self

from mastermind.i18n import _


class ProgressBar:
    """A bar on a terminal's last line, which is removed when the `with` ends."""

    def __init__(self) -> None:
        self._bounds, self._width = "", 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._draw("")

    def take_bounds(self, lower: int, upper: int | None) -> None:
        """Have the bar show what the total is known to lie between."""
        message = _("total {} to {}") if upper else _("total at least {}")
        self._bounds = message.format(lower, upper)

    def show(self, done: float) -> None:
        """Draw the bar for the share of the work that is done."""
        self._draw(f"[{'#' * int(30 * done):30}] {done:.0%}  {self._bounds}")

    def _draw(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line.ljust(self._width)}\r", end="", file=sys.stderr, flush=True)
            self._width = len(line)
