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
    """A label that never takes its text for markup. A larger one is bold."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    widget.setObjectName(style)
    if scale > 1:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(True)
        widget.setFont(font)
    return widget


def show_text(widget: QLabel, text: Text) -> None:
    widget.setText(text.text)
    restyle(widget, text.tone)


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.setStyleSheet(f"/* {style} */")  # Only a new sheet makes Qt look at the name again.


def button(text: str, action: _Action, primary: bool = False) -> QPushButton:
    widget = QPushButton(text, autoDefault=False)
    widget.setObjectName("primary" if primary else "")
    # A click must not take the focus, or the next Space or Enter would press the button again.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: action())
    return widget


def link(text: str, action: _Action) -> QPushButton:
    """A button that keeps in the background."""
    widget = button(text, action)
    widget.setObjectName("link")
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def start_and_cancel(dialog: QDialog, action: _Action, text: str = "") -> QtWidgets.QBoxLayout:
    start = button(text or _(labels.START), action, primary=True)
    start.setParent(dialog)
    start.setDefault(True)
    return row(None, button(_(labels.CANCEL), dialog.reject), start)


def menu_item(
    menu: QtWidgets.QMenu, text: str, action: _Action, keys: str = "", on: bool | None = None
) -> QtGui.QAction:
    """With `on`, it has a tick box."""
    item = QtGui.QAction(text, menu, checkable=on is not None, checked=bool(on))
    item.setShortcut(keys)
    item.triggered.connect(lambda: action())
    menu.addAction(item)
    return item


def text_box(name: str, box: QLineEdit | None = None) -> QLineEdit:
    box = box or QLineEdit()
    box.setObjectName("entry")
    box.setAccessibleName(name)
    return box


def add(layout: QtWidgets.QBoxLayout, *items: _Item) -> QtWidgets.QBoxLayout:
    """Widgets and layouts in turn; None is a gap that takes the spare room."""
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: _Item) -> QtWidgets.QBoxLayout:
    return add(QHBoxLayout(), *items)


def column(parent: QWidget, *items: _Item) -> QtWidgets.QBoxLayout:
    return add(QtWidgets.QVBoxLayout(parent), *items)


def key_legend(keys: Sequence[tuple[str, str]]) -> QWidget:
    """Keys and what they do, in two columns. On a low screen it gives its room to the game."""
    legend = QWidget()
    if legend.screen().availableSize().height() < 40 * legend.fontMetrics().lineSpacing():
        legend.setMaximumHeight(0)
    grid = QtWidgets.QGridLayout(legend)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    grid.setColumnStretch(3, 1)
    for index, (key, meaning) in enumerate(keys):
        line, left = index // 2, index % 2 * 2
        grid.addWidget(label(key, wraps=False), line, left, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(label(meaning, "muted", wraps=False), line, left + 1)
    return legend


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, if one is running."""
    if text and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.adjustSize()
    # Qt sizes a window as if its wrapping labels needed no more lines than it can spare.
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
