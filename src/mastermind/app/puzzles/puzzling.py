"""A run of puzzles."""

import contextlib
import time
from functools import partial
from random import Random
from typing import Any, NamedTuple

from mastermind.app import reasoning
from mastermind.app.activity import command, index_of
from mastermind.app.autosave import Autosave, Clock
from mastermind.app.guessing import Guessing
from mastermind.app.puzzles.progress import level_for
from mastermind.app.puzzles.puzzle_screen import puzzle_screen, why_wrong
from mastermind.app.reasoning import Cited, Explained, Hint
from mastermind.app.screen import Screen, Text
from mastermind.app.text import wording
from mastermind.codes import Board
from mastermind.errors import IllegalError, LimitError
from mastermind.i18n import _
from mastermind.logic.notes import Notes
from mastermind.logic.puzzles import Kind, Puzzle, check_request, make_puzzle, rng_for_one
from mastermind.logic.reasons import Step
from mastermind.notation import parse_code
from mastermind.storage.puzzle_id import puzzle_from_id, puzzle_id
from mastermind.storage.record import Attempt


class Wish(NamedTuple):
    board: Board = Board()
    kind: Kind = "code"
    level: int | None = None
    """Without one, it adapts to the player."""


class _Work(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Step, ...]
    attempt: Attempt


class Puzzling(Guessing):
    """It shows no puzzle until `next`, `resume` or `open_id` has been called."""

    def __init__(
        self, autosave: Autosave, wish: Wish = Wish(), seed: int | None = None, clock: Clock = time
    ) -> None:
        super().__init__()
        self.autosave, self.wish = autosave, wish
        self._rng, self._clock = Random(seed), clock
        self._work: _Work | None = None
        self._hints: list[Hint] = []
        self._number = self._next_step = 0

    @property
    def id(self) -> str:
        return self._work.attempt.puzzle if self._work else ""

    @command
    def next(self) -> None:
        board, kind, level = self.wish
        check_request(board, kind, 1 if level is None else level)
        levels = [level] if level else range(level_for(self._attempts(), kind), 0, -1)
        rng = rng_for_one(self._rng)

        def make() -> Puzzle:
            for each in levels[:-1]:
                with contextlib.suppress(LimitError):  # A small board has no hard puzzles.
                    return make_puzzle(board, kind, each, rng)
            return make_puzzle(board, kind, levels[-1], rng)

        self._message = Text(_("Thinking…"))
        self._ask(lambda: _solved(make()), self._begin)

    @command
    def choose(self, kind: Kind, level: int | None, board: Board | None = None) -> None:
        wish = Wish(board or self.wish.board, kind, level)
        check_request(wish.board, kind, 1 if level is None else level)
        self.wish = wish
        self.next()

    def resume(self) -> Screen:
        """Go on with the last puzzle if it is unfinished, and else make one."""
        last = self._attempts()[-1:]
        return self.open_id(last[0].puzzle) if last and not last[0].is_over else self.next()

    @command
    def open_id(self, text: str) -> None:
        puzzle = puzzle_from_id(text)
        self.wish = self.wish._replace(board=puzzle.board, kind=puzzle.kind)
        self._ask(partial(_solved, puzzle), self._begin)

    @command
    def guess(self, text: str) -> None:
        puzzle = self._open_work("guess").puzzle
        code = parse_code(puzzle.board, text)
        if code != puzzle.solution:
            self._wrong(*why_wrong(puzzle, code))
        elif puzzle.false_row is None or self._notes.suspects == {puzzle.false_row}:
            self._move_on("solved")
        else:
            self._move_on("code-found")

    @command
    def name_row(self, number: int | str) -> None:
        """Say which row is false, once the code is found."""
        puzzle = self._open_work("name_row").puzzle
        index = index_of(number, len(puzzle.rows), _("There is no row {}."))
        if index == puzzle.false_row:
            self._move_on("solved")
        else:
            message = _("No: {} gives row {} just the answer that it got.")
            self._wrong(message.format(puzzle.board.format(puzzle.solution), index + 1), (index,))

    @command
    def hint(self) -> None:
        """For each step in turn, where to look and then the reason. What is noted is skipped."""
        puzzle, steps, _attempt = self._open_work("hint")
        self._save(helped=True)
        if not self._hints:
            later = range(self._next_step, len(steps))
            news = (n for n in later if not self._notes.cover(puzzle.board, steps[n]))
            index = next(news, len(steps) - 1)
            self._hints, self._next_step = reasoning.hints_about(steps[index]), index + 1
        hint = self._hints.pop(0)
        self._show_reasons(None)
        self._message, self._cited = Text(hint.text), hint.cited

    @command
    def give_up(self) -> None:
        self._open_work("give_up")
        self._move_on("given-up")
        self.why()

    @command
    def why(self) -> None:
        """The whole solution. Before the end, it is help."""
        if self._work:
            self._save(helped=self._work.attempt.helped or not self._work.attempt.is_over)
            self._show_reasons(Explained(_("The solution"), self._work.steps))

    def summary(self, site: str = "") -> str:
        return wording.way_in(self.id, site) if self._work else ""

    @property
    def _notes(self) -> Notes:
        return self._work.attempt.notes if self._work else Notes()

    def _keep_notes(self, notes: Notes) -> None:
        self._save(notes=notes)

    def _describe(self) -> Screen:
        if not self._work:
            return Screen(self.wish.board, 1, (), Text(_("Puzzles")), actions=("next",))
        screen = puzzle_screen(self._work.puzzle, self._work.attempt)
        return screen._replace(game_number=self._number)

    def _attempts(self) -> list[Attempt]:
        return self.autosave.attempt(lambda store: store.attempts()) or []

    def _open_work(self, action: str) -> _Work:
        actions = self._describe().actions
        if self._work and action in actions:
            return self._work
        if "name_row" in actions:
            raise IllegalError(_("You have the code. Now name the false row."))
        raise IllegalError(
            _("Find the code first.") if "guess" in actions else _("This game is over.")
        )

    def _begin(self, work: _Work) -> None:
        begun = [a for a in self._attempts() if a.puzzle == work.attempt.puzzle and not a.is_over]
        self._work = work._replace(attempt=begun[0]) if begun else work
        self._number += 1
        self._hints, self._next_step = [], 0
        self._save()
        self._next_turn()

    def _wrong(self, reason: str, rows: tuple[int, ...]) -> None:
        assert self._work
        self._save(mistakes=self._work.attempt.mistakes + 1)
        self._show_reasons(None)
        self._cited = Cited(rows)
        raise IllegalError(reason)

    def _move_on(self, result: str) -> None:
        self._save(result=result)
        self._next_turn()

    def _save(self, **changes: Any) -> None:
        assert self._work
        attempt = self._work.attempt._replace(updated=self._clock.time(), **changes)
        self._work = self._work._replace(attempt=attempt)
        self.autosave.attempt(lambda store: store.save_attempt(attempt))


def _solved(puzzle: Puzzle) -> _Work:
    steps = puzzle.steps()
    rules = tuple(dict.fromkeys(step.rule for step in steps))
    return _Work(puzzle, steps, Attempt(puzzle_id(puzzle), puzzle.kind, puzzle.level, rules))
