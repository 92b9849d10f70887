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
    """Steps under a title, and the words that follow them."""

    title: str
    steps: tuple[Step, ...] = ()
    closing: str = ""

    def shown(self, chosen: int | None = None) -> ShownReasons:
        """Return them as a front end gets them."""
        texts = tuple(step.text for step in self.steps)
        return ShownReasons(self.title, texts, self.closing, chosen)


class Cited(NamedTuple):
    """The rows and pegs that are lit up, and the step that speaks of them."""

    rows: tuple[int, ...] = ()
    pegs: tuple[tuple[int, int], ...] = ()
    step: int | None = None


class Hint(NamedTuple):
    """What one press of Hint says, lights up and fills in."""

    text: str
    cited: Cited = Cited()
    guess: Code | None = None
    conflict: tuple[int, ...] = ()
    """If no code fits: the indexes of the rows that prove it."""
    proof: Explained | None = None


def check_all_true(lies: int) -> None:
    """Raise `IllegalError` if reasons are asked for while lies are allowed."""
    if lies:
        raise IllegalError(_("Reasons take every answer as true, so they cannot allow for lies."))


def reasons_for(evidence: Evidence, conflicting: Sequence[int] = ()) -> Reasons:
    """Return what the rows tell. Given the rows of a conflict, the proof uses only those."""
    clues = [
        clue for clue in evidence.sure_clues() if not conflicting or clue.number in conflicting
    ]
    return reasons_from(evidence.board, clues)


def explained(evidence: Evidence, reasons: Reasons | None = None) -> Explained:
    """Return the reasons under their title, with a word on what they leave out."""
    steps, complete = reasons or reasons_for(evidence)
    title, closing = _("What the rows tell"), []
    if steps and steps[-1].contradiction:
        return Explained(_("Why no code fits"), steps)
    if evidence.all_false:
        return Explained(title, (), wording.all_false())
    if evidence.doubt.lies and evidence.rows:
        closing.append(_("Rows that may hold the lie are left out."))
    if not complete:
        closing.append(
            _("The steps stop early, as this board is too large to finish them quickly.")
        )
    elif not steps:
        closing.append(_("Nothing follows for certain yet."))
    return Explained(title, steps, " ".join(closing))


def proof_of_cheating(evidence: Evidence) -> Explained:
    """Return the proof that no code fits all the answers."""
    found = explained(Evidence(evidence.board, evidence.rows))
    rows = "" if found.steps else wording.conflict(conflict(evidence.board, evidence.rows))
    return Explained(_("The proof"), found.steps, f"{rows} {found.closing}".strip())


def codes_left(evidence: Evidence) -> tuple[list[Code], int]:
    """Return the first codes that are left, in symbol order, and how many there are in all."""
    codes = CodesAllowingLies(evidence.board, evidence.rows, evidence.doubt)
    return list(islice(codes.in_order(), MOST_LISTED)), codes.size


def listing(evidence: Evidence, found: tuple[list[Code], int] | None = None) -> Explained:
    """Return the codes that are left, under a title that counts them."""
    codes, count = found or codes_left(evidence)
    title = wording.codes_left(count)
    if count > len(codes):
        title = _("{}; here are the first {}").format(title, wording.grouped(len(codes)))
    return Explained(title, (), format_all(evidence.board, codes))


def hints_before_the_guess(evidence: Evidence, notes: Notes, told: Collection[str]) -> list[Hint]:
    """Return where to look and then why, if some deduction is news to the player."""
    steps = reasons_for(evidence).steps
    if steps and steps[-1].contradiction:
        rows = tuple(sorted({row for step in steps for row in step.rows}))
        caught = Hint(wording.caught(rows), conflict=rows, proof=Explained(_("The proof"), steps))
        return [_where_to_look(rows), caught]
    news = [
        s for s in steps if s.rows and s.text not in told and not notes.cover(evidence.board, s)
    ]

    def drawbacks(step: Step) -> tuple[bool, ...]:
        only_limits = all(isinstance(fact, CountFact) and not fact.min for fact in step.facts)
        # What the earlier rows told by themselves, the player has had time to see.
        return step.level > _WITHOUT_SUPPOSING, only_limits, len(evidence.rows) - 1 not in step.rows

    return hints_about(min(news, key=drawbacks)) if news else []


def hints_about(step: Step) -> list[Hint]:
    """Return where to look for a step, and then the step itself."""
    reason = Hint(step.text, Cited(step.rows, step.pegs))
    return [_where_to_look(step.rows), reason] if step.rows else [reason]


def _where_to_look(rows: Sequence[int]) -> Hint:
    message = _("Look at {}. The next hint says what follows.")
    return Hint(message.format(phrases.rows(rows)), Cited(tuple(rows)))
