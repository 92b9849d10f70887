"""The ordinary widgets, as this window wants them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from mastermind.app.screen import Text
from mastermind.i18n import _

FRAME = QSize(16, 48)
"""The room to leave for a window's border and title bar."""


def label(text: str = "", style: str = "", scale: float = 1) -> QLabel:
    """A wrapping label that never takes its text for markup. A larger one is bold."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(True)
    widget.setObjectName(style)
    if scale != 1:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(scale > 1)
        widget.setFont(font)
    return widget


def show_text(widget: QLabel, text: Text) -> None:
    widget.setText(text.text)
    restyle(widget, text.tone)


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def button(text: str, action: Callable[[], object], primary: bool = False) -> QPushButton:
    widget = QPushButton(text)
    widget.setObjectName("primary" if primary else "")
    # A click must not take the focus, or the next Space or Enter would press the button again.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: action())
    return widget


def ok_and_cancel(dialog: QDialog, text: str, action: Callable[[], None]) -> QHBoxLayout:
    ok = button(text, action, primary=True)
    layout = side_by_side(button(_("Cancel"), dialog.reject), ok)
    layout.insertStretch(0)
    ok.setParent(dialog)
    ok.setDefault(True)
    return layout


def menu_item(
    menu: QMenu, text: str, action: Callable[[], object], keys: str = "", on: bool | None = None
) -> QAction:
    """With `on`, it has a tick box."""
    item = menu.addAction(text)
    item.setShortcut(keys)
    item.setCheckable(on is not None)
    item.setChecked(bool(on))
    item.triggered.connect(lambda: action())
    return item


def text_box(name: str) -> QLineEdit:
    box = QLineEdit()
    box.setObjectName("entry")
    box.setAccessibleName(name)
    return box


def shortcut(parent: QWidget, keys: str, action: Callable[[], object]) -> QShortcut:
    return QShortcut(QKeySequence(keys), parent, action)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def key_legend(keys: Sequence[tuple[str, str]]) -> QWidget:
    """Keys and what they do, in two columns."""
    legend = QWidget()
    grid = QGridLayout(legend)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    grid.setColumnStretch(3, 1)
    for index, (key, meaning) in enumerate(keys):
        line, column = index // 2, index % 2 * 2
        name, explanation = label(key), label(meaning, "muted")
        name.setWordWrap(False)
        explanation.setWordWrap(False)
        grid.addWidget(name, line, column, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(explanation, line, column + 1)
    return legend


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, if one is running."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.adjustSize()
    # Qt sizes a window as if its wrapping labels needed no more lines than it can spare.
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
