"""Running jobs in threads, so that all cores work and Ctrl-C is heard."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from mastermind.stopping import Control

_Result = TypeVar("_Result")
Progress = Callable[[float], None]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(
    jobs: Sequence[Callable[[], _Result]], threads: int, progress: Progress | None, goal: int = 1
) -> list[_Result]:
    """The results of `jobs`, which are started in order, and are done at `goal` units of work."""
    controls = [Control() for _job in jobs]
    with ThreadPoolExecutor(threads) as pool:
        try:
            futures = [pool.submit(c.run, job) for c, job in zip(controls, jobs, strict=True)]
            running = set(futures)
            while running:
                ended, running = wait(running, 0.1, FIRST_EXCEPTION)
                for future in ended:
                    future.result()
                if progress:
                    progress(sum(control.done for control in controls) / goal)
        finally:
            for control in controls:
                control.stop()
    return [future.result() for future in futures]
