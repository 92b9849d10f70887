"""A run of games against the computer."""

import time
from collections.abc import Callable
from datetime import date
from random import Random

from mastermind import Code, FittingCodes, Game, IllegalError, parse_code
from mastermind.app.activity import Activity, command
from mastermind.app.autosave import Autosave, Clock, TimedGame
from mastermind.app.coach import Hint, View
from mastermind.app.game_screen import game_screen
from mastermind.app.screen import Screen, Text
from mastermind.app.setup import FirstGame, Setup, check_takes_secret
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.notation import parse_secret
from mastermind.storage.game_id import daily_game, game_from_id
from mastermind.storage.record import Origin, Record, new_uid


class Playing(Activity):
    """With a `seed` or `show_code` the player could know the secret, so all games are practice."""

    _awaits_secret: Setup | None
    _counts: tuple[int, ...]
    _lit: tuple[int, ...]
    _suggestion: Code | None
    _warned_of: Code | None

    def __init__(
        self,
        autosave: Autosave,
        setup: Setup,
        first: FirstGame = FirstGame(),
        *,
        coach: bool = False,
        show_code: bool = False,
        seed: int | None = None,
        clock: Clock = time,
    ) -> None:
        super().__init__()
        self.autosave, self.setup, self.coach = autosave, setup, coach
        self._show_code, self._clock = show_code, clock
        self._rng = Random(seed)
        self._is_practice = show_code or seed is not None
        self._game_number = 0
        self._begin(self._first_game(first))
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
        game = self.game
        game.check_running()
        guess = parse_code(game.board, text)
        row = View.of(game).ruled_out_by(guess) if self.coach else None
        if row is not None and guess not in (self._suggestion, self._warned_of):
            self._warned_of, self._lit = guess, (row,)
            self._timed.mark_assisted()
            message = _("Row {} rules out {}. Enter it again to play it anyway.")
            raise IllegalError(message.format(row + 1, game.board.format(guess)))
        self._timed.save(game=game.play(guess), assisted=self.record.assisted or self.coach)
        self._next_turn()

    @command
    def accuse(self) -> None:
        game = self.game.accuse()
        self._timed.save(game=game, proved=not FittingCodes(game.board, game.rows))
        self._next_turn()

    @command
    def hint(self) -> None:
        from mastermind.app.hints import hint_for  # The solver is loaded when it is first needed.

        self.game.check_running()
        self._message = Text(_("Thinking…"))
        self._suggestion = None
        self._help(hint_for)

    @command
    def switch_coach(self, on: bool) -> None:
        self.coach = on
        self._message = Text()
        self._count_for_coach()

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
    def open_daily(self) -> None:
        self._replace_game(self._puzzle(self.today))

    @command
    def visit(self, other: FirstGame) -> None:
        """Turn to another game, and leave this one open to come back to."""
        self._replace_game(self._first_game(other), give_up=False)

    def run_clock(self, running: bool) -> None:
        self._timed.run_clock(running)

    def catch_up(self) -> None:
        """Take over the moves that another program has made in this game."""
        known, stored = self._timed.stored, self.autosave.game(self.record.uid)
        if known and stored and stored.game != known.game:
            self._begin(self._timed_game(stored, stored))

    def save_time(self) -> None:
        self._timed.leave()

    def leave(self) -> None:
        self.stop()
        self.save_time()

    def _describe(self) -> Screen:
        screen = game_screen(self.record, self._counts if self.coach else (), self._lit)
        return screen._replace(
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
        game = Game.start(board, rules, secret=secret, max_rows=max_rows, rng=self._rng)
        self.setup = setup
        return self._timed_game(Record(new_uid(), game, origin))

    def _puzzle(self, source: str | date) -> TimedGame:
        """A puzzle goes on from where it was left, and a finished daily one shows its result."""
        day = "" if isinstance(source, str) else source.isoformat()
        game = game_from_id(source) if isinstance(source, str) else daily_game(source)
        playings = self.autosave.attempt(lambda store: store.playings(game)) or []
        begun = [record for record in playings if not record.game.outcome]
        earlier = [record for record in playings if day and record.counts] or begun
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
        self._counts = ()
        self._game_number += 1
        is_new_puzzle = not timed.stored and timed.record.origin not in ("drawn", "practice")
        if is_new_puzzle or timed.stored not in (None, timed.record):
            timed.save()
        self._next_turn()
        if self.record.replay:
            self._message = Text(_("You have played this puzzle before, so it does not count."))

    def _next_turn(self) -> None:
        super()._next_turn()
        self._lit, self._suggestion, self._warned_of = (), None, None
        self._count_for_coach()

    def _count_for_coach(self) -> None:
        if self.coach and self.game.rows:
            self._help(lambda _view: None)

    def _help(self, find_hint: Callable[[View], Hint | None]) -> None:
        """One job brings the coach's counts up to date and finds the hint, if one is wanted."""
        self._timed.mark_assisted()
        view, known = View.of(self.game), self._counts
        uncounted = range(len(known), len(view.rows) if self.coach else 0)

        def work() -> tuple[tuple[int, ...], Hint | None]:
            return known + tuple(view.upto(n + 1).remaining() for n in uncounted), find_hint(view)

        def deliver(result: tuple[tuple[int, ...], Hint | None]) -> None:
            self._counts, hint = result
            if hint:
                self._suggestion, self._lit = hint.guess, hint.proof
                self._message = Text(hint.text, "bad" if hint.proof else "")

        self._ask(work, deliver)
