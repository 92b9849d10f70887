"""Statistics over the stored games."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mastermind import Board, Outcome
from mastermind.solver.par import par
from mastermind.storage.tables import Result

_BROKEN, _CAUGHT = Outcome.CODE_BROKEN.value, Outcome.CHEAT_CAUGHT.value
_FALSE = Outcome.FALSE_ACCUSATION.value


class Tally(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    guesses: list[int]
    """How many codes were broken in 1, 2, ... guesses."""
    average_guesses: float | None
    best_seconds: list[float]
    """The three fastest codes broken."""
    caught_with_proof: int
    caught_by_luck: int
    false_accusations: int
    cheats_missed: int
    """Games under cheating rules that ended without an accusation."""


class Group(NamedTuple):
    board: Board
    rules: str
    assisted: bool
    perfect_guesses: float | None
    tally: Tally


class Statistics(NamedTuple):
    unassisted: Tally
    assisted: Tally
    groups: list[Group]
    """By board and rules, the most played first."""


def statistics(results: Sequence[Result]) -> Statistics:
    """The statistics of `results`, which are in the order in which they were played."""
    by_kind: dict[tuple[Board, str, bool], list[Result]] = defaultdict(list)
    for result in results:
        by_kind[result.board, result.rules, bool(result.assisted)].append(result)
    groups = [Group(*kind, par(kind[0]), _tally(some)) for kind, some in by_kind.items()]
    groups.sort(key=lambda group: (group.assisted, -group.tally.played))
    without, with_help = ([r for r in results if r.assisted == flag] for flag in (False, True))
    return Statistics(_tally(without), _tally(with_help), groups)


def _tally(results: Sequence[Result]) -> Tally:
    wins = bytes([result.outcome in (_BROKEN, _CAUGHT) for result in results])
    streaks = [len(run) for run in wins.split(b"\0")]
    broken = [result for result in results if result.outcome == _BROKEN]
    proofs = [result.proved for result in results if result.outcome == _CAUGHT]
    guesses = Counter([result.guesses for result in broken])
    return Tally(
        played=len(results),
        won=sum(streaks),
        streak=streaks[-1],
        best_streak=max(streaks),
        guesses=[guesses[count] for count in range(1, max(guesses, default=0) + 1)],
        average_guesses=sum(guesses.elements()) / len(broken) if broken else None,
        best_seconds=heapq.nsmallest(3, [result.seconds for result in broken]),
        caught_with_proof=sum(proofs),
        caught_by_luck=len(proofs) - sum(proofs),
        false_accusations=sum([result.outcome == _FALSE for result in results]),
        cheats_missed=sum([result.cheated and result.outcome != _CAUGHT for result in results]),
    )
