"""One tab of the page: which activity it shows, and the requests that it can make."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from mastermind import i18n
from mastermind.app.activity import Activity
from mastermind.app.assist.assisting import Assisting
from mastermind.app.autosave import Autosave
from mastermind.app.past.history import History
from mastermind.app.play import sharing
from mastermind.app.play.dailies import Month, parse_day
from mastermind.app.play.playing import Playing
from mastermind.app.play.setup import CLASSIC, FirstGame, Setup, names_puzzle
from mastermind.app.preferences import Preferences
from mastermind.app.puzzles.puzzling import Puzzling
from mastermind.app.review.reviewing import Reviewing
from mastermind.app.screen import Screen
from mastermind.errors import MastermindError, quoted
from mastermind.game import is_playable
from mastermind.i18n import _
from mastermind.storage.record import Record
from mastermind.web import reports
from mastermind.web.view import Choice, Page, View

_FRAGMENTS = ("", "daily", "puzzle", "assist", "review")


class Session:
    """`Requests` in web/src/protocol.ts lists the methods that the page calls."""

    def __init__(self, path: str, site: str, language: str) -> None:
        """The games are stored at `path`. `language` holds until the player chooses one."""
        self._site, self._language = site, language
        self._autosave = Autosave(path)
        self._preferences, self._history = Preferences(self._autosave), History(self._autosave)
        self._speak()
        self._playing = Playing(
            self._autosave, CLASSIC, coach=self._preferences.is_on("coach"), offers_games=True
        )
        self._assisting: Assisting | None = None
        self._puzzling = Puzzling(self._autosave)
        self._page: Page = "play"
        self.activity: Activity = self._playing

    def state(self) -> dict[str, object]:
        """What goes with every reply."""
        screen, setup = self.activity.screen(), self._playing.setup
        if self._page in ("assist", "puzzle"):
            setup = setup._replace(board=screen.board)
        switches = {name: self._preferences.is_on(name) for name in ("coach", "shapes", "timer")}
        return {
            "view": View.of(self._page, screen, self._playing.record.uid, setup),
            "options": {**switches, "theme": self._preferences.theme, "language": i18n.language()},
            "wish": self._puzzling.wish[1:],
            "busy": bool(self.activity.job),
            "warnings": self._autosave.take_warnings(),
        }

    def go(self, fragment: str, game: str, choice: dict[str, Any] | None, reviewed: str) -> Screen:
        """Show what an entry of the browser's history stands for. A new one has only a fragment."""
        fragment = unquote(fragment)
        self._show("play", self._playing)
        name, _equals, value = fragment.partition("=")
        is_puzzle = name == "id" and names_puzzle(value)
        if name == "daily":
            self._go_to_day(value)
        elif game != self._playing.record.uid:
            self._go_to_game("" if is_puzzle else fragment, game, choice)
        if is_puzzle:
            return self.open_id(value)
        if fragment == "puzzle":
            self._show("puzzle", self._puzzling)
            if not (self._puzzling.id or self._puzzling.job):
                self._puzzling.resume()
        elif fragment == "assist":
            self._show("assist", self._assisting or self._break_my_code())
        elif fragment == "review":
            record = self._autosave.game(reviewed) or self._playing.record
            self._show("review", Reviewing.of_game(record, self._autosave))
        return self.activity.screen()

    def _go_to_day(self, text: str) -> None:
        try:
            day = parse_day(text) if text else self._playing.today
        except MastermindError:
            self._playing.visit(FirstGame(resume=True))
            raise
        if self._playing.record.day != day.isoformat():
            self._playing.visit(FirstGame(puzzle=day))

    def _go_to_game(self, fragment: str, game: str, choice: dict[str, Any] | None) -> None:
        refusal = ""
        if stored := self._autosave.game(game):
            self._playing.visit(FirstGame(stored=stored))
            return
        if fragment.startswith("id="):
            screen = self._playing.visit(FirstGame(puzzle=fragment.removeprefix("id=")))
            if not screen.refused:
                return
            refusal = screen.message.text
        elif fragment not in _FRAGMENTS:
            refusal = _("This link leads nowhere: {} is no part of the game.")
            refusal = refusal.format(quoted(f"#{fragment}"))
        # A drawn game is not stored before its first move, so another takes its place.
        if choice and is_playable((setup := Choice(**choice).setup()).board):
            self._playing.setup = setup
        self._playing.visit(FirstGame(resume=not choice))
        if refusal:
            raise MastermindError(refusal)

    def play(self, command: str, *arguments: object) -> Screen:
        guessing = self._puzzling if self._page == "puzzle" else self._playing
        method: Callable[..., Screen] = getattr(guessing, command)
        return method(*arguments)

    def open_id(self, text: str) -> Screen:
        guessing = self._puzzling if names_puzzle(text) else self._playing
        screen = guessing.open_id(text)
        if not screen.refused:
            self._show("play" if guessing is self._playing else "puzzle", guessing)
        return screen

    def take_up(self, game: str) -> Screen:
        return self._playing.take_up(self._autosave.game(game))

    def retry(self, row: int) -> Screen:
        return self._playing.retry(self._shown_record(), row)

    def choose_step(self, index: int | None) -> Screen:
        return self.activity.hide_reasons() if index is None else self.activity.choose_step(index)

    def assist(self, command: str, *arguments: object) -> Screen:
        method: Callable[..., Screen] = getattr(self._assisting or self._break_my_code(), command)
        return method(*arguments)

    def cancel(self) -> Screen:
        return self.activity.cancel()

    def new_game(self, choice: dict[str, Any]) -> Screen:
        setup = Choice(**choice).setup()
        if self._page == "puzzle":
            _board, kind, level = self._puzzling.wish
            return self._puzzling.choose(kind, level, setup.board)
        if self._page != "assist":
            return self._playing.reset(setup)
        self._show("assist", self._break_my_code(setup))
        return self.activity.screen()

    def set_option(self, name: str, value: bool | str) -> None:
        self._preferences.remember(name, value)
        self._speak()
        if name == "coach":
            self._playing.switch_coach(bool(value))

    def set_visible(self, visible: bool) -> None:
        self._playing.run_clock(visible and self._page == "play")
        if visible:
            self._playing.catch_up()
            self._catch_up_with_assistant()
        else:
            self._playing.save_time()  # A hidden tab may be closed without another word.

    def share(self) -> str:
        if self._page == "puzzle":
            return self._puzzling.summary(self._site)
        return sharing.summary(self._shown_record(), self._site)

    def statistics(self) -> reports.Statistics:
        return reports.statistics_of(self._history)

    def skills(self) -> list[tuple[str, int]]:
        return reports.skills(self._history)

    def month(self, back: int) -> Month:
        return self._history.month(back)

    def past_games(self, skip: int) -> reports.PastGames:
        return reports.past_games(self._history, skip)

    def export_to(self, path: str) -> str:
        return self._history.export_to(path)

    def import_from(self, path: str) -> str:
        return self._history.import_from(path)

    def _shown_record(self) -> Record:
        reviewed = self.activity.record if isinstance(self.activity, Reviewing) else None
        return reviewed or self._playing.record

    def _catch_up_with_assistant(self) -> None:
        """Go on from the rows that another tab has entered, and so do not overwrite them."""
        stored = Preferences(self._autosave)
        if stored.values and stored.assistance != self._preferences.assistance:
            self._preferences, self._assisting = stored, None
            if self._page == "assist":
                self._show("assist", self._break_my_code())

    def _speak(self) -> None:
        i18n.set_language(self._preferences.language or self._language)

    def _break_my_code(self, setup: Setup | None = None) -> Assisting:
        """Without a set-up, it goes on as it was left, or else on the board of the game."""
        like = setup or self._playing.game
        self._assisting = Assisting.break_my_code(
            self._preferences, like.board, like.max_rows, resume=not setup
        )
        return self._assisting

    def _show(self, page: Page, activity: Activity) -> None:
        self._page, self.activity = page, activity
        self._playing.run_clock(page == "play")
