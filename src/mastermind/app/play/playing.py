"""A run of games against the computer."""

import time
from collections.abc import Callable
from datetime import date
from random import Random
from typing import TypeVar

from mastermind import Code, FittingCodes, Game, IllegalError, Outcome, parse_code
from mastermind.app import reasoning
from mastermind.app.activity import command, index_of
from mastermind.app.autosave import Autosave, Clock, TimedGame
from mastermind.app.guessing import Guessing
from mastermind.app.play.coach import Evidence
from mastermind.app.play.game_screen import game_screen
from mastermind.app.play.setup import FirstGame, Setup, check_playable, check_takes_secret
from mastermind.app.reasoning import Hint
from mastermind.app.screen import Screen, Text
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.logic.notes import Notes
from mastermind.notation import parse_secret
from mastermind.storage.game_id import daily_game, game_from_id
from mastermind.storage.record import Origin, Record, new_uid

_Found = TypeVar("_Found")


class Playing(Guessing):
    """With a `seed` or `show_code` the player could know the secret, so all games are practice."""

    _awaits_secret: Setup | None
    _counts: tuple[int, ...]
    _lit: tuple[int, ...]
    _suggestion: Code | None
    _warned_of: Code | None
    _hints: list[Hint] | None
    """Those that still come before the guess; None until the turn's first is asked for."""
    _told: set[str]

    def __init__(
        self,
        autosave: Autosave,
        setup: Setup,
        first: FirstGame = FirstGame(),
        *,
        coach: bool = False,
        offers_games: bool = False,
        show_code: bool = False,
        seed: int | None = None,
        clock: Clock = time,
    ) -> None:
        super().__init__()
        self.autosave, self.setup, self.coach = autosave, setup, coach
        self._show_code, self._clock = show_code, clock
        self._rng, self._offers_games = Random(seed), offers_games
        self._is_practice = show_code or seed is not None
        self._game_number = 0
        self._begin(self._first_game(first))
        self.setup = self.setup._replace(friend=setup.friend)
        if setup.friend:
            check_takes_secret(setup.rules)
            self._awaits_secret = setup

    @property
    def record(self) -> Record:
        return self._timed.record

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._clock.time())

    @command
    def guess(self, text: str) -> None:
        game = self._running_game()
        guess, view = parse_code(game.board, text), Evidence.of(game)
        row = view.ruled_out_by(guess) if self.coach else None
        if row is not None and guess not in (self._suggestion, self._warned_of):
            self._warned_of, self._lit = guess, (row,)
            self._timed.mark_assisted()
            message = _("Row {} rules out {}. {} Enter it again to play it anyway.")
            reason = view.why_ruled_out(guess, row)
            raise IllegalError(message.format(row + 1, game.board.format(guess), reason))
        self._timed.save(game=game.play(guess), assisted=self.record.assisted or self.coach)
        self._next_turn()

    @command
    def accuse(self) -> None:
        game = self._running_game().accuse()
        self._timed.save(game=game, proved=not FittingCodes(game.board, game.rows))
        self._next_turn()

    @command
    def give_up(self) -> None:
        """End the game for good, and see the secret."""
        self._running_game()
        self._timed.save(gave_up=True)
        self._next_turn()

    @command
    def hint(self) -> None:
        """First where to look, then the reason, and only then the guess."""
        from mastermind.app.play.hints import (
            hint_for,  # The solver is loaded when it is first needed.
        )

        self._running_game()
        hints, notes, told = self._hints, self._notes, frozenset(self._told)

        def find(view: Evidence) -> list[Hint]:
            first = reasoning.hints_before_the_guess(view, notes, told) if hints is None else hints
            return first or [hint_for(view)]

        self._message, self._suggestion = Text(_("Thinking…")), None
        self._help(find, self._give_hint)

    @command
    def why(self) -> None:
        self._running_game()
        self._message = Text(_("Thinking…"))
        self._help(reasoning.explained, self._show_reasons)

    @command
    def switch_coach(self, on: bool) -> None:
        self.coach = on
        self._message = Text()
        self._look_at_rows()

    @command
    def reset(self, setup: Setup | None = None) -> None:
        """Start anew, with the same set-up or another."""
        setup = setup or self.setup
        if setup.friend:
            self._awaits_secret = setup
        else:
            self._replace_game(self._drawn(setup, None, "drawn"))

    @command
    def set_secret(self, text: str) -> None:
        setup = self._awaits_secret or self.setup
        self._replace_game(self._drawn(setup, parse_secret(setup.board, text), "friend"))

    @command
    def cancel_secret(self) -> None:
        self._awaits_secret = None

    @command
    def open_id(self, text: str) -> None:
        self._replace_game(self._puzzle(text))

    @command
    def open_daily(self, day: date | None = None) -> None:
        self._replace_game(self._puzzle(day or self.today))

    @command
    def take_up(self, record: Record | None = None) -> None:
        """Go on with a game that was left by Reset: that one, or else the last."""
        record = self.autosave.game(record.uid) if record else self._left_behind()
        if not record:
            raise IllegalError(_("There is no game to take up again."))
        self._replace_game(self._first_game(FirstGame(stored=record)))

    def take_up_past(self, number: str) -> Screen:
        """By its number in the history, from 1; without one, the game that was left last."""
        if not number:
            return self.take_up()
        past = self.autosave.attempt(lambda store: store.history(100)) or []
        return self.take_up(past[index_of(number, len(past), _("There is no game {}."))])

    @command
    def retry(self, record: Record, row: int | str) -> None:
        """Play a finished game again from that row, as practice. This game stays open."""
        if not record.is_over:
            raise IllegalError(_("A game can be tried again once it is over."))
        rows = record.game.rows
        game = record.game._replace(rows=rows[: index_of(row, len(rows), _("There is no row {}."))])
        again = Record(new_uid(), game._replace(accused=False), "practice")
        self._replace_game(self._timed_game(again), give_up=False)
        self._message = Text(_("This is practice, and does not count."))

    @command
    def visit(self, other: FirstGame) -> None:
        """Turn to another game, and leave this one open to come back to."""
        self._replace_game(self._first_game(other), give_up=False)

    def run_clock(self, running: bool) -> None:
        self._timed.run_clock(running)

    def catch_up(self) -> None:
        """Take over the moves that another program has made in this game."""
        known, stored = self._timed.stored, self.autosave.game(self.record.uid)
        if known and stored and stored.moves != known.moves:
            self._begin(self._timed_game(stored, stored))

    def save_time(self) -> None:
        self._timed.leave()

    def leave(self) -> None:
        self.stop()
        self.save_time()

    @property
    def _notes(self) -> Notes:
        return self.record.notes

    def _keep_notes(self, notes: Notes) -> None:
        self._timed.save(notes=notes)

    def _running_game(self) -> Game:
        if self.record.is_over:
            raise IllegalError(_("This game is over."))
        return self.game

    def _left_behind(self) -> Record | None:
        recent = self.autosave.glance(lambda store: store.history(1)) or []
        return next((each for each in recent if not each.is_over and each.game.rows), None)

    def _other_games(self) -> tuple[str, ...]:
        """The commands that a player may prefer to a new game."""
        if not self._offers_games or self.game.rows or self.record.origin != "drawn":
            return ()
        dailies = self.autosave.glance(lambda store: store.playings(daily_game(self.today)))
        is_done = any(record.is_over for record in dailies or ())
        offers = {"take_up": self._left_behind(), "open_daily": not is_done}
        return tuple(name for name, is_open in offers.items() if is_open)

    def _describe(self) -> Screen:
        screen = game_screen(self.record, self._counts if self.coach else (), self._lit)
        offers = self._offers if not screen.rows and not screen.ending else ()
        return screen._replace(
            actions=screen.actions + offers,
            suggestion=self._suggestion,
            game_number=self._game_number,
            seconds=int(self._timed.seconds),
            shown_code=wording.shown_code(self.game) if self._show_code else "",
            secret_wanted=self._awaits_secret and self._awaits_secret.board,
        )

    def _first_game(self, first: FirstGame) -> TimedGame:
        if first.puzzle is not None:
            return self._puzzle(first.puzzle)
        record = first.stored
        if first.resume:
            record = self.autosave.attempt(lambda store: store.unfinished())
        if record:
            if record.origin not in ("shared", "daily"):
                game, friend = record.game, record.origin == "friend"
                self.setup = Setup(game.board, game.announced_rules, game.max_rows, friend)
            return self._timed_game(record, record)
        return self._drawn(self.setup, first.secret, "practice" if first.secret else "drawn")

    def _drawn(self, setup: Setup, secret: Code | None, origin: Origin) -> TimedGame:
        board, rules, max_rows, _friend = setup
        check_playable(board)
        game = Game.start(board, rules, secret=secret, max_rows=max_rows, rng=self._rng)
        self.setup = setup
        return self._timed_game(Record(new_uid(), game, origin))

    def _puzzle(self, source: str | date) -> TimedGame:
        """A puzzle goes on from where it was left, and a finished daily one shows its result."""
        day = "" if isinstance(source, str) else source.isoformat()
        game = game_from_id(source) if isinstance(source, str) else daily_game(source)
        check_playable(game.board)
        playings = self.autosave.attempt(lambda store: store.playings(game)) or []
        begun = [record for record in playings if not record.is_over]
        earlier = [
            record for record in playings if day and record.counts and record.is_over
        ] or begun
        if self._is_practice:
            for record in begun:
                TimedGame(record, record, self.autosave, self._clock).mark_assisted()
        elif earlier:
            return self._timed_game(earlier[0], earlier[0])
        timed = self._timed_game(Record(new_uid(), game, "daily" if day else "shared", day=day))
        if self._show_code:
            timed.mark_assisted()  # That stores it, so that it will not count another time.
        return timed

    def _timed_game(self, record: Record, stored: Record | None = None) -> TimedGame:
        origin: Origin = "practice" if self._is_practice else record.origin
        record = record._replace(origin=origin, abandoned=False)
        return TimedGame(record, stored, self.autosave, self._clock)

    def _replace_game(self, timed: TimedGame, give_up: bool = True) -> None:
        is_same = timed.record.uid == self.record.uid
        self._timed.leave(for_good=give_up and not is_same)
        self._begin(self._timed if is_same else timed)

    def _begin(self, timed: TimedGame) -> None:
        self._timed = timed
        self._awaits_secret = None
        self._counts, self._told = (), set()
        self._game_number += 1
        is_set = timed.record.game.rows or timed.record.origin not in ("drawn", "practice")
        if (is_set and not timed.stored) or timed.stored not in (None, timed.record):
            timed.save()
        self._offers = self._other_games()
        self._next_turn()
        if self.record.replay:
            self._message = Text(_("You have played this puzzle before, so it does not count."))

    def _next_turn(self) -> None:
        super()._next_turn()
        self._lit, self._suggestion, self._warned_of, self._hints = (), None, None, None
        self._look_at_rows()

    def _look_at_rows(self) -> None:
        """The slow work that needs no asking: the proof of a cheat, and the coach's counts."""
        if self.record.proved and self.game.outcome is Outcome.CHEAT_CAUGHT:
            self._help(reasoning.proof_of_cheating, self._show_reasons)
        elif self.coach and self.game.rows:
            self._help(lambda _view: None, lambda _nothing: None)

    def _help(self, find: Callable[[Evidence], _Found], use: Callable[[_Found], None]) -> None:
        """One job brings the coach's counts up to date, and finds whatever else is wanted."""
        self._timed.mark_assisted()
        view, known = Evidence.of(self.game), self._counts
        uncounted = range(len(known), len(view.rows) if self.coach and not view.all_false else 0)

        def work() -> tuple[tuple[int, ...], _Found]:
            return known + tuple(view.upto(n + 1).remaining() for n in uncounted), find(view)

        def deliver(result: tuple[tuple[int, ...], _Found]) -> None:
            self._counts = result[0]
            use(result[1])

        self._ask(work, deliver)

    def _give_hint(self, hints: list[Hint]) -> None:
        hint, *later = hints
        self._hints = later or (hints if hint.conflict else [])
        self._told.add(hint.text)
        self._show_reasons(hint.proof)
        self._suggestion, self._lit, self._cited = hint.guess, hint.conflict, hint.cited
        self._message = Text(hint.text, "bad" if hint.conflict else "")
