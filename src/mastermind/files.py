"""Writing a user's file so that a failure leaves the old one whole."""

import contextlib
import json
import os

from mastermind.errors import MastermindError, quoted
from mastermind.i18n import _


def check_writable(path: str) -> None:
    """Refuse a path before a long job, and not after it."""
    folder = os.path.dirname(path) or "."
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
    check_writable(path)
    # A pipe or a device such as /dev/stdout cannot be replaced, only written to.
    in_place = os.path.exists(path) and not os.path.isfile(path)
    target = path if in_place else os.path.realpath(path)
    draft = target if in_place else f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "w", encoding="utf-8") as file:
            file.write(json.dumps(value, ensure_ascii=False) + "\n")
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
