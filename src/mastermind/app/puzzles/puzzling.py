"""A run of puzzles."""

import contextlib
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from mastermind.app import reasoning
from mastermind.app.activity import command, index_of
from mastermind.app.context import Context
from mastermind.app.guessing import Guessing
from mastermind.app.play.setup import Choice
from mastermind.app.puzzles.progress import level_for
from mastermind.app.puzzles.puzzle_screen import puzzle_screen, selectors, why_wrong
from mastermind.app.reasoning import Cited, Explained, Hint
from mastermind.app.screen import Screen, Text
from mastermind.app.text import wording
from mastermind.codes import Board
from mastermind.errors import IllegalError, LimitError
from mastermind.i18n import _
from mastermind.logic.notes import Notes
from mastermind.logic.puzzles import KINDS, Kind, Puzzle, check_request, make_puzzle, rng_for_one
from mastermind.logic.reasons import Step
from mastermind.notation import parse_code
from mastermind.storage.puzzle_id import puzzle_from_id, puzzle_id
from mastermind.storage.record import Attempt


class Wish(NamedTuple):
    """The puzzles that the player asks for."""

    board: Board = Board()
    kind: Kind = "code"
    level: int | None = None
    """Without one, it adapts to the player."""

    def check(self) -> None:
        """Raise `MastermindError` if no such puzzle can be made."""
        check_request(self.board, self.kind, 1 if self.level is None else self.level)


class _Work(NamedTuple):
    puzzle: Puzzle
    attempt: Attempt
    is_repeat: bool = False
    """Whether the puzzle was finished before, so that this attempt is not stored."""


