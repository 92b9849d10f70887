"""Reasons as a player gets them: all at once, or as hints that give away a little at a time."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from mastermind.app.play.coach import Evidence
from mastermind.app.screen import ShownReasons
from mastermind.app.text import wording
from mastermind.codes import Code
from mastermind.errors import IllegalError
from mastermind.i18n import _
from mastermind.logic import phrases
from mastermind.logic.contradictions import conflict
from mastermind.logic.lies import CodesAllowingLies
from mastermind.logic.notes import Notes
from mastermind.logic.reasons import CountFact, Reasons, Step, reasons_from
from mastermind.notation import format_all

MOST_LISTED = 10_000
_WITHOUT_SUPPOSING = 3


class Explained(NamedTuple):
    title: str
    steps: tuple[Step, ...] = ()
    closing: str = ""

    def shown(self, chosen: int | None = None) -> ShownReasons:
        texts = tuple(step.text for step in self.steps)
        return ShownReasons(self.title, texts, self.closing, chosen)


class Cited(NamedTuple):
    rows: tuple[int, ...] = ()
    pegs: tuple[tuple[int, int], ...] = ()
    step: int | None = None


class Hint(NamedTuple):
    text: str
    cited: Cited = Cited()
    guess: Code | None = None
    conflict: tuple[int, ...] = ()
    """If no code fits: the indexes of the rows that prove it."""
    proof: Explained | None = None


def check_all_true(lies: int) -> None:
    if lies:
        raise IllegalError(_("Reasons take every answer as true, so they cannot allow for lies."))


def reasons_for(view: Evidence) -> Reasons:
    return reasons_from(view.board, view.sure_clues())


def explained(view: Evidence, reasons: Reasons | None = None) -> Explained:
    steps, complete = reasons or reasons_for(view)
    title, closing = _("What the rows tell"), []
    if steps and steps[-1].contradiction:
        return Explained(_("Why no code fits"), steps)
    if view.all_false:
        return Explained(title, (), wording.all_false())
    if view.doubt.lies and view.rows:
        closing.append(_("Rows that may hold the lie are left out."))
    if not complete:
        closing.append(
            _("The steps stop early, as this board is too large to finish them quickly.")
        )
    elif not steps:
        closing.append(_("Nothing follows for certain yet."))
    return Explained(title, steps, " ".join(closing))


def proof_of_cheating(view: Evidence) -> Explained:
    found = explained(Evidence(view.board, view.rows))
    rows = "" if found.steps else wording.conflict(conflict(view.board, view.rows))
    return Explained(_("The proof"), found.steps, f"{rows} {found.closing}".strip())


def codes_left(view: Evidence) -> tuple[list[Code], int]:
    """The first of them in symbol order, and how many there are."""
    codes = CodesAllowingLies(view.board, view.rows, view.doubt)
    return list(islice(codes.in_order(), MOST_LISTED)), codes.size


def listing(view: Evidence, found: tuple[list[Code], int] | None = None) -> Explained:
    codes, count = found or codes_left(view)
    title = wording.codes_left(count)
    if count > len(codes):
        title = _("{}; here are the first {}").format(title, wording.grouped(len(codes)))
    return Explained(title, (), format_all(view.board, codes))


def hints_before_the_guess(view: Evidence, notes: Notes, told: Collection[str]) -> list[Hint]:
    """Where to look and then why, for a deduction that is news to the player, if there is one."""
    steps = reasons_for(view).steps
    if steps and steps[-1].contradiction:
        rows = tuple(sorted({row for step in steps for row in step.rows}))
        caught = Hint(wording.caught(rows), conflict=rows, proof=Explained(_("The proof"), steps))
        return [_where_to_look(rows), caught]
    news = [s for s in steps if s.rows and s.text not in told and not notes.cover(view.board, s)]

    def drawbacks(step: Step) -> tuple[bool, ...]:
        only_limits = all(isinstance(fact, CountFact) and not fact.min for fact in step.facts)
        # What the earlier rows told by themselves, the player has had time to see.
        return step.level > _WITHOUT_SUPPOSING, only_limits, len(view.rows) - 1 not in step.rows

    return hints_about(min(news, key=drawbacks)) if news else []


def hints_about(step: Step) -> list[Hint]:
    reason = Hint(step.text, Cited(step.rows, step.pegs))
    return [_where_to_look(step.rows), reason] if step.rows else [reason]


def _where_to_look(rows: Sequence[int]) -> Hint:
    message = _("Look at {}. The next hint says what follows.")
    return Hint(message.format(phrases.rows(rows)), Cited(tuple(rows)))
