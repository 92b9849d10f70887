"""The buttons of the actions that stand in one place."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from mastermind.app import actions
from mastermind.gui.widgets import controls


class ActionRow(QWidget):
    """`choose` is given the name of the action whose button is pressed."""

    def __init__(self, choose: Callable[[str], object], as_links: bool = False) -> None:
        super().__init__()
        self._choose, self._as_links = choose, as_links
        self._names: Sequence[str] = ()
        self.buttons: dict[str, QPushButton] = {}
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        if as_links:
            self._layout.addStretch()

    def display(self, names: Sequence[str], main: str = "") -> None:
        """Show the buttons of just these actions, and let that of `main` stand out."""
        if names != self._names:
            self._names = names
            for name, button in self.buttons.items():
                button.setVisible(name in names)
            for index, name in enumerate(names):
                self._layout.insertWidget(index, self._button(name))
            for one, other in pairwise(names):
                self.setTabOrder(self.buttons[one], self.buttons[other])
        for name in () if self._as_links else names:
            controls.restyle(self.buttons[name], "primary" if name == main else "")
        self.setVisible(bool(names))

    def _button(self, name: str) -> QPushButton:
        if name not in self.buttons:
            make = controls.link if self._as_links else controls.button
            self.buttons[name] = make(actions.label(name), partial(self._choose, name))
            self.buttons[name].setParent(self)
            self.buttons[name].show()
        return self.buttons[name]
