"""Statistics, and the list of past games."""

from collections.abc import Callable
from functools import partial

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from mastermind.app import actions
from mastermind.app.jobs import Job
from mastermind.app.past.entries import PAGE, HistoryEntry
from mastermind.app.past.history import History
from mastermind.app.past.statistics import Group, Statistics
from mastermind.app.text import labels, statistics
from mastermind.gui.dialogs import transfer
from mastermind.gui.dialogs.calendar import CalendarTab
from mastermind.gui.host import Host
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.charts import BarChart
from mastermind.i18n import _

_CENTER = Qt.AlignmentFlag.AlignCenter


def dialog_for(host: Host, part: str) -> QDialog:
    """Make the dialog of the action "statistics", "history", "calendar", "export" or "import"."""
    history = History(host.navigator.context.autosave)
    if part in ("export", "import"):
        return transfer.file_dialog(host, history, part == "export")
    return HistoryDialog(host, history, part)


def _figures(figures: list[tuple[str, str]], scale: float) -> QtWidgets.QGridLayout:
    """Values side by side, each above its name."""
    grid = QtWidgets.QGridLayout()
    grid.setVerticalSpacing(0)
    for column, (name, value) in enumerate(figures):
        grid.setColumnStretch(column, 1)
        grid.addWidget(controls.label(value, scale=scale, wraps=False), 0, column, _CENTER)
        grid.addWidget(controls.label(name, "muted", wraps=False), 1, column, _CENTER)
    return grid


def _table(name: str) -> QtWidgets.QTreeWidget:
    table = QtWidgets.QTreeWidget()
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setAccessibleName(name)
    return table


def _group_page(group: Group) -> QWidget:
    mark = (group.perfect_guesses, _(labels.PERFECT_PLAY)) if group.perfect_guesses else None
    guesses = BarChart(_(labels.GUESSES_NEEDED), 6, statistics.guesses_needed(group.totals), mark)
    accusations = BarChart(_(labels.ACCUSATIONS), 5, statistics.accusations(group.totals))
    totals = _figures(statistics.totals(group.totals), 1.8)
    averages = _figures(statistics.guesses(group), 1.25)
    page = QWidget()
    layout = controls.column(page, totals, guesses, averages, accusations)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setStretchFactor(guesses, 3)
    layout.setStretchFactor(accusations, 2)
    return page


