"""Running jobs in threads, so that all cores work and Ctrl-C is heard."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from mastermind.solver.kernel import Control, StoppedError

Result = TypeVar("Result")
Progress = Callable[[float], None]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Queue(Generic[Result]):
    def __init__(self, jobs: Sequence[Callable[[Control], Result]]) -> None:
        self.controls = [Control() for _job in jobs]
        self.results: dict[int, Result] = {}
        self.errors: list[BaseException] = []
        self._waiting = iter(list(enumerate(jobs)))

    def work(self) -> None:
        try:
            for index, job in self._waiting:
                self.controls[index].check()
                self.results[index] = job(self.controls[index])
        except StoppedError:
            pass
        except BaseException as error:
            self.errors.append(error)
            self.stop()

    def stop(self) -> None:
        for control in self.controls:
            control.stop()


def run_jobs(
    jobs: Sequence[Callable[[Control], Result]],
    threads: int,
    progress: Progress | None = None,
    goal: int = 1,
) -> list[Result]:
    """The results of `jobs`, which are started in order. They are done at `goal` codes solved."""
    queue = _Queue(jobs)
    workers = [threading.Thread(target=queue.work, daemon=True) for _job in jobs[:threads]]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            while worker.is_alive():
                worker.join(0.1)
                if progress:
                    progress(sum(control.solved for control in queue.controls) / goal)
    finally:
        queue.stop()
    if queue.errors:
        raise queue.errors[0]
    return [queue.results[index] for index in range(len(jobs))]
