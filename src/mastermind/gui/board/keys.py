"""What a key means, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mastermind.codes import Board
from mastermind.notation import color_of

# Qt calls the Command key Ctrl, and Command+H hides the program.
HINT_SHORTCUT = "Meta+H" if sys.platform == "darwin" else "Ctrl+H"

# What each key has on a US keyboard, by its code: macOS's own, or the scan code of a PC, to which
# X11 and Wayland add 8.
_MAC_KEYS = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"
_PC_KEYS = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm"
_US_KEYS = {"darwin": _MAC_KEYS, "win32": _PC_KEYS}.get(sys.platform, 8 * " " + _PC_KEYS)


def on_us_keyboard(event: QKeyEvent) -> str:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return _US_KEYS[code : code + 1]


def is_foreign(event: QKeyEvent) -> bool:
    return 0x7F < event.key() <= sys.maxunicode and on_us_keyboard(event).isalpha()


def character(event: QKeyEvent, board: Board) -> str:
    """The number row gives digits, as AZERTY's does not; a Russian letter gives its Latin twin."""
    text, us = event.text().lower(), on_us_keyboard(event)
    if us.isdigit() and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        return text if color_of(board, us) is None and color_of(board, text) is not None else us
    return us if is_foreign(event) and color_of(board, text) is None else text
