"""Statistics, and the list of past games."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QGridLayout,
    QTabWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mastermind.app import statistics as stats
from mastermind.app.text import wording
from mastermind.errors import MastermindError
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.charts import BarChart
from mastermind.gui.worker import Worker
from mastermind.i18n import _
from mastermind.storage.record import Record
from mastermind.storage.store import Store

_PAGE = 100


class _Figures(QWidget):
    """Values side by side, each above its name."""

    def __init__(self, count: int, scale: float) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        self._cells = [
            (controls.label(style="muted"), controls.label(scale=scale)) for _n in range(count)
        ]
        for column, cell in enumerate(self._cells):
            grid.setColumnStretch(column, 1)
            cell[0].setWordWrap(False)
            for line, label in enumerate(reversed(cell)):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                grid.addWidget(label, line, column)

    def display(self, figures: list[tuple[str, str]]) -> None:
        for cell, figure in zip(self._cells, figures, strict=True):
            for label, text in zip(cell, figure, strict=True):
                label.setText(text)


class StatisticsTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._groups: list[stats.Group] = []
        self.overall = controls.label(_("Thinking…"), "muted")
        self.choice = QComboBox()
        self.choice.setAccessibleName(_("Board and rules"))
        self.choice.currentIndexChanged.connect(self._show_group)
        self.totals, self.guesses = _Figures(4, 1.8), _Figures(3, 1.25)
        self.guess_chart = BarChart(_("Guesses needed"), lines=9)
        self.accusation_chart = BarChart(_("Accusations"), lines=7)
        self._details = (
            self.choice,
            self.totals,
            self.guess_chart,
            self.guesses,
            self.accusation_chart,
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(self.overall)
        for widget in self._details:
            layout.addWidget(widget, isinstance(widget, BarChart))
            widget.hide()

    def display(self, found: stats.Statistics) -> None:
        self._groups = found.groups
        if not found.groups:
            self.overall.setText(
                _("No game counts yet. Those with --secret, --seed or --show-code never do.")
            )
            self.overall.setAlignment(Qt.AlignmentFlag.AlignCenter)
            return
        totals = " · ".join(
            f"{name}: {value}" for name, value in stats.totals_in_words(found.unassisted)
        )
        self.overall.setText(_("All games without help") + f" · {totals}")
        self.choice.addItems([group.title for group in found.groups])
        for widget in self._details:
            widget.show()

    def _show_group(self, index: int) -> None:
        group = self._groups[index]
        self.totals.display(stats.totals_in_words(group.tally))
        self.guesses.display(stats.guesses_in_words(group))
        counts = group.tally.guesses + [0] * (10 - len(group.tally.guesses))
        mark = (group.perfect_guesses, _("perfect play")) if group.perfect_guesses else None
        self.guess_chart.display([(str(n), count) for n, count in enumerate(counts, 1)], mark)
        self.accusation_chart.display(stats.accusations_in_words(group.tally))


class HistoryTab(QWidget):
    def __init__(self, store: Store, review: Callable[[Record], None]) -> None:
        super().__init__()
        self._store, self._review = store, review
        self._records: list[Record] = []
        self.games = QTreeWidget()
        self.games.setAccessibleName(_("Past games"))
        self.games.setRootIsDecorated(False)
        self.games.setAlternatingRowColors(True)
        self.games.setHeaderLabels(
            [_("When"), _("Board"), _("Opponent"), _("Result"), _("Rows"), _("Time"), ""]
        )
        self.games.itemActivated.connect(lambda: self._open())
        self.complaint = controls.label(style="bad")
        self.older = controls.button(_("Show older games"), self._load)
        layout = QVBoxLayout(self)
        layout.addWidget(self.games)
        buttons = controls.side_by_side(
            self.older, self.complaint, controls.button(_("Review"), self._open, primary=True)
        )
        buttons.setStretch(1, 1)
        layout.addLayout(buttons)
        self._load()
        if first := self.games.topLevelItem(0):
            self.games.setCurrentItem(first)

    def _load(self) -> None:
        try:
            records = self._store.history(_PAGE, skip=len(self._records))
        except MastermindError as error:
            self.complaint.setText(str(error))
            records = []
        self._records += records
        self.games.addTopLevelItems([QTreeWidgetItem(_columns(record)) for record in records])
        self.older.setVisible(len(records) == _PAGE)
        for column in range(self.games.columnCount()):
            self.games.resizeColumnToContents(column)
            self.games.setColumnWidth(column, self.games.columnWidth(column) + 16)

    def _open(self) -> None:
        if self._records:
            self._review(self._records[self.games.currentIndex().row()])


def _columns(record: Record) -> list[str]:
    game, board = record.game, record.game.board
    remarks = (
        _("The puzzle of {}").format(record.day) if record.day else "",
        _("with help") if record.assisted else "",
        _("not counted") if game.outcome and not record.counts else "",
    )
    return [
        time.strftime("%Y-%m-%d %H:%M", time.localtime(record.updated)),
        f"{board.pegs}×{board.colors - board.blanks}",
        wording.rules_title(game.announced_rules),
        wording.outcome_title(game.outcome),
        str(len(game.rows)),
        wording.clock(record.seconds),
        ", ".join(filter(None, remarks)),
    ]


class HistoryDialog(QDialog):
    def __init__(
        self, parent: QWidget, store: Store, review: Callable[[Record], None], tab: int
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Statistics and history"))
        self.setMinimumSize(780, 610)

        def close_and_review(record: Record) -> None:
            self.accept()
            review(record)

        self.statistics, self.history = StatisticsTab(), HistoryTab(store, close_and_review)
        tabs = QTabWidget()
        tabs.addTab(self.statistics, _("&Statistics"))
        tabs.addTab(self.history, _("&History"))
        tabs.setCurrentIndex(tab)
        layout = QVBoxLayout(self)
        layout.addWidget(tabs)
        layout.addWidget(
            controls.button(_("Close"), self.accept), alignment=Qt.AlignmentFlag.AlignRight
        )
        if tab:
            self.history.games.setFocus()
        self.worker = Worker(self)
        self.worker.failed.connect(self.statistics.overall.setText)
        self.worker.run(lambda: stats.statistics(store.results()), self.statistics.display)
