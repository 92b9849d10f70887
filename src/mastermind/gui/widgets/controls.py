"""The ordinary widgets, as this window wants them."""

from collections.abc import Callable, Sequence

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)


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


def text_box(name: str) -> QLineEdit:
    box = QLineEdit()
    box.setObjectName("entry")
    box.setAccessibleName(name)
    return box


def shortcut(parent: QWidget, keys: str, action: Callable[[], object]) -> QtGui.QShortcut:
    return QtGui.QShortcut(QtGui.QKeySequence(keys), parent, action)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def key_legend(keys: Sequence[tuple[str, str]]) -> QGridLayout:
    """Keys and what they do, in two columns."""
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    grid.setColumnStretch(3, 1)
    for index, (key, meaning) in enumerate(keys):
        line, column = index // 2, index % 2 * 2
        grid.addWidget(QLabel(key), line, column, Qt.AlignmentFlag.AlignRight)
        explanation = QLabel(meaning)
        explanation.setObjectName("muted")
        grid.addWidget(explanation, line, column + 1)
    return grid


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


def tell(parent: QWidget, title: str, text: str, detail: str = "") -> QDialog:
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setIconPixmap(parent.windowIcon().pixmap(56))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    if detail:
        box.setInformativeText(detail)
        box.setStyleSheet("#qt_msgbox_label { font-size: 14pt; font-weight: bold; }")
    open_dialog(box)
    return box
