"""A puzzle as its player may see it."""

from mastermind.app.screen import Screen, Text
from mastermind.app.text import wording
from mastermind.app.text.answers import shown_answer, shown_row, way_notice
from mastermind.codes import Code
from mastermind.i18n import _
from mastermind.logic import phrases
from mastermind.logic.puzzles import Puzzle
from mastermind.logic.sentences import why_not
from mastermind.storage.record import Attempt


def task(puzzle: Puzzle) -> str:
    if puzzle.kind == "code":
        return _("Just one code fits all these rows. Which?")
    return _("One of these answers is false. Find the code that fits all the others.")


def solution(puzzle: Puzzle) -> str:
    code = _("The code is {}.").format(puzzle.board.format(puzzle.solution))
    if puzzle.false_row is None:
        return code
    return code + " " + _("The false row is row {}.").format(puzzle.false_row + 1)


def why_wrong(puzzle: Puzzle, code: Code) -> tuple[str, tuple[int, ...]]:
    """What is wrong with `code`, and the rows that it breaks: one more than may be false."""
    broken = [index for index, row in enumerate(puzzle.rows) if not puzzle.board.fits(row, code)]
    rows = tuple(broken[: 1 if puzzle.kind == "code" else 2])
    message = (
        _("That breaks {}.")
        if len(rows) < 2
        else _("That breaks {}, but it may break only one row.")
    )
    reasons = (why_not(puzzle.board, index, puzzle.rows[index], code) for index in rows)
    return " ".join([message.format(phrases.rows(rows)), *reasons]), rows


def puzzle_screen(puzzle: Puzzle, attempt: Attempt) -> Screen:
    rows = [shown_row(puzzle.board, row) for row in puzzle.rows]
    screen = Screen(
        puzzle.board,
        len(rows) + 1,
        tuple(rows),
        title=Text(wording.puzzle_kind(puzzle.kind)),
        subtitle=Text(
            f"{wording.level(puzzle.level)} · {wording.board_in_words(puzzle.board)}", "muted"
        ),
    )
    helping = ("hint", "why", "note", "give_up", "share", "next")
    if attempt.result == "open":
        actions = ("guess", *helping)
        notices = tuple(filter(None, (task(puzzle), way_notice(puzzle.board.answers.name))))
        return screen._replace(notice=notices, actions=actions, active_row=len(rows))
    if attempt.result == "code-found":
        notice = _("{} is the code! Which row is false?").format(
            puzzle.board.format(puzzle.solution)
        )
        actions = ("name_row", *helping)
        return screen._replace(notice=(notice,), actions=actions, secret=puzzle.solution)
    if (false := puzzle.false_row) is not None:
        truth = shown_answer(puzzle.board, puzzle.board.score(puzzle.solution, rows[false].guess))
        remark = Text(wording.true_answer(truth), "bad")
        rows[false] = rows[false]._replace(truth=truth, remarks=(remark,))
    is_solved = attempt.result == "solved"
    title = Text(_("Solved!"), "good") if is_solved else Text(_("You gave up."), "bad")
    return screen._replace(
        rows=tuple(rows),
        title=title,
        notice=(solution(puzzle),),
        actions=("why", "share", "next"),
        secret=puzzle.solution,
        ending=f"{title.text} {solution(puzzle)}",
        earned=is_solved,
    )
