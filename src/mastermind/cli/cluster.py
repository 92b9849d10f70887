"""A Dask cluster as the executor of an analysis."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from mastermind.errors import MastermindError, quoted, reason
from mastermind.i18n import _
from mastermind.stopping import current_control
from mastermind.terminal.streams import warn

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.5


@contextmanager
def cluster_at(address: str) -> Iterator[dict[str, Any]]:
    """Connect to a scheduler, and yield the arguments that run `analyze` on all its threads."""
    try:
        from distributed import Client, get_worker
        from distributed.comm.addressing import resolve_address
    except ImportError:
        raise MastermindError(_('--cluster needs Dask: install the extra "cluster".')) from None
    logging.disable()  # Dask would print tracebacks, where one sentence will do.
    connect: Any = Client
    name = quoted(address, 200)
    try:
        # A client that is given an unknown kind of address hangs as Python ends.
        resolve_address(address)
        with connect(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
            if not (threads := sum(client.nthreads().values())):
                raise MastermindError(_("The cluster at {} has no workers.").format(name))
            executor = _ClusterExecutor(client, get_worker)
            with _polling(_WorkerWatch(client, name).check):
                yield {"executor": executor, "threads": threads}
    except (MastermindError, MemoryError):
        raise
    except CancelledError:
        raise MastermindError(
            _("The connection to the cluster at {} was lost.").format(name)
        ) from None
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            raise  # The checkpoint failed, and not the cluster.
        cause = reason(error).splitlines()[0].rstrip(".")
        raise MastermindError(_("The cluster at {} failed: {}.").format(name, cause)) from None


class _ClusterExecutor(Executor):
    """Runs jobs on a cluster, and stops them when they are cancelled or their client is gone.

    Dask's own executor lets a job that has started run to its end, which may be hours away, and
    waits for ever if the connection breaks while a result is fetched.
    """

    def __init__(self, client: Any, get_worker: Callable[[], Any]) -> None:
        self._client, self._get_worker = client, get_worker

    def submit(self, run: Callable[..., Any], /, *args: Any, **_kwargs: Any) -> Future[Any]:
        """Send a job as the solver submits it: a `Control.run`, and the work for that to run."""
        [work] = args
        work = partial(_work_until_cancelled, self._get_worker, work)
        remote = self._client.submit(run, work, pure=False)
        local: Future[Any] = Future()
        local.add_done_callback(lambda done: done.cancelled() and remote.cancel())
        Thread(target=_fetch_result, args=[remote, local], daemon=True).start()
        return local


def _fetch_result(remote: Any, local: Future[Any]) -> None:
    """Give `local` the outcome of a Dask future. A lost connection counts as a cancellation."""
    with suppress(InvalidStateError):  # `local` was cancelled meanwhile.
        try:
            local.set_result(remote.result())
        except BaseException as error:
            is_lost = isinstance(error, OSError) and remote.status != "error"
            local.set_exception(CancelledError() if is_lost else error)


def _work_until_cancelled(get_worker: Callable[[], Any], work: Callable[[], Any]) -> Any:
    worker, control = get_worker(), current_control()
    task = worker.state.tasks[worker.get_current_task()]

    def stop_if_cancelled() -> None:
        if task.state == "cancelled":
            control.stop()

    with _polling(stop_if_cancelled):
        return work()


class _WorkerWatch:
    """Says when the last worker has left. Dask waits for a new one, so the run goes on."""

    def __init__(self, client: Any, name: str) -> None:
        self._client, self._name, self._had_workers = client, name, True

    def check(self) -> None:
        """Warn if the cluster had workers at the last check, and has none now."""
        with suppress(Exception):  # The jobs report a scheduler that is lost.
            has_workers = bool(self._client.nthreads())
            if self._had_workers and not has_workers:
                message = _("The cluster at {} has lost its last worker; waiting for another.")
                warn(message.format(self._name))
            self._had_workers = has_workers


@contextmanager
def _polling(check: Callable[[], None]) -> Iterator[None]:
    """Call `check` again and again in another thread, until the block ends."""
    ended = Event()

    def poll() -> None:
        while not ended.wait(_POLL_SECONDS):
            check()

    Thread(target=poll, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
