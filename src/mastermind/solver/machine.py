"""What a job may take of the machine: its cores and its memory."""

import contextlib
import math
import os
import sys
from pathlib import Path

from mastermind.errors import LimitError
from mastermind.i18n import _

if sys.platform != "emscripten":
    import psutil
if sys.platform != "win32" and sys.platform != "emscripten":
    import resource

_CONTAINER = Path("/sys/fs/cgroup")
_INTERPRETER = 100 << 20


def core_count() -> int:
    """Return the number of cores that this process may keep busy."""
    if sys.platform == "emscripten":
        return 1
    process = psutil.Process()  # On macOS and some others, it cannot be tied to certain cores.
    count = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1
    with contextlib.suppress(OSError, ValueError):
        quota, period = map(int, (_CONTAINER / "cpu.max").read_text().split())
        count = min(count, math.ceil(quota / period))
    return count


def memory_limit() -> int:
    """Return the least of the machine's memory, the container's and the process's limit."""
    limits = [2 * sys.maxsize]  # All addresses, which are few with 32 bits, as on the page.
    if sys.platform != "emscripten":
        limits.append(psutil.virtual_memory().total)
    if sys.platform != "win32" and sys.platform != "emscripten":
        limits += [resource.getrlimit(of)[0] for of in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with contextlib.suppress(OSError, ValueError):
            limits.append(int((_CONTAINER / name).read_text()))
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
