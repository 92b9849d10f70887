"""What a job may take of the machine: its cores and its memory."""

import contextlib
import os
import sys

from mastermind.errors import LimitError
from mastermind.i18n import _

if sys.platform != "win32" and sys.platform != "emscripten":
    import resource

_ASSUMED = 4 << 30  # Where the system does not tell.
_INTERPRETER = 100 << 20


def core_count() -> int:
    """Return the number of cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def memory_limit() -> int:
    """Return the least of the machine's memory, the container's and the process's limit."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return _ASSUMED
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    limits += [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with contextlib.suppress(OSError, ValueError), open(f"/sys/fs/cgroup/{name}") as file:
            limits.append(int(file.read()))
    return min(limit for limit in limits if limit > 0)


def copies_that_fit(needed: int, megabytes: int | None = None) -> int:
    """Return how many jobs of `needed` bytes can run at once. Raise `LimitError` if none can."""
    limit = min(memory_limit(), megabytes << 20) if megabytes else memory_limit()
    if needed + _INTERPRETER > limit:
        message = _("This job needs about {} of memory, and the limit here is {}.")
        raise LimitError(message.format(_amount(needed + _INTERPRETER), _amount(limit)))
    return (limit - _INTERPRETER) // max(needed, 1)


def _amount(size: int) -> str:
    return f"{size / 2**30:,.1f} GB" if size >= 2**30 else f"{size / 2**20:.0f} MB"
