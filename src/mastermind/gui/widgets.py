"""The ordinary widgets, as this window wants them."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget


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


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def key_legend(keys: Sequence[tuple[str, str]]) -> QLabel:
    """Keys and what they do, in two columns."""
    cells = [
        f"<td align=right><b>{escape(key)}</b></td><td>&nbsp;{escape(meaning)}&emsp;</td>"
        for key, meaning in keys
    ]
    lines = "".join(f"<tr>{''.join(cells[n : n + 2])}</tr>" for n in range(0, len(cells), 2))
    legend = label(style="muted", scale=0.92)
    legend.setWordWrap(False)
    legend.setTextFormat(Qt.TextFormat.RichText)
    legend.setText(f"<table cellspacing=2>{lines}</table>")
    return legend


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, if one is running."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
