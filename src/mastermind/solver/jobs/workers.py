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


class SolverJob(NamedTuple):
    """A piece of a plan: `work` computes a result, and `finish` takes it into the plan."""

    key: Hashable
    """No two jobs with one key run at once."""
    work: Callable[[], Any]
    """May run on another machine, and so must not change the plan."""
    finish: Callable[[Any], None]


class Status(NamedTuple):
    """The share of a plan that is done, and an exact search's lower and upper bound."""

    done: float
    bounds: tuple[int, int | None] | None = None


class Plan(Saveable, Protocol):
    """A long computation that hands out jobs, and learns from their results."""

    def jobs(self) -> Iterator[SolverJob]:
        """Yield the jobs still to be done, the most urgent first; none once the plan is done."""

    def status(self, running: int) -> Status:
        """Report the progress. `running` is the units of work that unfinished jobs have done."""


class Workers(NamedTuple):
    """Where and how a plan's jobs run, and where their progress is reported and saved."""

    threads: int
    """How many jobs run at once."""
    report: Callable[[Status], None] | None = None
    executor: Executor | None = None
    megabytes: int | None = None
    file: CheckpointFile | None = None

    def each_needing(self, memory: int) -> "Workers":
        """Return these workers with no more threads than fit if each job needs `memory` bytes.

        An executor's jobs may be on many machines, so then only one job must fit here.
        """
        copies = copies_that_fit(memory, self.megabytes)
        is_elsewhere = self.executor and not self.megabytes
        return self if is_elsewhere else self._replace(threads=min(self.threads, copies))

    def carry_out(self, plan: Plan, name: str) -> None:
        """Run the jobs of `plan` until none is left. `name` is its entry in the checkpoint."""
        with self.file.keeping(name, plan) if self.file else nullcontext():
            job_threads = _JobThreads(plan, self.threads, self.executor)
            try:
                job_threads.start()
                is_over = False
                while not is_over:
                    is_over = job_threads.wait(_REPORT_SECONDS)
                    with job_threads.lock:
                        status = plan.status(job_threads.units_done())
                        if self.file:
                            self.file.save_if_due()
                    if self.report:
                        self.report(status)
            finally:
                job_threads.stop()


class _JobThreads:
    """The threads that run a plan's jobs.

    Each thread takes its next job itself, as waking a dispatcher would take as long as a job.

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
        """Guards the plan and all the attributes above."""

    def start(self, job: SolverJob | None = None) -> None:
        """Start a thread on `job`, or on the plan's most urgent job."""
        thread = Thread(target=self._work, args=[job], daemon=True)
        self._threads = [*filter(Thread.is_alive, self._threads), thread]
        thread.start()

    def wait(self, seconds: float) -> bool:
        """Wait up to `seconds`, and return whether the plan is done. A job's failure is raised."""
        try:
            error = self._outcome.get(timeout=seconds)
        except Empty:
            return False
        if error:
            raise error
        return True

    def units_done(self) -> int:
        """Return the units of work that the running jobs have reported."""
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

    def _work(self, job: SolverJob | None) -> None:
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

    def _take_next(self) -> SolverJob | None:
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

    def _result_of(self, job: SolverJob) -> Any:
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
