"""Checking the system before Qt is loaded, as Qt would abort the process."""

import sys

from mastermind.app.navigator import Navigator
from mastermind.errors import MastermindError
from mastermind.gui.system_libraries import explain, missing_libraries
from mastermind.i18n import _


def run_window(platforms: list[str], navigator: Navigator) -> int:
    """Open the window on the first of Qt's `platforms` that works, and return the exit status."""
    if missing := missing_libraries(x11=platforms[0] == "xcb"):
        print(explain(missing), file=sys.stderr)  # In one line, as it holds a command to copy.
        return 2
    try:
        from mastermind.gui.application import run
    except ImportError as error:
        raise MastermindError(_("The window cannot load Qt: {}.").format(error)) from None
    return run(platforms, navigator)
