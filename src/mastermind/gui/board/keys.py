"""What a key means, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from mastermind.codes import Board
from mastermind.notation import color_of

_NAMED: dict[int, str] = {
    Qt.Key.Key_Return: "enter",
    Qt.Key.Key_Enter: "enter",
    Qt.Key.Key_Escape: "escape",
}

# What each key has on a US keyboard, by its code: macOS's own, or the scan code of a PC, to which
# X11 and Wayland add 8.
_MAC_KEYS = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"
_PC_KEYS = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm"
_US_KEYS = {"darwin": _MAC_KEYS, "win32": _PC_KEYS}.get(sys.platform, 8 * " " + _PC_KEYS)


def on_us_keyboard(event: QKeyEvent) -> str:
    """Return what the pressed key has on a US keyboard."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return _US_KEYS[code : code + 1]


def is_foreign(event: QKeyEvent) -> bool:
    """Return whether a letter key gave a letter that is not Latin."""
    return 0x7F < event.key() <= sys.maxunicode and on_us_keyboard(event).isalpha()


def character(event: QKeyEvent, board: Board) -> str:
    """Return a key's character: a digit for the number row, and a Latin letter for any other."""
    text, us = event.text().lower(), on_us_keyboard(event)
    if us.isdigit() and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        return text if color_of(board, us) is None and color_of(board, text) is not None else us
    return us if is_foreign(event) and color_of(board, text) is None else text


def name(event: QKeyEvent, board: Board) -> str:
    """Return a key as the table of actions names it."""
    return _NAMED.get(event.key()) or character(event, board)


def on_this_system(shortcut: str) -> str:
    """Return a shortcut that is free here. Qt calls Command Ctrl, and Command+H hides a program."""
    return "Meta+H" if (shortcut, sys.platform) == ("Ctrl+H", "darwin") else shortcut


def as_shown(keys: str) -> str:
    """Return the keys of a legend, with a shortcut spelled as this system spells it."""
    native = QKeySequence.SequenceFormat.NativeText
    return QKeySequence(on_this_system(keys)).toString(native) if "Ctrl" in keys else keys
