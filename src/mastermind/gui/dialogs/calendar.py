"""The daily games of a month, each a button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from mastermind.app.play.dailies import Day, Month
from mastermind.app.text import labels
from mastermind.gui.widgets import controls
from mastermind.i18n import _

_CENTER = Qt.AlignmentFlag.AlignCenter


class CalendarTab(QWidget):
    """A month of buttons. `load` gets the months to go back, and is to have `display` called."""

    def __init__(self, load: Callable[[int], None], play: Callable[[str], None]) -> None:
        super().__init__()
        self._load, self._play, self._back = load, play, 0
        self.title = controls.label(scale=1.4)
        self.title.setAlignment(_CENTER)
        self._later = controls.button(_(labels.LATER), partial(self._turn, -1), repeats=True)
        heading = controls.row(
            controls.button(_(labels.EARLIER), partial(self._turn, 1), repeats=True),
            self.title,
            self._later,
        )
        heading.setStretch(1, 1)
        self._days = QWidget()
        self._layout = controls.column(self, heading, self._days)

    def _turn(self, months: int) -> None:
        self._back = max(0, self._back + months)
        self._load(self._back)

    def display(self, month: Month) -> None:
        """Show a month."""
        self.title.setText(month.title)
        self._later.setEnabled(self._back > 0)
        self._days.deleteLater()
        self._days = QWidget()
        self._layout.addWidget(self._days, 1)
        grid = QGridLayout(self._days)
        for column, name in enumerate(month.weekdays):
            grid.addWidget(controls.label(name, "muted"), 0, column, _CENTER)
            grid.setColumnStretch(column, 1)
        for line, week in enumerate(month.weeks, 1):
            grid.setRowStretch(line, 1)
            for column, day in enumerate(week):
                if day:
                    grid.addWidget(self._button(day), line, column)

    def _button(self, day: Day) -> QPushButton:
        text = f"{day.number}\n{day.mark}"
        button = controls.button(text, partial(self._play, day.date))
        button.setObjectName("primary" if day.is_today else day.state)
        button.setAccessibleName(day.in_words)
        button.setEnabled(day.state != "future")
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return button
