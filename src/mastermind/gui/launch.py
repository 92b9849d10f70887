"""Checking the system before Qt is loaded, as Qt would abort the process."""

import sys

from mastermind.app.play.playing import Playing
from mastermind.app.preferences import Preferences
from mastermind.errors import MastermindError
from mastermind.gui.display import platforms
from mastermind.gui.system_libraries import explain, missing_libraries
from mastermind.i18n import _


def run_window(playing: Playing, preferences: Preferences, puzzle: str | None) -> int | None:
    """The exit status, or None if there is no display."""
    if not (names := platforms()):
        return None
    if missing := missing_libraries(x11=names[0] == "xcb"):
        print(explain(missing), file=sys.stderr)  # In one line, as it holds a command to copy.
        return 2
    try:
        from mastermind.gui.application import run
    except ImportError as error:
        raise MastermindError(_("The window cannot load Qt: {}.").format(error)) from None
    return run(names, playing, preferences, puzzle)
