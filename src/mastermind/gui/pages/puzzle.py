"""A puzzle: its rows are given, and the player finds the code."""

from PySide6.QtWidgets import QComboBox

from mastermind.app.puzzles.puzzling import Puzzling
from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.gui.host import Host
from mastermind.gui.pages.guessing import GuessingPage
from mastermind.gui.widgets import controls
from mastermind.i18n import _
from mastermind.storage.record import Record


class PuzzlePage(GuessingPage):
    def __init__(self, host: Host, puzzling: Puzzling) -> None:
        super().__init__(host, puzzling)
        self.puzzling = puzzling
        self.letters["r"] = self.send(puzzling.next)
        self.kind, self.level = QComboBox(), QComboBox()
        boxes = (self.kind, self.level)
        names = (_(labels.KIND), _(labels.LEVEL))
        for box, name, choices in zip(boxes, names, wording.puzzle_choices(), strict=True):
            box.setAccessibleName(name)
            for value, title in choices:
                box.addItem(title, value)
            box.activated.connect(self._choose)
        self.panel.insertLayout(self.panel.indexOf(self.notice), controls.row(*boxes))
        self._false_rows = [
            controls.button(str(number), self.send(puzzling.name_row, number))
            for number in range(1, len(self.shown.rows) + 1)
        ]
        for button in self._false_rows:
            button.setAccessibleName(_(labels.ROW).format(button.text()))
            button.setMinimumWidth(24)
        self.panel.insertLayout(self.panel.indexOf(self.answers), controls.row(*self._false_rows))
        self.lay_out(
            (
                controls.button(_(labels.BACK), host.game_asked.emit),
                self.button("hint", _(labels.HINT), self.send(puzzling.hint)),
                self.button("share", _(labels.SHARE), lambda: self.copy(puzzling.summary())),
                self.button("next", _(labels.NEXT), self.letters["r"]),
            )
        )

    def share(self, record: Record) -> None:
        self.press("share")

    def _choose(self) -> None:
        self.display(self.puzzling.choose(self.kind.currentData(), self.level.currentData()))
        self.view.setFocus()

    def display(self, screen: Screen) -> None:
        if self.fits(screen):
            super().display(screen)
        else:
            self.host.puzzle_changed.emit()

    def draw(self, before: Screen, screen: Screen) -> None:
        super().draw(before, screen)
        self.notice.setText(" ".join(screen.notice))
        self.kind.setCurrentIndex(self.kind.findData(self.puzzling.wish.kind))
        self.level.setCurrentIndex(self.puzzling.wish.level or 0)
        for button in self._false_rows:
            button.setVisible("name_row" in screen.actions)
        if "name_row" in screen.actions and "name_row" not in before.actions:
            controls.announce(self.view, self.notice.text())
            self._false_rows[0].setFocus()
