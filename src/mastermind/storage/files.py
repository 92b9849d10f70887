"""Reading a user's file up to a limit, and writing one so that a failure leaves the old whole."""

import contextlib
import os
import sys
from typing import TextIO

from mastermind.errors import MastermindError, quoted
from mastermind.i18n import _

STANDARD_OUTPUT = ("-", "/dev/stdout")


def silence(stream: TextIO) -> None:
    """Discard what goes to a broken stream, which Python would flush again at its exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def read_bytes(path: str, most: int) -> bytes:
    """The first `most` bytes of a file, or of the standard input for "-"."""
    if path == "-":
        return sys.stdin.buffer.read(most)
    try:
        with open(path, "rb") as file:
            # In pieces, as one read would claim memory for all that it may get.
            data = bytearray()
            while piece := file.read(min(most - len(data), 1 << 20)):
                data += piece
            return bytes(data)
    except OSError as error:
        message = _("Cannot read {}: {}.").format(quoted(path, 200), error.strerror)
        raise MastermindError(message) from None


def check_writable(path: str) -> None:
    """Refuse a path before a long job, and not after it."""
    folder = os.path.dirname(path) or "."
    if path in STANDARD_OUTPUT:
        return
    if not path or os.path.isdir(path):
        reason = _("it is a folder")
    elif not os.path.isdir(folder):
        reason = _("its folder does not exist")
    elif not os.access(path if os.path.exists(path) else folder, os.W_OK):
        reason = _("permission denied")
    else:
        return
    raise _failure(path, reason)


def write_json(path: str, value: object) -> None:
    import json

    if path in STANDARD_OUTPUT:
        print(json.dumps(value))
        return
    check_writable(path)
    # A pipe or a device cannot be replaced, only written to.
    in_place = os.path.exists(path) and not os.path.isfile(path)
    target = path if in_place else os.path.realpath(path)
    draft = target if in_place else f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "w", encoding="utf-8") as file:
            file.write(json.dumps(value) + "\n")
        if not in_place:
            os.replace(draft, target)
    except OSError as error:
        raise _failure(path, error.strerror or str(error)) from None
    finally:
        if not in_place:
            with contextlib.suppress(OSError):
                os.remove(draft)


def _failure(path: str, reason: str) -> MastermindError:
    return MastermindError(_("Cannot write {}: {}.").format(quoted(path, 200), reason))
