"""Qt's application around the main window."""

import os
import signal
import sys

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from mastermind.app.navigator import Navigator
from mastermind.errors import printable
from mastermind.gui.window import MainWindow
from mastermind.i18n import _


def run(platforms: list[str], navigator: Navigator) -> int:
    """Show the window until it is closed, and return the exit status."""
    qInstallMessageHandler(_exit_if_fatal)
    # Python would notice Ctrl-C only at the next event, and then with a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["mastermind", "-style", "fusion", "-platform", ";".join(platforms)])
    application.setApplicationName("Mastermind")
    application.setDesktopFileName("mastermind-codebreaker")
    application.setWindowIcon(QIcon(os.path.join(os.path.dirname(__file__), "icon.svg")))
    QPixmapCache.setCacheLimit(100_000)  # In kB: the case of a board on a large, sharp screen.
    window = MainWindow(navigator)
    window.show()
    return application.exec()


def _exit_if_fatal(kind: QtMsgType, _context: object, text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        reason = printable(text.split(". ")[0])
        print(_("The window cannot open: {}.").format(reason), file=sys.stderr, flush=True)
        os._exit(2)
