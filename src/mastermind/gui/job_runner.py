"""Running jobs in the background, so that the window never waits."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from mastermind.app.jobs import Job


class JobRunner(QObject):
    """Runs jobs in threads, and finishes each in the window's own thread."""

    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.running: dict[Job, Callable[[], object]] = {}
        self._pool = QThreadPool(self, maxThreadCount=4)  # More than one even on a single core.
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Job | None, then: Callable[[], object] = lambda: None) -> None:
        """Start `job` unless it is running, and call `then` after it unless it is stopped."""
        if job and job not in self.running:
            self.running[job] = then
            self._pool.start(lambda: self._work(job))

    def stop(self) -> None:
        """Stop every job, and wait for the threads to end."""
        for job in self.running:
            job.stop()
        self._pool.waitForDone()

    def _work(self, job: Job) -> None:
        job.run()
        self._ended.emit(job)

    def _finish(self, job: Job) -> None:
        then = self.running.pop(job)
        if job.finish():
            then()
