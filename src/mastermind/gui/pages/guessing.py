"""What a game and a puzzle share: the player enters codes, takes notes and gets hints."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton

from mastermind.app.guessing import Guessing
from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.gui.board import keys
from mastermind.gui.dialogs import prompts
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.confetti import Confetti
from mastermind.gui.widgets.notes_pad import NotesPad
from mastermind.i18n import _
from mastermind.notation import color_of


class GuessingPage(BoardPage):
    def __init__(self, host: Host, guessing: Guessing) -> None:
        super().__init__(host, guessing)
        self._guessing = guessing
        self.notes: NotesPad | None = None
        self._shows_notes = False
        actions = {"h": "hint", "w": "why", "n": "note"}
        self.letters = {letter: partial(self.press, action) for letter, action in actions.items()}
        self.editor.submitted.connect(self.check)

    def lay_out(self, moves: Sequence[QPushButton], offers: Sequence[QPushButton] = ()) -> None:
        """The last of the `moves` starts anew. The `offers` stand while there are no rows."""
        self._moves, self._offers = moves, offers
        self._aids = (
            self.link("why", _(labels.WHY), self.send(self._guessing.why)),
            self.link("note", _(labels.NOTES), self.switch_notes),
            self.link("give_up", _(labels.GIVE_UP), self.give_up),
        )
        check = self.button("guess", _(labels.CHECK), self.check, primary=True)
        editing = [
            (wording.color_keys(self.board), _(labels.PLACE_PEG)),
            (_("Space"), _("next hole")),
            (_(labels.ENTER), _(labels.CHECK_ROW)),
            (_(labels.BACKSPACE), _(labels.REMOVE_PEG)),
            (self._key("D", "Ctrl+D"), _(labels.REPEAT_ROW)),
            (self._key("F", "Ctrl+F"), _(labels.FILL_HOLES)),
            (self._key("H", keys.HINT_SHORTCUT), _(labels.GET_HINT)),
        ]
        always = [
            (self._key("R", "Ctrl+R"), _(labels.RESTART)),
            (self._key("", "Ctrl+N"), _("new game")),
            ("F1", _("how to play")),
        ]
        self._legends = (controls.key_legend(editing + always), controls.key_legend(always))
        links = controls.row(*offers, *self._aids, None)
        self.panel.insertLayout(self.panel.indexOf(self.warning), links)
        controls.add(
            self.panel, controls.row(self.entry, check), controls.row(*moves), *self._legends
        )

    def _key(self, letter: str, shortcut: str) -> str:
        """A command's letter, or its shortcut where the letter is a colour's symbol."""
        if letter and color_of(self.board, letter) is None:
            return letter
        return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)

    def check(self) -> None:
        self.display(self._guessing.guess(self.draft.text))

    def give_up(self) -> None:
        question = _(labels.GIVE_UP_QUESTION)
        prompts.confirm(self, question, _(labels.GIVE_UP), self.send(self._guessing.give_up))

    def switch_notes(self) -> None:
        self._shows_notes = not self._shows_notes
        if not self.notes:
            self.notes = NotesPad(self._guessing, self.display)
            self.panel.insertWidget(self.panel.indexOf(self.answers) + 1, self.notes)
        self.refresh()

    def draw(self, before: Screen, screen: Screen) -> None:
        over = bool(screen.ending)
        example = _("Type a guess, such as {}").format(wording.example_guess(self.board))
        self.entry.setPlaceholderText(example if self.takes_input() else "")
        for button in (*self._moves, *self._offers):
            button.setVisible(button.isEnabled())
        for link in self._aids:
            link.setVisible(link.isEnabled() and bool(screen.rows))
        controls.restyle(self._moves[-1], "primary" if over else "")
        is_noting = self._shows_notes and bool(screen.marks)
        for legend, is_its_turn in zip(self._legends, (not over, over), strict=True):
            legend.setVisible(is_its_turn and not (is_noting or screen.reasons))
        if self.notes:
            self.notes.setVisible(is_noting)
            self.notes.display(screen)
        for color, hole in enumerate(self.view.palette_holes):
            hole.crossed = bool(screen.marks and screen.marks[0][color])
            hole.update()
        if screen.held:
            self.draft.start_with(screen.held, afresh=screen.turn != before.turn)
        if screen.suggestion and screen.suggestion != before.suggestion:
            self.draft.hold(screen.suggestion)
        if screen.game_number == before.game_number and screen.ending != before.ending:
            controls.announce(self.view, screen.ending)
            self.view.setFocus()
            if screen.earned:
                Confetti(self.view, self.board)