class StatisticsTab(QWidget):
    """The totals, and the charts of one group of games at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.overall = controls.label(_("Thinking…"), "muted")
        self._layout = controls.column(self, self.overall)

    def display(self, found: Statistics) -> None:
        """Show the statistics, once they are counted."""
        if not found.groups:
            text = _("No game counts yet. Those with --secret, --seed or --show-code never do.")
            self.overall.setText(text)
            self.overall.setAlignment(_CENTER)
            return
        self.overall.setText(statistics.overall(found))
        choice, pages = QtWidgets.QComboBox(), QtWidgets.QStackedWidget()
        choice.setAccessibleName(_(labels.BOARD_AND_RULES))
        for group in found.groups:
            choice.addItem(statistics.title(group))
            pages.addWidget(_group_page(group))
        choice.currentIndexChanged.connect(pages.setCurrentIndex)
        controls.add(self._layout, choice, pages)
        self._layout.setStretchFactor(pages, 1)


class ProgressTab(QWidget):
    """The streak, the skill in the latest games, and the techniques."""

    def display(self, found: Statistics) -> None:
        """Show the progress, once the latest games are reviewed."""
        trend = BarChart(_(labels.SKILL_TREND), 7, statistics.skills(found))
        techniques = _table(_(labels.TECHNIQUES))
        techniques.setHeaderLabels([_(labels.TECHNIQUES), ""])
        for each in statistics.techniques(found.puzzles):
            QtWidgets.QTreeWidgetItem(techniques, each)
        techniques.setColumnWidth(0, 500)
        standing = _figures(statistics.standing(found), 1.8)
        levels = _figures(statistics.levels(found.puzzles), 1.25)
        controls.column(self, standing, trend, levels, techniques)


class HistoryTab(QWidget):
    """The list of games. Enter opens a finished game's review, and takes up any other entry."""

    def __init__(self, load_older: Callable[[], None], send: Callable[..., None]) -> None:
        super().__init__()
        self.past: list[HistoryEntry] = []
        self._send = send
        self.games = _table(_(labels.PAST_GAMES))
        self.games.setHeaderHidden(True)
        self.games.itemActivated.connect(self._open)
        self.games.currentItemChanged.connect(self._enable_buttons)
        self.complaint = controls.label(style="bad")
        self.older = controls.button(_(labels.OLDER_GAMES), load_older)
        self._resuming = controls.button(actions.label("take_up_reviewed"), self._take_up)
        self._reviewing = controls.button(actions.label("review"), self._review)
        self._enable_buttons()
        buttons = controls.row(self.older, self.complaint, None, self._resuming, self._reviewing)
        controls.column(self, self.games, buttons)

    def add(self, page: list[HistoryEntry]) -> None:
        """Add older entries below those that are listed."""
        items = [QtWidgets.QTreeWidgetItem(list(entry.columns.values())) for entry in page]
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

    @property
    def _chosen(self) -> HistoryEntry:
        return self.past[self.games.currentIndex().row()]

    def _enable_buttons(self) -> None:
        self._reviewing.setEnabled(bool(self.past) and self._chosen.has_review)
        self._resuming.setEnabled(bool(self.past) and not self._chosen.opens_in_review)

    def _open(self) -> None:
        (self._review if self._chosen.opens_in_review else self._take_up)()

    def _review(self) -> None:
        self._send("review_game", self._chosen.key)

    def _take_up(self) -> None:
        self._send("take_up", self._chosen.screen, self._chosen.key)


class HistoryDialog(QDialog):
    """The four tabs about past games, opened on the one called `part`."""

    def __init__(self, host: Host, history: History, part: str) -> None:
        super().__init__(host)
        self.setWindowTitle(_("Statistics and history"))

        def close_and_send(command: str, *arguments: object) -> None:
            self.accept()
            host.send(command, *arguments)

        def run(job: Job) -> None:
            self.finished.connect(job.stop)
            host.runner.run(job)

        def load_older() -> None:
            self.history.older.hide()
            work = partial(history.page, len(self.history.past))
            run(Job(work, self.history.add, self.history.complaint.setText))

        def load_month(back: int) -> None:
            run(
                Job(
                    partial(history.month, back), self.calendar.display, self.calendar.title.setText
                )
            )

        self.statistics, self.progress = StatisticsTab(), ProgressTab()
        self.history = HistoryTab(load_older, close_and_send)
        self.calendar = CalendarTab(load_month, partial(close_and_send, "daily"))
        tabs = QtWidgets.QTabWidget()
        tabs.addTab(self.statistics, _(actions.ACTIONS["statistics"].label))
        tabs.addTab(self.progress, _(labels.PROGRESS))
        tabs.addTab(self.history, _(actions.ACTIONS["history"].label))
        tabs.addTab(self.calendar, _(actions.ACTIONS["calendar"].label))
        tabs.setCurrentWidget(
            {"history": self.history, "calendar": self.calendar}.get(part, self.statistics)
        )
        controls.column(
            self, tabs, controls.row(None, controls.button(_(labels.CLOSE), self.accept))
        )
        room = self.screen().availableSize() - controls.FRAME
        self.setMinimumSize(QSize(880, 610).boundedTo(room))
        if part == "history":
            self.history.games.setFocus()
        load_older()
        load_month(0)
        complain = self.statistics.overall.setText
        run(Job(history.statistics, self.statistics.display, complain))
        run(Job(history.statistics_with_trend, self.progress.display, complain))
