"""What a job may take of the machine: its memory, and its cores, in threads that hear Ctrl-C."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import NamedTuple, TypeVar

from mastermind.errors import LimitError
from mastermind.i18n import _
from mastermind.stopping import Control

if sys.platform != "win32" and sys.platform != "emscripten":
    import resource

_ASSUMED = 4 << 30  # Where the system does not tell.
_INTERPRETER = 100 << 20
_Result = TypeVar("_Result")
Progress = Callable[[float], None]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(NamedTuple):
    threads: int
    progress: Progress | None

    def at_most(self, threads: int) -> "Workers":
        return self._replace(threads=min(threads, self.threads))

    def run(self, jobs: Sequence[Callable[[], _Result]], goal: int = 1) -> list[_Result]:
        """The results of `jobs`, which start in order, and are done at `goal` units of work."""
        controls, running = [Control() for _job in jobs], len(jobs)
        # Ctrl-C inside `concurrent.futures.wait` can leave a lock held that the threads need.
        ended: SimpleQueue[Future[_Result]] = SimpleQueue()
        with ThreadPoolExecutor(self.threads) as pool:
            try:
                futures = [pool.submit(c.run, job) for c, job in zip(controls, jobs, strict=True)]
                for future in futures:
                    future.add_done_callback(ended.put)
                while running:
                    report_at = time.monotonic() + 0.1
                    with contextlib.suppress(Empty):
                        while running:
                            ended.get(timeout=max(0, report_at - time.monotonic())).result()
                            running -= 1
                    if self.progress:
                        self.progress(sum(control.done for control in controls) / goal)
            finally:
                for control in controls:
                    control.stop()
        return [future.result() for future in futures]


def memory_limit() -> int:
    """The least of the machine's memory, its container's share and the process's limit."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return _ASSUMED
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    limits += [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with contextlib.suppress(OSError, ValueError), open(f"/sys/fs/cgroup/{name}") as file:
            limits.append(int(file.read()))
    return min(limit for limit in limits if limit > 0)


def copies_that_fit(needed: int) -> int:
    """How many jobs of `needed` bytes can run at once. If none can, the job is refused."""
    limit = memory_limit()
    if needed + _INTERPRETER > limit:
        message = _("This job needs about {} of memory, and the limit here is {}.")
        raise LimitError(message.format(_amount(needed + _INTERPRETER), _amount(limit)))
    return (limit - _INTERPRETER) // max(needed, 1)


def _amount(size: int) -> str:
    return f"{size / 2**30:,.1f} GB" if size >= 2**30 else f"{size / 2**20:.0f} MB"
