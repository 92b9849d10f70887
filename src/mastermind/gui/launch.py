"""Opening the window without ever letting Qt abort the process."""

from __future__ import annotations

import builtins
import ctypes
import gc
import os
import signal
import sys
import threading
from typing import TYPE_CHECKING

from mastermind.app.preferences import Preferences
from mastermind.app.session import Session
from mastermind.errors import MastermindError, printable
from mastermind.gui.system_libraries import explain, missing_libraries, preload_qt
from mastermind.i18n import _, language

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication, QWidget


class NoDisplayError(MastermindError):
    """There is no screen to open a window on."""


def platform() -> str | None:
    """The Qt platform that will draw the window, or None if there is no display."""
    if sys.platform in ("win32", "darwin"):
        return "native"
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0]
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return chosen
    wayland = os.environ.get("WAYLAND_DISPLAY")
    socket = os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), wayland or "")
    if chosen != "xcb" and wayland and os.path.exists(socket):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def _probe_x_server() -> bool:
    """Whether the X server answers."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # The check for missing libraries has more to say about this.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open, as a server that loses its last client restarts.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _load_libraries(x11: bool) -> None:
    """Load Qt and the font list in a thread, while this one runs PySide's slow Python set-up."""
    missing: list[str] = []

    def load() -> None:
        missing.extend(missing_libraries(x11))
        preload_qt()

    # Libraries load one at a time, so PySide's set-up gets a start in which to load its own.
    import zipfile  # noqa: F401

    thread = threading.Timer(0.008, load)
    thread.start()
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    # PySide would read the source of each later import, in search of a `__feature__`.
    builtins.__import__ = plain_import
    thread.join()
    if missing:
        raise MastermindError(explain(missing))


def _translate_qt(application: QApplication) -> None:
    """Qt has texts of its own, in file dialogs and context menus."""
    from PySide6.QtCore import QLibraryInfo, QTranslator

    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)


def run_window(session: Session, preferences: Preferences, friend: bool) -> int:
    application, _window = open_window(session, preferences, friend)
    return application.exec()


def open_window(
    session: Session, preferences: Preferences, friend: bool
) -> tuple[QApplication, QWidget]:
    name = platform()
    if name is None or (name == "xcb" and not _probe_x_server()):
        raise NoDisplayError(_("There is no display, so the game runs in this terminal."))
    gc.disable()  # Loading Qt makes objects by the ten thousand, and none of them is garbage.
    try:
        _load_libraries(x11=name == "xcb")
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise MastermindError(_("The window cannot load Qt: {}.").format(error)) from None

    def on_message(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            reason = printable(text.split(". ")[0])
            print(_("The window cannot open: {}.").format(reason), file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(on_message)
    # Python would notice Ctrl-C only at the next event, and then with a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["mastermind", "-style", "fusion"])
    application.setApplicationName("Mastermind")
    application.setDesktopFileName("mastermind-codebreaker")
    if language() != "en":
        _translate_qt(application)

    from mastermind.gui.window import MainWindow

    window = MainWindow(session, preferences, friend)
    window.show()
    window.page.view.prepare_case()  # While the window manager is still placing the window.
    gc.freeze()
    gc.enable()
    return application, window