class Puzzling(Guessing):
    """Puzzles of the kind, level and board that are wished for."""

    class Bookmark(NamedTuple):
        """Without a puzzle's ID, the last unfinished one is opened, or else a new one is made."""

        puzzle: str = ""
        wish: Wish | None = None
        is_shared: bool = False

    _steps: tuple[Step, ...] | None = None
    _hints: list[Hint]

    def __init__(self, context: Context, bookmark: Bookmark) -> None:
        super().__init__(context, bookmark)
        self._rng, self._bookmark = Random(context.seed), bookmark
        self._work: _Work | None = None
        self._wish.check()
        if bookmark.puzzle:
            self._open(bookmark.puzzle)

    @property
    def bookmark(self) -> Bookmark:
        """The puzzle, and what the next one is to be."""
        return self._bookmark

    def start(self, wish: Wish | None, shared: str | None) -> None:
        """Begin as the command line asks. An ID is solved afresh, even if it was finished."""
        if shared is not None:
            self.open_id(shared, afresh=True)
        elif wish:
            wish.check()
            self._work = None
            self._make(wish)

    def enter(self, came_from: Screen | None) -> None:
        """Go on with the last puzzle if it is unfinished, and else make one."""
        if not (self._work or self.job):
            last = self._attempts()[-1:]
            if self._bookmark.wish:
                self._choose(self._wish)
            elif last and not last[0].is_over:
                self.take_up(last[0].key)
            else:
                self.next()
        super().enter(came_from)

    @command
    def next(self) -> None:
        """Make another puzzle. This one stays in the history if it is unfinished."""
        self._make(self._wish)

    @command
    def choose_kind(self, index: int) -> None:
        """Turn to puzzles of one of the kinds."""
        self._choose(self._wish._replace(kind=KINDS[index]))

    @command
    def choose_level(self, level: int) -> None:
        """Turn to puzzles of a level; 0 lets the level adapt to the player."""
        self._choose(self._wish._replace(level=level or None))

    @command
    def new_game(self, choice: Choice) -> None:
        """Turn to puzzles on another board."""
        wish = self._wish._replace(board=choice.board(self._wish.board))
        if wish == self._wish:
            self.next()
        else:
            self._choose(wish)

    @command
    def open_id(self, text: str, afresh: bool = False) -> None:
        """Turn to a shared puzzle: where it was left, or to its result if it was finished."""
        puzzle = puzzle_from_id(text)
        wish = self._wish._replace(board=puzzle.board, kind=puzzle.kind)
        self._bookmark = self.Bookmark(puzzle_id(puzzle), wish, is_shared=True)
        self._open(puzzle_id(puzzle), afresh)

    @command
    def take_up(self, key: str) -> None:
        """Turn to a stored puzzle. The puzzles after it are of its kind."""
        attempt = self._stored(Attempt, key)
        self._bookmark = self.Bookmark(key, _wish_behind(attempt))
        self._open(key)

    @command
    def take_up_last(self) -> None:
        """Turn to the unfinished puzzle that was left last."""
        keys = [each.key for each in self._unfinished() if each.key != self._bookmark.puzzle]
        self.take_up(keys[0] if keys else "")

    @command
    def guess(self, text: str) -> None:
        """Say which code fits. A wrong one is told the rows that it breaks."""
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
        """Say where to look and then why, step by step. What the notes show is skipped."""
        self._open_work("hint")
        self._save(helped=True)
        self._use_steps(self._give_hint)

    @command
    def give_up(self) -> None:
        """End the puzzle, and see its solution."""
        self._open_work("give_up")
        self._move_on("given-up")
        self.why()

    @command
    def why(self) -> None:
        """Show the whole solution. Before the end, that counts as help."""
        if self._work:
            if not self._work.attempt.is_over:
                self._save(helped=True)
            self._explain_again = self.why
            self._use_steps(lambda steps: self._show_reasons(Explained(_("The solution"), steps)))

    def reword(self) -> None:
        """Forget the steps, which are in words, and say anew all that is being said."""
        self._steps, self._hints = None, []
        super().reword()
        if not self._bookmark.puzzle:
            self.next()
        elif not self._work:
            self._open(self._bookmark.puzzle)

    def summary(self, site: str) -> Callable[[], str]:
        """Return the work that gives this puzzle's ID."""
        if not self._work:
            return super().summary(site)
        return partial(wording.way_in, self._work.attempt.key, site)

    @property
    def _wish(self) -> Wish:
        return self._bookmark.wish or Wish()

    @property
    def _notes(self) -> Notes:
        return self._work.attempt.notes if self._work else Notes()

    def _keep_notes(self, notes: Notes) -> None:
        self._save(notes=notes)

    def _describe(self) -> Screen:
        board, kind, level = self._wish
        screen = Screen(board, 1, (), title=Text(_("Puzzles")), actions=("next",))
        if work := self._work:
            screen = puzzle_screen(work.puzzle, work.attempt, self._context.in_terminal)
        return self._with_notes(screen)._replace(
            link=f"id={self._bookmark.puzzle}" if self._bookmark.is_shared else "puzzle",
            selectors=selectors(kind, level),
            choice=Choice.of_board(board),
        )

    def _catch_up(self) -> bool:
        if not self._work or self._work.is_repeat:
            return False
        before = self._work.attempt
        attempt = self._autosave.latest(Attempt, before.key) or before
        self._work = self._work._replace(attempt=attempt)
        if attempt.result != before.result:
            self._next_turn()
        return (attempt.result, attempt.notes) != (before.result, before.notes)

    def _attempts(self) -> list[Attempt]:
        stored = self._autosave.use_or_warn(lambda store: store.attempts()) or []
        return list({each.key: each for each in stored + self._autosave.unsaved(Attempt)}.values())

    def _unfinished(self) -> list[Attempt]:
        return [attempt for attempt in reversed(self._attempts()) if not attempt.is_over]

    def _choose(self, wish: Wish) -> None:
        wish.check()
        if begun := [each for each in self._unfinished() if _wish_behind(each) == wish]:
            self.take_up(begun[0].key)
        else:
            self._make(wish)

    def _make(self, wish: Wish) -> None:
        """If this fails or is cancelled, the puzzle that is shown stays, with its choices."""
        board, kind, level = wish
        levels = [level] if level else range(level_for(self._attempts(), kind), 0, -1)
        rng = rng_for_one(self._rng)

        def make() -> Puzzle:
            for each in levels[:-1]:
                with contextlib.suppress(LimitError):  # A small board has no hard puzzles.
                    return make_puzzle(board, kind, each, rng)
            return make_puzzle(board, kind, levels[-1], rng)

        def begin(found: tuple[Puzzle, tuple[Step, ...]]) -> None:
            self._bookmark = self.Bookmark("", wish)
            self._begin(*found)

        if not self._work:
            self._bookmark = self.Bookmark("", wish)
        self._message = Text(_("Thinking…"))
        self._start_job(lambda: _with_steps(make()), begin)

    def _open(self, key: str, afresh: bool = False) -> None:
        puzzle, attempt = puzzle_from_id(key), self._autosave.load(Attempt, key)
        if attempt and not (afresh and attempt.is_over):
            self._show(_Work(puzzle, attempt), None)
        else:
            self._start_job(partial(_with_steps, puzzle), lambda found: self._begin(*found))

    def _begin(self, puzzle: Puzzle, steps: tuple[Step, ...]) -> None:
        key, rules = puzzle_id(puzzle), tuple(dict.fromkeys(step.rule for step in steps))
        attempt = Attempt(key, puzzle.kind, puzzle.level, rules, chosen_level=self._wish.level)
        stored = self._autosave.load(Attempt, key)
        is_repeat = bool(stored and stored.is_over)
        self._bookmark = self._bookmark._replace(puzzle=key)
        self._show(_Work(puzzle, attempt if is_repeat else stored or attempt, is_repeat), steps)
        self._save()

    def _show(self, work: _Work, steps: tuple[Step, ...] | None) -> None:
        self._work, self._steps = work, steps
        self._hints, self._next_step = [], 0
        self._next_turn()
        if work.attempt.result == "given-up":
            self.why()

    def _open_work(self, action: str) -> _Work:
        actions = self._describe().actions
        if self._work and action in actions:
            return self._work
        if "name_row" in actions:
            raise IllegalError(_("You have the code. Now name the false row."))
        raise IllegalError(
            _("Find the code first.") if "guess" in actions else _("This game is over.")
        )

    def _use_steps(self, use: Callable[[tuple[Step, ...]], None]) -> None:
        def keep_and_use(steps: tuple[Step, ...]) -> None:
            self._steps = steps
            use(steps)

        if self._steps:
            use(self._steps)
        elif self._work:
            self._start_job(self._work.puzzle.steps, keep_and_use)

    def _give_hint(self, steps: tuple[Step, ...]) -> None:
        if not self._hints:
            board, later = self._describe().board, range(self._next_step, len(steps))
            news = (n for n in later if not self._notes.cover(board, steps[n]))
            index = next(news, len(steps) - 1)
            self._hints, self._next_step = reasoning.hints_about(steps[index]), index + 1
        hint = self._hints.pop(0)
        self._show_reasons(None)
        self._message, self._cited = Text(hint.text), hint.cited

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
        attempt = self._work.attempt._replace(updated=self._context.clock.time(), **changes)
        saved = attempt if self._work.is_repeat else self._autosave.save(attempt)
        self._work = self._work._replace(attempt=saved)


def _with_steps(puzzle: Puzzle) -> tuple[Puzzle, tuple[Step, ...]]:
    return puzzle, puzzle.steps()


def _wish_behind(attempt: Attempt) -> Wish:
    return Wish(puzzle_from_id(attempt.key).board, attempt.kind, attempt.chosen_level)
