"""Statistics, and the list of past games."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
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

from mastermind.app.history import PAGE, History, PastGame
from mastermind.app.jobs import Job
from mastermind.app.statistics import Group, Statistics
from mastermind.app.text import statistics
from mastermind.gui.job_runner import JobRunner
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.charts import BarChart
from mastermind.i18n import _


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
        self._groups: list[Group] = []
        self.overall = controls.label(_("Thinking…"), "muted")
        self.choice = QComboBox()
        self.choice.setAccessibleName(_("Board and rules"))
        self.choice.currentIndexChanged.connect(self._show_group)
        self.totals, self.guesses = _Figures(4, 1.8), _Figures(3, 1.25)
        self.guess_chart = BarChart(_("Guesses needed"), lines=6)
        self.accusation_chart = BarChart(_("Accusations"), lines=5)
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

    def display(self, found: Statistics) -> None:
        self._groups = found.groups
        if not found.groups:
            self.overall.setText(
                _("No game counts yet. Those with --secret, --seed or --show-code never do.")
            )
            self.overall.setAlignment(Qt.AlignmentFlag.AlignCenter)
            return
        totals = statistics.in_a_line(statistics.totals(found.unassisted))
        self.overall.setText(_("All games without help") + f" · {totals}")
        self.choice.addItems([statistics.title(group) for group in found.groups])
        for widget in self._details:
            widget.show()

    def _show_group(self, index: int) -> None:
        group = self._groups[index]
        self.totals.display(statistics.totals(group.tally))
        self.guesses.display(statistics.guesses(group))
        counts = group.tally.guesses + [0] * (10 - len(group.tally.guesses))
        mark = (group.perfect_guesses, _("perfect play")) if group.perfect_guesses else None
        self.guess_chart.display([(str(n), count) for n, count in enumerate(counts, 1)], mark)
        self.accusation_chart.display(statistics.accusations(group.tally))


class HistoryTab(QWidget):
    def __init__(self, load_older: Callable[[], None], review: Callable[[PastGame], None]) -> None:
        super().__init__()
        self.past: list[PastGame] = []
        self._review = review
        self.games = QTreeWidget()
        self.games.setRootIsDecorated(False)
        self.games.setAlternatingRowColors(True)
        self.games.setHeaderHidden(True)
        self.games.setAccessibleName(_("Past games"))
        self.games.itemActivated.connect(lambda: self._open())
        self.complaint = controls.label(style="bad")
        self.older = controls.button(_("Show older games"), load_older)
        layout = QVBoxLayout(self)
        layout.addWidget(self.games)
        buttons = controls.side_by_side(
            self.older, self.complaint, controls.button(_("Review"), self._open, primary=True)
        )
        buttons.setStretch(1, 1)
        layout.addLayout(buttons)

    def add(self, page: list[PastGame]) -> None:
        items = [QTreeWidgetItem(list(game.columns.values())) for game in page]
        self.past += page
        self.games.addTopLevelItems(items)
        self.older.setVisible(len(page) == PAGE)
        if page:
            self.games.setHeaderLabels(list(page[0].columns))
            self.games.setHeaderHidden(False)
            self.games.setCurrentItem(items[0])
        for column in range(self.games.columnCount()):
            self.games.resizeColumnToContents(column)
            self.games.setColumnWidth(column, self.games.columnWidth(column) + 16)

    def _open(self) -> None:
        if self.past:
            self._review(self.past[self.games.currentIndex().row()])


class HistoryDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        history: History,
        runner: JobRunner,
        review: Callable[[PastGame], None],
        tab: int,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Statistics and history"))

        def close_and_review(game: PastGame) -> None:
            self.accept()
            review(game)

        def run(job: Job) -> None:
            self.finished.connect(job.stop)
            runner.run(job)

        def load_older() -> None:
            listing = self.history
            listing.older.hide()
            work = partial(history.page, len(listing.past))
            run(Job(work, listing.add, listing.complaint.setText))

        self.statistics, self.history = StatisticsTab(), HistoryTab(load_older, close_and_review)
        tabs = QTabWidget()
        tabs.addTab(self.statistics, _("&Statistics"))
        tabs.addTab(self.history, _("&History"))
        tabs.setCurrentIndex(tab)
        layout = QVBoxLayout(self)
        layout.addWidget(tabs)
        close = controls.button(_("Close"), self.accept)
        layout.addWidget(close, alignment=Qt.AlignmentFlag.AlignRight)
        room = self.screen().availableSize() - controls.FRAME
        self.setMinimumSize(QSize(780, 610).boundedTo(room))
        if tab:
            self.history.games.setFocus()
        load_older()
        run(Job(history.statistics, self.statistics.display, self.statistics.overall.setText))
