"""Statistics over the stored games."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mastermind.app.text import wording
from mastermind.codes import Board
from mastermind.game import Outcome
from mastermind.i18n import _
from mastermind.solver.par import par
from mastermind.storage.store import Ending, Result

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

    @property
    def title(self) -> str:
        title = f"{wording.rules_title(self.rules)} · {wording.board_in_words(self.board)}"
        return _("{}, with help").format(title) if self.assisted else title


class Statistics(NamedTuple):
    unassisted: Tally
    assisted: Tally
    groups: list[Group]
    """By board and rules, the most played first."""


def statistics(results: Sequence[Result]) -> Statistics:
    """The statistics of `results`, which are in the order in which they were played."""
    by_kind: dict[tuple[Board, str, bool], list[Ending]] = defaultdict(list)
    by_help: tuple[list[Ending], list[Ending]] = ([], [])
    for board, rules, assisted, ending in results:
        by_kind[board, rules, assisted].append(ending)
        by_help[assisted].append(ending)
    groups = []
    for (board, rules, assisted), endings in by_kind.items():
        groups.append(Group(board, rules, bool(assisted), par(board), _tally(endings)))
    groups.sort(key=lambda group: (group.assisted, -group.tally.played))
    return Statistics(_tally(by_help[False]), _tally(by_help[True]), groups)


def _tally(endings: Sequence[Ending]) -> Tally:
    wins = bytes([ending.outcome in (_BROKEN, _CAUGHT) for ending in endings])
    streaks = [len(run) for run in wins.split(b"\0")]
    broken = [ending for ending in endings if ending.outcome == _BROKEN]
    proofs = [ending.proved for ending in endings if ending.outcome == _CAUGHT]
    guesses = Counter([ending.guesses for ending in broken])
    return Tally(
        played=len(endings),
        won=sum(streaks),
        streak=streaks[-1],
        best_streak=max(streaks),
        guesses=[guesses[count] for count in range(1, max(guesses, default=0) + 1)],
        average_guesses=sum(guesses.elements()) / len(broken) if broken else None,
        best_seconds=heapq.nsmallest(3, [ending.seconds for ending in broken]),
        caught_with_proof=sum(proofs),
        caught_by_luck=len(proofs) - sum(proofs),
        false_accusations=sum([ending.outcome == _FALSE for ending in endings]),
        cheats_missed=sum([ending.cheated and ending.outcome != _CAUGHT for ending in endings]),
    )


def totals_in_words(tally: Tally) -> list[tuple[str, str]]:
    share = f" ({round(100 * tally.won / tally.played)}%)" if tally.played else ""
    return [
        (_("Played"), str(tally.played)),
        (_("Won"), f"{tally.won}{share}"),
        (_("Streak"), str(tally.streak)),
        (_("Best streak"), str(tally.best_streak)),
    ]


def guesses_in_words(group: Group) -> list[tuple[str, str]]:
    average, perfect = group.tally.average_guesses, group.perfect_guesses
    return [
        (_("Guesses on average"), "–" if average is None else wording.decimal(average)),
        (
            _("Perfect play on true answers"),
            _("not known") if perfect is None else wording.decimal(perfect),
        ),
        (_("Best times"), ", ".join(map(wording.clock, group.tally.best_seconds)) or "–"),
    ]


def accusations_in_words(tally: Tally) -> list[tuple[str, int]]:
    return [
        (_("Cheats caught with proof"), tally.caught_with_proof),
        (_("Cheats caught by luck"), tally.caught_by_luck),
        (_("False accusations"), tally.false_accusations),
        (_("Cheats missed"), tally.cheats_missed),
    ]
