"""A progress bar that appears only on a terminal, and only once a job has proved long."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

_PATIENCE = 0.5


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    began = time.monotonic()
    with contextlib.ExitStack() as stack:
        draw: Callable[[float], None] | None = None

        def report(done: float) -> None:
            nonlocal draw
            if time.monotonic() - began > _PATIENCE:
                draw = draw or _start(stack, title)
                draw(done)

        yield report


def _start(stack: contextlib.ExitStack, title: str) -> Callable[[float], None]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = (title, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
    task = bar.add_task(title, total=1)
    return lambda done: bar.update(task, completed=done)
