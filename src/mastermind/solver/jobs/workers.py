"""Running a plan's jobs side by side, in threads or on any executor."""

import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple, Protocol

from mastermind.solver.jobs.checkpoint_file import CheckpointFile, Saveable
from mastermind.solver.machine import copies_that_fit
from mastermind.stopping import Control, checkpoint, current_control

_REPORT_SECONDS = 0.1
_STOP_SECONDS = 2


class Job(NamedTuple):
    key: Hashable
    """No two jobs with one key run at once."""
    work: Callable[[], Any]
    """It may be sent to another machine, and so changes nothing here."""
    finish: Callable[[Any], None]


class Status(NamedTuple):
    done: float
    bounds: tuple[int, int | None] | None = None


class Plan(Saveable, Protocol):
    def jobs(self) -> Iterator[Job]:
        """What is still to be done, the most urgent first; nothing once the plan is carried out."""

    def status(self, running: int) -> Status:
        """`running` is the units of work that unfinished jobs have reported."""


class Workers(NamedTuple):
    threads: int
    """How many jobs run at once."""
    report: Callable[[Status], None] | None = None
    executor: Executor | None = None
    megabytes: int | None = None
    file: CheckpointFile | None = None

    def each_needing(self, memory: int) -> "Workers":
        """As many as fit. An executor's jobs may be on many machines, so one must fit here."""
        copies = copies_that_fit(memory, self.megabytes)
        is_elsewhere = self.executor and not self.megabytes
        return self if is_elsewhere else self._replace(threads=min(self.threads, copies))

    def carry_out(self, plan: Plan, name: str) -> None:
        """`name` tells this plan from others in the checkpoint file."""
        with self.file.keeping(name, plan) if self.file else nullcontext():
            crew = _Crew(plan, self.threads, self.executor)
            try:
                crew.start()
                is_over = False
                while not is_over:
                    is_over = crew.wait(_REPORT_SECONDS)
                    with crew.lock:
                        status = plan.status(crew.units_done())
                        if self.file:
                            self.file.save_if_due()
                    if self.report:
                        self.report(status)
            finally:
                crew.stop()


class _Crew:
    """Each thread takes its next job itself, as to wake another for that takes as long as a job.

    The caller's thread, which Ctrl-C may break off anywhere, touches only locks and queues that
    are written in C. Those of `concurrent.futures` could be left held.
    """

    def __init__(self, plan: Plan, most: int, executor: Executor | None) -> None:
        self._plan, self._most, self._executor = plan, most, executor
        self._running: dict[Hashable, Control] = {}
        self._threads: list[Thread] = []
        self._outcome: SimpleQueue[BaseException | None] = SimpleQueue()
        self._is_over = self._is_abandoned = False
        self.lock = Lock()
        """For the plan and all of the above."""

    def start(self, job: Job | None = None) -> None:
        thread = Thread(target=self._work, args=[job], daemon=True)
        self._threads = [*filter(Thread.is_alive, self._threads), thread]
        thread.start()

    def wait(self, seconds: float) -> bool:
        """Whether the plan is carried out. A job's failure is raised here."""
        try:
            error = self._outcome.get(timeout=seconds)
        except Empty:
            return False
        if error:
            raise error
        return True

    def units_done(self) -> int:
        return 0 if self._is_over else sum(control.done for control in self._running.values())

    def stop(self) -> None:
        """Stop all jobs, and abandon a thread that does not end soon.

        It may be stuck in an executor's `submit` or a user's strategy, which heed no `Control`.
        """
        with self.lock:
            self._is_over = True
            for control in self._running.values():
                control.stop()
        deadline = time.monotonic() + _STOP_SECONDS
        for thread in filter(Thread.is_alive, self._threads):
            thread.join(max(0, deadline - time.monotonic()))
        with self.lock:
            self._is_abandoned = True  # From here on the plan is the caller's, to be saved.

    def _work(self, job: Job | None) -> None:
        try:
            while True:
                result = job and self._running[job.key].run(partial(self._result_of, job))
                with self.lock:
                    if self._is_abandoned:
                        return
                    if job:
                        del self._running[job.key]
                        job.finish(result)
                    if not (job := self._take_next()):
                        return
        except BaseException as error:
            self._outcome.put(error)

    def _take_next(self) -> Job | None:
        """Start the urgent jobs that there is room for, but leave the first to this thread."""
        urgent = [] if self._is_over else list(islice(self._plan.jobs(), self._most))
        if not urgent:
            self._is_over = True
            self._outcome.put(None)
        new = [job for job in urgent if job.key not in self._running]
        del new[self._most - len(self._running) :]
        self._running |= {job.key: Control() for job in new}
        for job in new[1:]:
            self.start(job)
        return new[0] if new else None

    def _result_of(self, job: Job) -> Any:
        if not self._executor:
            return job.work()
        future = self._executor.submit(current_control().run, job.work)
        try:
            while True:
                with suppress(TimeoutError):
                    future.exception(_REPORT_SECONDS)
                if future.done():
                    return future.result()
                checkpoint()
        finally:
            future.cancel()
