"""Choosing the board, the rows and the opponent."""

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtWidgets import QWidget

from mastermind.app.play.setup import OPPONENTS, Setup, presets, takes_secret, ways
from mastermind.app.screen import Text
from mastermind.app.text import labels, wording
from mastermind.app.text.answers import way_notice, way_title
from mastermind.codes import MAX_COLORS, MAX_PEGS, Board, make_board, symbols_of
from mastermind.errors import MastermindError
from mastermind.game import DEFAULT_ROWS, MAX_ROWS
from mastermind.gui.widgets import controls
from mastermind.i18n import _

_Start = Callable[[Setup], None]


class NewGameDialog(QtWidgets.QDialog):
    """`board_only` is for a game in which the computer guesses, so that there is no opponent."""

    def __init__(
        self, parent: QWidget, setup: Setup, start: _Start, board_only: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_(labels.NEW_GAME))
        self._start, self._presets = start, presets()
        self._symbols = symbols_of(setup.board)
        self._symbol_count = setup.board.colors - setup.board.blanks
        self.preset, self.opponent = QtWidgets.QComboBox(), QtWidgets.QComboBox()
        self.preset.addItems([*self._presets, _(labels.CUSTOM)])
        for name in OPPONENTS:
            self.opponent.addItem(wording.rules_title(name), name)
        self.opponent.setCurrentText(wording.rules_title("honest" if board_only else setup.rules))
        self.way = QtWidgets.QComboBox()
        for name in ways(has_opponent=not board_only):
            self.way.addItem(way_title(name), name)
        self.way.setCurrentText(way_title(setup.board.answers.name))
        self.pegs = QtWidgets.QSpinBox(minimum=2, maximum=MAX_PEGS)
        self.colors = QtWidgets.QSpinBox(minimum=2, maximum=MAX_COLORS)
        self.rows = QtWidgets.QSpinBox(minimum=1, maximum=MAX_ROWS, value=setup.max_rows)
        self.no_repeats = QtWidgets.QCheckBox(_(labels.NO_REPEATS))
        self.blanks = QtWidgets.QCheckBox(_(labels.BLANKS))
        self.friend = QtWidgets.QCheckBox(_(labels.FRIEND))
        self.remark = controls.label(style="muted")
        self.remark.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
        self.friend.setChecked(setup.friend)
        self._lay_out(board_only)

        self._show(setup.board)
        self.preset.activated.connect(self._choose_preset)
        numbers = (self.pegs.valueChanged, self.colors.valueChanged)
        switches = (self.no_repeats.toggled, self.blanks.toggled, self.opponent.currentIndexChanged)
        for signal in (*numbers, *switches, self.way.currentIndexChanged):
            signal.connect(self._review)
        self._review()

    def _lay_out(self, board_only: bool) -> None:
        form = QtWidgets.QFormLayout()
        form.setSpacing(9)
        form.addRow(_(labels.BOARD), self.preset)
        form.addRow(_(labels.PEGS), self.pegs)
        form.addRow(_(labels.COLORS), self.colors)
        form.addRow("", self.no_repeats)
        form.addRow("", self.blanks)
        form.addRow(_(labels.WAY), self.way)
        form.addRow(_(labels.ROWS), self.rows)
        form.addRow(_(labels.OPPONENT), self.opponent)
        form.addRow("", self.friend)
        form.setRowVisible(self.opponent, not board_only)
        form.setRowVisible(self.friend, not board_only)
        buttons = controls.start_and_cancel(self, self._submit)
        controls.column(self, form, self.remark, buttons).setContentsMargins(20, 18, 20, 16)
        self.preset.setFocus()

    def _show(self, board: Board) -> None:
        self.pegs.setValue(board.pegs)
        self.colors.setValue(board.colors - board.blanks)
        self.no_repeats.setChecked(not board.repeats)
        self.blanks.setChecked(board.blanks)

    def _choose_preset(self) -> None:
        if board := self._presets.get(self.preset.currentText()):
            self._show(board)
            self.rows.setValue(DEFAULT_ROWS)

    def _review(self) -> Board | None:
        """Bring the dialog in line with the choices, and return their board if there is one."""
        rules, colors = self.opponent.currentData(), self.colors.value()
        self.friend.setEnabled(takes_secret(rules))
        symbols = self._symbols if self._symbol_count == colors else ""
        repeats, blanks = not self.no_repeats.isChecked(), self.blanks.isChecked()
        shapes = [board[:3] for board in self._presets.values()]
        shape = (self.pegs.value(), colors, repeats)
        is_preset = shape in shapes and not blanks
        self.preset.setCurrentIndex(shapes.index(shape) if is_preset else len(shapes))
        try:
            board = make_board(*shape, blanks, symbols, answers=self.way.currentData())
        except MastermindError as error:
            controls.show_text(self.remark, Text(str(error), "bad"))
            return None
        notices = f"{way_notice(board.answers.name)} {wording.notice(rules)}"
        controls.show_text(self.remark, Text(notices.strip(), "muted"))
        return board

    def _submit(self) -> None:
        if board := self._review():
            self.accept()
            friend = self.friend.isEnabled() and self.friend.isChecked()
            self._start(Setup(board, self.opponent.currentData(), self.rows.value(), friend))
