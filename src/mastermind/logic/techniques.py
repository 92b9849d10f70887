"""The techniques that need no supposing. docs/techniques.md has an example of each."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from mastermind.answering import OPEN
from mastermind.logic.claims import Clue, Known, Verdicts, each

LEVELS = {
    **dict.fromkeys(
        ["clash", "marks", "absent", "all-colours", "no-blacks", "full", "one-place"], 1
    ),
    **dict.fromkeys(["colours-known", "colours-left", "blacks-known", "blacks-left"], 2),
    **dict.fromkeys(["no-whites"], 2),
    **dict.fromkeys(["totals", "compare-places", "compare-colours", "how-many"], 3),
    "suppose": 4,
    **dict.fromkeys(["chain", "cases"], 5),
}
"""Every technique with its level, the easiest first."""


class Deduction(NamedTuple):
    """One use of a technique: the rows that it rests on, and the verdicts that it gives."""

    rule: str
    clues: tuple[Clue, ...]
    learned: Verdicts
    used: Verdicts = Verdicts()
    """What was known before, and is needed."""

    def follows_from(self, known: Known) -> bool:
        """Return whether `known` holds everything that the deduction uses."""
        return known.includes(self.used)


Technique = Callable[[Known, Sequence[Clue]], Iterator[Deduction]]


def clash(known: Known, clues: Sequence[Clue]) -> Deduction | None:
    """Find a row that can no longer get its answer, given what is known."""
    true, false = known.verdicts
    for clue in clues:
        against = Verdicts(true & clue.marked.false, false & clue.marked.true)
        if any(against) or clue.is_misplaced:
            return Deduction("clash", (clue,), Verdicts(), against)
        for claims, count in (clue.counts, clue.matches), (clue.places, clue.blacks):
            if (claims & true).bit_count() > count:
                return Deduction("clash", (clue,), Verdicts(), Verdicts(true=claims & true))
            if (claims & ~false).bit_count() < count:
                return Deduction("clash", (clue,), Verdicts(), Verdicts(false=claims & false))
    return None


def easiest(known: Known, clues: Sequence[Clue], level: int) -> Deduction | None:
    """Return the easiest deduction, up to `level`, that adds something; or None."""
    live = [clue for clue in clues if clue.claims & known.open]
    found = (
        each for own, technique in _TECHNIQUES if own <= level for each in technique(known, live)
    )
    return next((each for each in found if not known.includes(each.learned)), None)


def _whole_rows(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    claims = known.claims
    for clue in clues:
        if any(clue.marked):
            yield Deduction("marks", (clue,), clue.marked)
        if clue.matches == 0:
            yield Deduction("absent", (clue,), Verdicts(false=clue.counts))
    for clue in clues:
        if clue.matches == claims.board.pegs:
            true = clue.counts | (clue.places if clue.blacks == clue.matches else 0)
            yield Deduction("all-colours", (clue,), Verdicts(true, claims.counts & ~clue.counts))
    for clue in clues:
        if clue.blacks == 0:
            yield Deduction("no-blacks", (clue,), Verdicts(false=clue.places))


def _without_rows(known: Known, _clues: Sequence[Clue]) -> Iterator[Deduction]:
    claims, (true, false) = known.claims, known.verdicts
    for learned, used in _all_or_none(known, claims.counts, claims.board.pegs):
        yield Deduction("full", (), learned, used)
    for at, has in zip(claims.places_of, claims.counts_of, strict=True):
        if (at & ~false).bit_count() == (has & true).bit_count():
            yield Deduction(
                "one-place", (), Verdicts(at & ~false), Verdicts(has & true, at & false)
            )


def _one_row(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    sums = [("colours", clue, clue.counts, clue.matches) for clue in clues]
    sums += [("blacks", clue, clue.places, clue.blacks) for clue in clues]
    for kind, clue, claims, count in sums:
        for learned, used in _all_or_none(known, claims, count):
            yield Deduction(f"{kind}-{'left' if learned.true else 'known'}", (clue,), learned, used)


def _no_whites(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    """Each colour of such a row is matched exactly as often as it stands in its place."""
    claims, (true, false) = known.claims, known.verdicts
    for clue in (clue for clue in clues if clue.counts and clue.blacks == clue.matches):
        for color in dict.fromkeys(peg for peg in clue.row.guess if peg != OPEN):
            at, has = clue.places & claims.places_of[color], clue.counts & claims.counts_of[color]
            room = (at & ~false).bit_count()
            if (has & true).bit_count() == room > 0:
                used = Verdicts(has & true, at & false)
                yield Deduction("no-whites", (clue,), Verdicts(true=at & ~false), used)
            beyond = Verdicts(false=has & ~claims.up_to(color, room))
            yield Deduction("no-whites", (clue,), beyond, Verdicts(false=at & false))
            is_too_many = at.bit_count() > clue.blacks
            if is_too_many or at & false:
                used = Verdicts(false=0 if is_too_many else next(each(at & false)))
                elsewhere = Verdicts(false=claims.places_of[color] & ~at)
                yield Deduction("no-whites", (clue,), elsewhere, used)


def _totals(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    for group, outside, count, shared in _separate_rows(known, clues):
        for learned, used in _all_or_none(known, outside, count):
            yield Deduction("totals", group, learned, used.plus(Verdicts(false=shared)))


def _comparisons(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    true, false = known.verdicts
    for one, other in permutations((clue for clue in clues if OPEN not in clue.row.guess), 2):
        for rule, mine, theirs, lead in (
            ("compare-places", one.places, other.places, one.blacks - other.blacks),
            ("compare-colours", one.counts, other.counts, one.matches - other.matches),
        ):
            if not (mine and theirs):
                continue
            gains, losses = mine & ~theirs, theirs & ~mine
            if (gains & ~false).bit_count() - (losses & true).bit_count() == lead:
                learned = Verdicts(gains & ~false, losses & ~true)
                yield Deduction(rule, (one, other), learned, Verdicts(losses & true, gains & false))
            elif rule == "compare-places" and gains.bit_count() == 1 and lead == 0:
                yield Deduction(rule, (one, other), Verdicts(false=gains | losses))


def _how_many(known: Known, clues: Sequence[Clue]) -> Iterator[Deduction]:
    claims = known.claims
    for learned, used in _limits(known, claims.counts, claims.board.pegs):
        yield Deduction("how-many", (), learned, used)
    for clue in clues:
        for learned, used in _limits(known, clue.counts, clue.matches):
            yield Deduction("how-many", (clue,), learned, used)
    for group, outside, count, shared in _separate_rows(known, clues):
        for learned, used in _limits(known, outside, count):
            yield Deduction("totals", group, learned, used.plus(Verdicts(false=shared)))


def _all_or_none(known: Known, claims: int, count: int) -> Iterator[tuple[Verdicts, Verdicts]]:
    """Yield the verdicts learned and those used, if exactly `count` of `claims` are true."""
    true, false = known.verdicts.within(claims)
    if true.bit_count() == count:
        yield Verdicts(false=claims & ~true), Verdicts(true=true)
    elif (claims & ~false).bit_count() == count:
        yield Verdicts(true=claims & ~false), Verdicts(false=false)


def _limits(known: Known, counts: int, count: int) -> Iterator[tuple[Verdicts, Verdicts]]:
    """Yield the verdicts learned and those used, if exactly `count` of `counts` are true.

    These are claims about counts, where a colour must occur once before it can occur twice.
    """
    true, false = known.verdicts.within(counts)
    undecided = counts & known.open
    lacking = count - true.bit_count()
    if not 0 <= lacking <= undecided.bit_count():
        return
    needed = too_many = 0
    for has in known.claims.counts_of:
        own = list(each(undecided & has))
        needed += sum(own[: max(0, lacking - (undecided & ~has).bit_count())])
        too_many += sum(own[lacking:])
    yield Verdicts(true=needed), Verdicts(false=false)
    yield Verdicts(false=too_many), Verdicts(true=true)


def _separate_rows(
    known: Known, clues: Sequence[Clue]
) -> Iterator[tuple[tuple[Clue, ...], int, int, int]]:
    """Up to three rows of which no two can match the same peg. With them come the claims that they
    leave out, how many of those are true, and the false claims that the rows share."""
    groups = [(tuple[Clue, ...](), known.claims.counts, known.claims.board.pegs, 0)]
    for _size in range(3):
        groups = [
            ((*group, clue), outside & ~clue.counts, count - clue.matches, shared | overlap)
            for group, outside, count, shared in groups
            for clue in clues
            if clue.matches and not (group and clue.number <= group[-1].number)
            if not (overlap := clue.counts & ~outside) & ~known.verdicts.false
        ]
        yield from groups


_TECHNIQUES: list[tuple[int, Technique]] = [
    (1, _whole_rows),
    (1, _without_rows),
    (2, _one_row),
    (2, _no_whites),
    (3, _totals),
    (3, _comparisons),
    (3, _how_many),
]
