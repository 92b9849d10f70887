"""The file in which a long analysis keeps what it knows: JSON in gzip, whose CRC shows damage."""

import gzip
import json
import os
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from boltons.fileutils import AtomicSaver

from mastermind.errors import IllegalError, quoted
from mastermind.i18n import _

if sys.platform == "win32":
    import msvcrt
elif sys.platform != "emscripten":
    import fcntl

_FORMAT = 2  # Format 1 is the same, but knows no board that is a list.
_KIND = "mastermind_checkpoint"
_LEAST_PAUSE = 1  # Seconds between two saves.
_PAUSE_FOR_EACH_SECOND_OF_SAVING = 50


class Saveable(Protocol):
    """Work whose progress can be written to a checkpoint and taken up again."""

    def state(self) -> Any:
        """Return all that is known so far, as JSON values."""

    def restore(self, state: Any) -> None:
        """Take up the work from a value that `state` returned."""


@contextmanager
def open_checkpoint(
    path: str | os.PathLike[str], job: dict[str, Any]
) -> Iterator["CheckpointFile"]:
    """Open or create the checkpoint of `job`, and keep other runs out until the block ends."""
    # The checkpoint itself is replaced at each save, so a lock on it would not last.
    folder, name = os.path.split(os.path.realpath(path))
    lock_path = os.path.join(folder, f".{name}.in-use")
    with _errors_naming(path):
        lock = os.open(lock_path, os.O_CREAT | os.O_RDWR, 0o666)
    try:
        if not _try_lock(lock):
            message = _("Another run is using the checkpoint {}; give each run its own file.")
            raise IllegalError(message.format(quoted(os.fspath(path), 200)))
        try:
            yield CheckpointFile(path, job)
        finally:
            with suppress(OSError):
                os.remove(lock_path)
    finally:
        os.close(lock)
        if sys.platform == "win32":  # There a file can be removed only once nobody has it open.
            with suppress(OSError):
                os.remove(lock_path)


def _try_lock(descriptor: int) -> bool:
    """Return False if another run holds the lock. The system frees that of a run that is killed."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        elif sys.platform != "emscripten":
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error comes from a file system without locks, as some clusters have.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


@contextmanager
def _errors_naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Put `path` in an `OSError`, which else names a temporary file, or none for a full disk."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


class CheckpointFile:
    """The saved progress of one analysis. `open_checkpoint` makes one."""

    def __init__(self, path: str | os.PathLike[str], job: dict[str, Any]) -> None:
        """`job` is all that the result depends on. A file that is refused is left as it is."""
        self._path = path
        self._content: dict[str, Any] = {_KIND: _FORMAT, "job": job, "plans": {}}
        self._kept: dict[str, Saveable] = {}
        self._due = 0.0
        if os.path.exists(path):
            self._content["plans"] = _read(os.fspath(path), job)
        self._save()  # A path that cannot be written is found before the work.

    @contextmanager
    def keeping(self, name: str, plan: Saveable) -> Iterator[None]:
        """Restore `plan` from its entry `name`, include it in each save, and save at the end."""
        if name in self._content["plans"]:
            plan.restore(self._content["plans"][name])
        self._kept[name] = plan
        try:
            yield
        finally:
            self._save()

    def save_if_due(self) -> None:
        """Save, unless the last save is so recent that saving would slow the work."""
        if time.monotonic() >= self._due:
            self._save()

    def _save(self) -> None:
        began = time.monotonic()
        self._content["plans"] |= {name: plan.state() for name, plan in self._kept.items()}
        saver = AtomicSaver(os.path.realpath(self._path), overwrite_part=True)
        try:
            with _errors_naming(self._path), saver as file:
                assert file
                file.write(gzip.compress(json.dumps(self._content).encode(), compresslevel=1))
        finally:
            with suppress(OSError):
                os.remove(saver.part_path)  # The saver leaves it behind on a full disk.
        now = time.monotonic()
        self._due = now + max(_LEAST_PAUSE, _PAUSE_FOR_EACH_SECOND_OF_SAVING * (now - began))


def _read(path: str, job: dict[str, Any]) -> Any:
    name = quoted(path, 200)
    try:
        with gzip.open(path) as file:
            content = json.load(file)
        is_later = content[_KIND] > _FORMAT
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, LookupError, TypeError):
        raise IllegalError(_("{} is damaged, or is no checkpoint.").format(name)) from None
    if is_later:
        raise IllegalError(_("{} is a checkpoint of a later Mastermind.").format(name))
    for key, value in job.items():
        if content["job"][key] != value:
            message = _('{} is the checkpoint of another job: they differ in "{}".')
            raise IllegalError(message.format(name, key))
    return content["plans"]
