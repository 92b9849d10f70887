"""The techniques that try things out: supposing something, and going through the cases."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from mastermind.logic.claims import Clue, Known, Verdicts, each
from mastermind.logic.code_sets import CodeSets
from mastermind.logic.techniques import Deduction, clash, easiest

LISTED = 10
"""The most codes that a sentence lists."""
_LONGEST_CHAIN = 2  # Deductions between a supposition and its clash. More are hard to follow.
_DETOURS = 4  # Deductions that may turn out not to be needed for the clash.
_RIVALS = 4  # Suppositions among which the shortest is chosen.
_MOST_TRIES = 60


class Supposition(NamedTuple):
    """A claim that is refuted by following it to a contradiction."""

    supposed: Verdicts
    chain: tuple[Deduction, ...]
    """What follows from the supposition, up to a clash or until no code is possible."""

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The rows that the chain of deductions uses, in their order."""
        return tuple(sorted({clue for link in self.chain for clue in link.clues}))

    @property
    def rule(self) -> str:
        """The technique's name: "suppose" for at most one row, and "chain" for more."""
        return "suppose" if len(self.clues) <= 1 else "chain"

    @property
    def learned(self) -> Verdicts:
        """The opposite of what was supposed."""
        return self.supposed.opposite()

    def follows_from(self, known: Known) -> bool:
        """Return whether the chain still ends in a contradiction when it starts from `known`."""
        known = known.learning(self.supposed)
        for link in self.chain:
            if known.fault or not link.follows_from(known):
                return False
            known = known.learning(link.learned)
        return bool(known.fault) or any(link.rule == "clash" for link in self.chain)


class Cases(NamedTuple):
    """The codes that some rows leave, as the set `left`, and the verdicts that all share."""

    clues: tuple[Clue, ...]
    learned: Verdicts
    sets: CodeSets
    needs: Verdicts
    """What was known when `sets` was made, and so limits its codes."""
    left: int
    rule: str = "cases"

    def follows_from(self, known: Known) -> bool:
        """Return whether the rows leave exactly the same codes when starting from `known`."""
        codes = self.sets.fitting(self.sets.agreeing(known.verdicts), self.clues)
        return known.includes(self.needs) and codes == self.left


def supposition(
    known: Known, clues: Sequence[Clue], sets: CodeSets, rows: int
) -> Supposition | None:
    """Find a claim that a short chain of deductions refutes, using `rows` of the rows."""
    tries = islice(_refuted(known, clues, sets, rows), _MOST_TRIES)
    chains = (_follow(known, supposed, some) for supposed, some in tries)
    short = (each for each in chains if each and len(each.chain) <= _LONGEST_CHAIN + 1)
    return min(islice(short, _RIVALS), key=lambda each: len(each.chain), default=None)


def _refuted(
    known: Known, clues: Sequence[Clue], sets: CodeSets, rows: int
) -> Iterator[tuple[Verdicts, tuple[Clue, ...]]]:
    """Each supposition with rows that refute it. Those that rule out most codes come first."""
    possible = sets.agreeing(known.verdicts)
    found = []
    for some in combinations(clues, rows):
        true, false = sets.shared_by(sets.fitting(possible, some), known.open)
        found += [(Verdicts(false=claim), some) for claim in each(true)]
        found += [(Verdicts(true=claim), some) for claim in each(false)]
    sizes = {each: (possible & sets.agreeing(each)).bit_count() for each in dict(found)}
    yield from sorted(found, key=lambda pair: -sizes[pair[0]])


def _follow(start: Known, supposed: Verdicts, clues: Sequence[Clue]) -> Supposition | None:
    known, chain = start.learning(supposed), list[Deduction]()
    while not known.fault:
        link = clash(known, clues) or easiest(known, clues, level=2)
        if not link or len(chain) > _LONGEST_CHAIN + _DETOURS:
            return None
        chain.append(link)
        if link.rule == "clash":
            break
        known = known.learning(link.learned)
    for link in reversed(chain.copy()):
        shorter = [other for other in chain if other is not link]
        if Supposition(supposed, tuple(shorter)).follows_from(start):
            chain = shorter
    return Supposition(supposed, tuple(chain))


def pared(found: Supposition, known: Known) -> Supposition:
    """Return the supposition without the conclusions that its clash does not need."""
    for index in reversed(range(len(found.chain))):
        for claim in each(sum(found.chain[index].learned)):
            chain = list(found.chain)
            chain[index] = chain[index]._replace(learned=chain[index].learned.within(~claim))
            if (fewer := Supposition(found.supposed, tuple(chain))).follows_from(known):
                found = fewer
    return found


def cases(
    known: Known, clues: Sequence[Clue], sets: CodeSets, needs: Verdicts, rows: int
) -> Cases | None:
    """Find the `rows` rows that leave the fewest codes, among the choices that teach something."""
    possible = sets.agreeing(known.verdicts)
    choices = sorted(combinations(clues, rows), key=lambda s: sets.fitting(possible, s).bit_count())
    for some in choices:
        left = sets.fitting(possible, some)
        learned = sets.shared_by(left, known.open)
        if any(learned) or not left:
            return Cases(some, learned if left else Verdicts(), sets, needs, left)
    return None
