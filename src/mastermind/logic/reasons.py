"""The deduction that a person would make from some rows, one step at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind.answering import OPEN
from mastermind.codes import Board, Code, Row, as_rows
from mastermind.logic.claims import Clue, Known
from mastermind.logic.contradictions import conflict
from mastermind.logic.deducing import (
    Move,
    Proof,
    clues_of,
    deduce,
    ends_in_contradiction,
    shortened,
)
from mastermind.logic.sentences import explanation
from mastermind.logic.techniques import LEVELS
from mastermind.notation import check_answer


class CountFact(NamedTuple):
    """How often a colour is in the code."""

    color: int
    min: int
    max: int

    def holds_for(self, code: Code) -> bool:
        """Return whether `code` has the colour between `min` and `max` times."""
        return self.min <= code.count(self.color) <= self.max


class PlaceFact(NamedTuple):
    """The colours that a place, counted from 0, may still hold."""

    place: int
    colors: Code

    def holds_for(self, code: Code) -> bool:
        """Return whether `code` has one of the colours in the place."""
        return code[self.place] in self.colors


class Step(NamedTuple):
    """One step of a deduction. Its facts follow from its rows and from earlier steps' facts."""

    rows: tuple[int, ...]
    """Indexes, from 0."""
    rule: str
    text: str
    facts: tuple[CountFact | PlaceFact, ...]
    contradiction: bool
    pegs: tuple[tuple[int, int], ...]
    """The row and the place of each peg that it speaks of."""

    @property
    def level(self) -> int:
        """The difficulty of the step's technique, from 1 to 5."""
        return LEVELS[self.rule]


class Reasons(NamedTuple):
    """The steps that lead from some rows to what they tell about the code."""

    steps: tuple[Step, ...]
    complete: bool
    """False if the board is too large for the steps to reach all that the rows tell."""


def explain(board: Board, rows: Sequence[Row]) -> Reasons:
    """Return what follows from `rows` and why; or, if no code fits them, the proof of that.

    >>> explain(Board(), [((0, 0, 1, 1), (0, 0))]).steps[0].text
    'Row 1 (1122) got nothing, so 1 and 2 are not in the code.'
    """
    rows = as_rows(board, rows)
    for row in rows:
        check_answer(board, row.answer)
    return reasons_from(board, clues_of(board, rows))


def reasons_from(board: Board, clues: Sequence[Clue]) -> Reasons:
    """Explain `clues` as `explain` does rows. Each keeps its number, so rows can be left out."""
    proof = deduce(board, clues)
    if proof.is_contradiction or not proof.is_complete:
        conflicting = [clues[index] for index in conflict(board, [clue.row for clue in clues])]
        if conflicting:
            proofs = (proof, deduce(board, conflicting))
            found = [shortened(board, each) for each in proofs if each.is_contradiction]
            best = min(found, key=lambda each: (each.level, len(each.moves)), default=None)
            return in_words(board, best) if best else Reasons((), False)
    return in_words(board, shortened(board, proof))


def in_words(board: Board, proof: Proof) -> Reasons:
    """Turn each move of `proof` into a step with its sentence and its new facts."""
    steps, known = [], Known.at_first(board)
    for move in proof.moves:
        before, known = known, known.learning(move.learned)
        is_last = ends_in_contradiction(move, known)
        rows = tuple(sorted(clue.number for clue in move.clues))
        facts = () if is_last else tuple(_new_facts(before, known))
        text, pegs = (
            explanation(move, before, not proof.is_contradiction),
            tuple(_pegs(move, before)),
        )
        steps.append(Step(rows, move.rule, text, facts, is_last, pegs))
    return Reasons(tuple(steps), proof.is_complete)


def _new_facts(before: Known, after: Known) -> Iterator[CountFact | PlaceFact]:
    board = after.claims.board
    for color in range(board.colors):
        if after.times(color) != before.times(color):
            yield CountFact(color, *after.times(color))
    for place in range(board.pegs):
        if after.colors_at(place) != before.colors_at(place):
            yield PlaceFact(place, tuple(after.colors_at(place)))


def _pegs(move: Move, before: Known) -> Iterator[tuple[int, int]]:
    claims, news = before.claims, sum(move.learned.minus(before.verdicts))
    for clue in move.clues:
        for place, color in enumerate(clue.row.guess):
            if color != OPEN and news & (claims.at(place, color) | claims.counts_of[color]):
                yield clue.number, place
