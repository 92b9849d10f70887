"""The ordinary widgets, as this window wants them."""

from collections.abc import Callable, Sequence

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QLayout, QLineEdit, QPushButton, QWidget

from mastermind.app.screen import Text
from mastermind.app.text import labels
from mastermind.i18n import _

_Action = Callable[[], object]
_Item = QWidget | QLayout | None
FRAME = QSize(16, 48)
"""The room to leave for a window's border and title bar."""


def label(text: str = "", style: str = "", scale: float = 1, wraps: bool = True) -> QLabel:
    """Make a label that never takes its text for markup. A larger one is bold."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    widget.setObjectName(style)
    if scale > 1:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(True)
        widget.setFont(font)
    return widget


def show_text(widget: QLabel, text: Text) -> None:
    """Put a text on a label, in the colour of its tone."""
    widget.setText(text.text)
    restyle(widget, text.tone)


def restyle(widget: QWidget, style: str) -> None:
    """Give a widget the look that the style sheet has under that name."""
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.setStyleSheet(f"/* {style} */")  # Only a new sheet makes Qt look at the name again.


class _OnceButton(QPushButton):
    def mouseDoubleClickEvent(self, event: QtGui.QMouseEvent) -> None:
        """Ignore the second click, which was meant for the screen that the first has changed."""


def button(text: str, action: _Action, primary: bool = False, repeats: bool = False) -> QPushButton:
    """Make a button. Unless it `repeats`, a double click presses it only once."""
    widget = (QPushButton if repeats else _OnceButton)(text, autoDefault=False)
    widget.setObjectName("primary" if primary else "")
    # A click must not take the focus, or the next Space or Enter would press the button again.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: action())
    return widget


def link(text: str, action: _Action) -> QPushButton:
    """Make a button that looks like a link."""
    widget = button(text, action)
    widget.setObjectName("link")
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def start_and_cancel(dialog: QDialog, action: _Action, text: str = "") -> QtWidgets.QBoxLayout:
    """Make a dialog's row of Cancel and its default button."""
    start = button(text or _(labels.START), action, primary=True)
    start.setParent(dialog)
    start.setDefault(True)
    return row(None, button(_(labels.CANCEL), dialog.reject), start)


def text_box(name: str, box: QLineEdit | None = None) -> QLineEdit:
    """Make a box for one line, with a name for screen readers."""
    box = box or QLineEdit()
    box.setObjectName("entry")
    box.setAccessibleName(name)
    return box


def add(layout: QtWidgets.QBoxLayout, *items: _Item) -> QtWidgets.QBoxLayout:
    """Add widgets and layouts in turn; None is a gap that takes the spare room."""
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: _Item) -> QtWidgets.QBoxLayout:
    """Lay items out side by side."""
    return add(QHBoxLayout(), *items)


def column(parent: QWidget, *items: _Item) -> QtWidgets.QBoxLayout:
    """Lay items out in `parent`, one below the other."""
    return add(QtWidgets.QVBoxLayout(parent), *items)


class KeyLegend(QWidget):
    """Keys and what they do, in two columns. On a low screen it gives its room to the game."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[tuple[str, str]] = ()
        if self.screen().availableSize().height() < 40 * self.fontMetrics().lineSpacing():
            self.setMaximumHeight(0)
        self._grid = QtWidgets.QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(3, 1)

    def display(self, keys: Sequence[tuple[str, str]]) -> None:
        """List just these keys."""
        if keys == self._keys:
            return
        self._keys = keys
        for old in self.findChildren(QLabel):
            old.setParent(None)
        for index, (key, meaning) in enumerate(keys):
            line, left = index // 2, index % 2 * 2
            for column, widget in enumerate(
                (label(key, wraps=False), label(meaning, "muted", wraps=False))
            ):
                alignment = Qt.AlignmentFlag.AlignLeft if column else Qt.AlignmentFlag.AlignRight
                self._grid.addWidget(widget, line, left + column, alignment)
                widget.show()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, if one is running."""
    if text and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its window, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.adjustSize()
    # Qt sizes a window as if its wrapping labels needed no more lines than it can spare.
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
