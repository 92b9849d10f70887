"""From rows to all that they tell, always by the easiest technique that adds something."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind.codes import Board, Row
from mastermind.logic import trials
from mastermind.logic.claims import Clue, Known, Verdicts
from mastermind.logic.code_sets import MOST_CODES, CodeSets
from mastermind.logic.techniques import LEVELS, Deduction, clash, easiest
from mastermind.logic.trials import LISTED, Cases, Supposition
from mastermind.stopping import checkpoint

Move = Deduction | Supposition | Cases
HARDEST = max(LEVELS.values())
# About a second, counted in choices of rows so that every machine gives the same steps. To try a
# choice on a large set of codes counts as one for each `_CODES_A_UNIT` of them.
_BUDGET = 40_000
_CODES_A_UNIT = 10_000


class Proof(NamedTuple):
    """The moves of a deduction in their order, and what is known after the last."""

    moves: tuple[Move, ...]
    known: Known
    is_complete: bool
    """Whether nothing more follows from the rows."""

    @property
    def is_contradiction(self) -> bool:
        """Whether the moves show that no code fits the rows."""
        return bool(self.moves) and ends_in_contradiction(self.moves[-1], self.known)

    @property
    def rows(self) -> set[int]:
        """The indexes of the rows that the moves use."""
        return {clue.number for move in self.moves for clue in move.clues}

    @property
    def level(self) -> int:
        """The level of the hardest technique among the moves, or 0 if there is no move."""
        return max((LEVELS[move.rule] for move in self.moves), default=0)


def ends_in_contradiction(move: Move, after: Known) -> bool:
    """Return whether `move`, which leads to the knowledge `after`, leaves no code possible."""
    return bool(after.fault) or move.rule == "clash" or (isinstance(move, Cases) and not move.left)


def clues_of(board: Board, rows: Sequence[Row]) -> list[Clue]:
    """Translate `rows` into clues. A repeated row tells nothing new, and is left out."""
    return [Clue.of(board, rows.index(row), row) for row in dict.fromkeys(rows)]


def deduce(board: Board, clues: Sequence[Clue], level: int = HARDEST) -> Proof:
    """Apply the techniques up to `level`, easiest first, until none adds anything.

    The proof ends early at a contradiction.
    """
    known, moves, trial_finder = Known.at_first(board), list[Move](), _TrialFinder(level)
    while True:
        checkpoint()
        move = (
            clash(known, clues) or easiest(known, clues, level) or trial_finder.next(known, clues)
        )
        if not move:
            return Proof(tuple(moves), known, trial_finder.is_done or not known.open)
        moves.append(move)
        known = known.learning(move.learned)
        if ends_in_contradiction(move, known):
            return Proof(tuple(moves), known, True)


class _TrialFinder:
    """Finds the moves that need sets of codes, while those are small and the budget lasts."""

    def __init__(self, level: int) -> None:
        self.is_done = False
        self._level, self._budget = level, _BUDGET
        self._sets: CodeSets | None = None
        self._needs = Verdicts()

    def next(self, known: Known, clues: Sequence[Clue]) -> Move | None:
        """Return the easiest move that supposes or lists cases, or None if none is found."""
        # A row that gives no plain sum may yet rule out the one code that is left.
        board, code = known.claims.board, None if known.open else known.code
        is_done = code and all(board.fits(clue.row, code) for clue in clues)
        if self._level < LEVELS["suppose"] or is_done or not (sets := self._sets_for(known)):
            return None
        possible = sets.agreeing(known.verdicts)
        live = [clue for clue in clues if sets.fitting(possible, [clue]) != possible]
        fitting = sets.fitting(possible, live)
        self.is_done = bool(fitting) and not any(sets.shared_by(fitting, known.open))
        return None if self.is_done else next(filter(None, self._tries(known, live, sets)), None)

    def _sets_for(self, known: Known) -> CodeSets | None:
        if not self._sets and CodeSets.size_for(known) <= MOST_CODES:
            # Sets that hold the whole board stay true if an earlier step is left out.
            start = Known.at_first(known.claims.board)
            start = start if CodeSets.size_for(start) <= 10 * _CODES_A_UNIT else known
            self._sets, self._needs = CodeSets(start), start.verdicts
        return self._sets

    def _tries(self, known: Known, clues: Sequence[Clue], sets: CodeSets) -> Iterator[Move | None]:
        def can_afford(rows: int) -> bool:
            self._budget -= math.comb(len(clues), rows) * (1 + sets.size // _CODES_A_UNIT)
            return self._budget > 0

        for rows, rule in (1, "suppose"), (2, "chain"):
            if LEVELS[rule] <= self._level and can_afford(rows):
                yield trials.supposition(known, clues, sets, rows)
        if LEVELS["cases"] > self._level:
            return
        unlisted = None  # Cases too many to list will do, unless two rows leave fewer.
        for rows in range(len(clues) + 1):
            if not can_afford(rows):
                break
            found = trials.cases(known, clues, sets, self._needs, rows)
            if found and found.left.bit_count() <= LISTED:
                yield found
            unlisted = unlisted or found
            if rows >= 2:
                yield unlisted
        yield unlisted


def shortened(board: Board, proof: Proof) -> Proof:
    """Return `proof` without the moves that its end does not need.

    Where codes fit, the moves of level 1 stay, as every player would make them.
    """
    for move in reversed(proof.moves):
        if proof.is_contradiction or LEVELS[move.rule] > 1:
            fewer = _replay(board, [other for other in proof.moves if other is not move])
            if fewer and (
                fewer.is_contradiction if proof.is_contradiction else fewer.known == proof.known
            ):
                proof = fewer._replace(is_complete=proof.is_complete)
    return proof


def _replay(board: Board, moves: Sequence[Move]) -> Proof | None:
    checkpoint()
    known, kept = Known.at_first(board), list[Move]()
    for move in moves:
        if not move.follows_from(known):
            return None
        before, known = known, known.learning(move.learned)
        if ends_in_contradiction(move, known):
            return Proof((*kept, move), known, True)
        if known != before:
            kept.append(move)
    return Proof(tuple(kept), known, True)
