"""The file in which a long analysis keeps what it knows: JSON in gzip, whose CRC shows damage."""

import gzip
import json
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from boltons.fileutils import AtomicSaver

from mastermind.errors import IllegalError, quoted
from mastermind.i18n import _

_FORMAT = 1
_KIND = "mastermind_checkpoint"
_LEAST_PAUSE = 1  # Seconds between two saves.
_PAUSE_FOR_EACH_SECOND_OF_SAVING = 50


class Saveable(Protocol):
    def state(self) -> Any:
        """All that is known so far, as JSON values."""

    def restore(self, state: Any) -> None: ...


class CheckpointFile:
    def __init__(self, path: str | os.PathLike[str], job: dict[str, Any]) -> None:
        """`job` is all that the result depends on. A file that is refused is left as it is."""
        self._path = os.path.realpath(path)
        self._content: dict[str, Any] = {_KIND: _FORMAT, "job": job, "plans": {}}
        self._kept: dict[str, Saveable] = {}
        self._due = 0.0
        if os.path.exists(path):
            self._content["plans"] = _read(os.fspath(path), job)
        self._save()  # A path that cannot be written is found before the work.

    @contextmanager
    def keeping(self, name: str, plan: Saveable) -> Iterator[None]:
        if name in self._content["plans"]:
            plan.restore(self._content["plans"][name])
        self._kept[name] = plan
        try:
            yield
        finally:
            self._save()

    def save_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self._save()

    def _save(self) -> None:
        began = time.monotonic()
        self._content["plans"] |= {name: plan.state() for name, plan in self._kept.items()}
        with AtomicSaver(self._path, overwrite_part=True) as file:
            assert file
            file.write(gzip.compress(json.dumps(self._content).encode(), compresslevel=1))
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
