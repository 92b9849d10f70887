"""A run of games, as both front ends play it: every move is made, timed and stored here."""

from __future__ import annotations

import os
import time
from random import Random
from typing import NamedTuple

from mastermind.app.autosave import Autosave
from mastermind.app.coach import View
from mastermind.codes import Board, Code
from mastermind.errors import MastermindError
from mastermind.fitting import FittingCodes
from mastermind.game import DEFAULT_ROWS, Game
from mastermind.i18n import _
from mastermind.notation import parse_code
from mastermind.storage.record import Origin, Record


class Setup(NamedTuple):
    """What the player chooses before a game."""

    board: Board
    rules: str
    max_rows: int = DEFAULT_ROWS

    @classmethod
    def of(cls, game: Game) -> Setup:
        return cls(game.board, game.announced_rules, game.max_rows)


class RuledOutError(MastermindError):
    """The coach's warning. The same guess, made again at once, is played."""

    def __init__(self, row: int, guess: str) -> None:
        message = _("Row {} rules out {}. Enter it again to play it anyway.")
        super().__init__(message.format(row + 1, guess))
        self.row = row


class Session:
    """It has no game until `restart`, `start_puzzle` or `resume` gives it one."""

    record: Record

    def __init__(
        self, setup: Setup, autosave: Autosave, *, seed: int | None = None, show_code: bool = False
    ) -> None:
        self.setup = setup
        self.autosave = autosave
        self.show_code = show_code
        self.coach = self.timer = self.shapes = False
        self.hinted: Code | None = None
        """A guess that the coach lets pass: the hint, or the one just warned of."""
        self._is_practice = show_code or seed is not None
        self._rng = Random(seed)
        self._stored: Record | None = None

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    @property
    def seconds(self) -> float:
        """How long this game has been played."""
        if self.game.outcome or not self._clock_runs:
            return self.record.seconds
        return self.record.seconds + time.monotonic() - self._since

    def run_clock(self, running: bool) -> None:
        self.record = self.record._replace(seconds=self.seconds)
        self._since, self._clock_runs = time.monotonic(), running

    def restart(
        self, setup: Setup | None = None, secret: Code | None = None, origin: Origin = "drawn"
    ) -> None:
        board, rules, max_rows = self.setup = setup or self.setup
        game = Game.start(board, rules, secret=secret, max_rows=max_rows, rng=self._rng)
        self._begin(game, origin)

    def start_puzzle(self, game: Game, day: str = "") -> None:
        """Play a shared or daily puzzle, from where it was left if it was begun."""
        from mastermind.storage.game_id import puzzle_id

        begun = None if self._is_practice else self.autosave.unfinished(puzzle_id(game))
        if begun is None:
            self._begin(game, "daily" if day else "shared", day)
        elif not self._stored or begun.uid != self._stored.uid:
            self._abandon()
            self._take_up(begun._replace(abandoned=False), stored=begun)

    def resume(self) -> bool:
        """Take up the unfinished game, if there is one."""
        record = self.autosave.unfinished()
        if record:
            origin: Origin = "practice" if self._is_practice else record.origin
            self._take_up(record._replace(origin=origin), stored=record)
            if record.origin not in ("shared", "daily"):
                self.setup = Setup.of(record.game)
        return record is not None

    def guess(self, text: str) -> None:
        """Play a typed guess. A bad one raises `MastermindError` and costs no turn."""
        self.game.check_running()
        guess = parse_code(self.game.board, text)
        if self.coach and guess != self.hinted:
            row = View.of(self.game).ruled_out_by(guess)
            if row is not None:
                self.hinted = guess
                raise RuledOutError(row, self.game.board.format(guess))
        self.hinted = None
        assisted = self.record.assisted or self.coach
        self._update(self.game.play(guess), self.record._replace(assisted=assisted))

    def accuse(self) -> None:
        proved = not FittingCodes(self.game.board, self.game.rows)
        self._update(self.game.accuse(), self.record._replace(proved=proved))

    def ask_for_help(self) -> View:
        """What a hint or the coach may see. The game counts as assisted from here on."""
        if not self.game.outcome and not self.record.assisted:
            self._update(self.game, self.record._replace(assisted=True))
        return View.of(self.game)

    def pause(self) -> None:
        """Store the time played so far, before leaving."""
        if self._stored and self.record.is_open:
            self._update(self.game, self.record)

    def _begin(self, game: Game, origin: Origin, day: str = "") -> None:
        self._abandon()
        kind: Origin = "practice" if self._is_practice else origin
        self._take_up(Record(os.urandom(8).hex(), game, kind, day=day))
        # A drawn game is no loss before its first move, and is stored only then.
        if kind not in ("drawn", "practice"):
            self._update(game, self.record)

    def _abandon(self) -> None:
        if self._stored and self.record.is_open:
            self._update(self.game, self.record._replace(abandoned=True))

    def _take_up(self, record: Record, stored: Record | None = None) -> None:
        self.record, self._stored, self.hinted = record, stored, None
        self._since, self._clock_runs = time.monotonic(), True

    def _update(self, game: Game, record: Record) -> None:
        seconds = round(self.seconds, 3)
        record = record._replace(game=game, seconds=seconds, updated=time.time())
        self._since = time.monotonic()
        self.record = record
        if saved := self.autosave.save(record, self._stored):
            self._stored = saved
            self.record = record._replace(
                uid=saved.uid, replay=saved.replay, assisted=record.assisted or saved.assisted
            )
