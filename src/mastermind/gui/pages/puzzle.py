"""A puzzle: its rows are given, and the player finds the code."""

from functools import partial

from mastermind.app.screen import Screen
from mastermind.app.text import labels
from mastermind.gui.host import Host
from mastermind.gui.pages.guessing import GuessingPage
from mastermind.gui.widgets import controls
from mastermind.i18n import _


class Page(GuessingPage):
    """Adds a button for each row, with which the false one is named."""

    keeps_window_size = True  # Puzzles differ in their rows, and the window would jump with each.

    def __init__(self, host: Host, screen: Screen) -> None:
        super().__init__(host, screen)
        self._false_rows = [
            controls.button(str(number), partial(host.send, "name_row", number))
            for number in range(1, len(screen.rows) + 1)
        ]
        for button in self._false_rows:
            button.setAccessibleName(_(labels.ROW).format(button.text()))
            button.setMinimumWidth(24)
        self.panel.insertLayout(self.panel.indexOf(self.answers), controls.row(*self._false_rows))

    def draw(self, before: Screen, screen: Screen) -> None:
        """Show the rows' buttons once the code is found."""
        super().draw(before, screen)
        for button in self._false_rows:
            button.setVisible("name_row" in screen.actions)
        if "name_row" in screen.actions and "name_row" not in before.actions:
            controls.announce(self.view, self.notice.text())
            self._false_rows[0].setFocus()
