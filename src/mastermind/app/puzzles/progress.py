"""How far a player has come with puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind.logic.deducing import HARDEST
from mastermind.logic.puzzles import KINDS, Kind
from mastermind.logic.techniques import LEVELS
from mastermind.storage.record import Attempt

_IN_A_ROW = 2  # Puzzles that go well, or badly, before the level changes.


class Technique(NamedTuple):
    """How the player has fared with one way of reasoning."""

    rule: str
    level: int
    met: int
    """The finished puzzles that needed it."""
    mastered: int
    """The puzzles that needed it and were solved at the first try, without a hint."""


class Progress(NamedTuple):
    """The puzzles solved, the level in each kind, and each technique."""

    solved: int
    levels: dict[Kind, int]
    techniques: list[Technique]


def progress(attempts: Sequence[Attempt]) -> Progress:
    """Sum up the work on all puzzles, given in the order of play."""
    techniques = []
    for rule, level in LEVELS.items():
        met = [each for each in attempts if each.is_over and rule in each.techniques]
        techniques.append(Technique(rule, level, len(met), sum(map(_went_well, met))))
    solved = sum(each.result == "solved" for each in attempts)
    return Progress(solved, {kind: level_for(attempts, kind) for kind in KINDS}, techniques)


def level_for(attempts: Sequence[Attempt], kind: Kind) -> int:
    """Return the player's level, which moves by one step at a time.

    An easy puzzle that goes well tells nothing, nor does a hard one that goes badly.
    """
    level, run = 1, 0
    for attempt in (each for each in attempts if each.is_over and each.kind == kind):
        if _went_well(attempt) and attempt.level >= level:
            run = max(run, 0) + 1
        elif not _went_well(attempt) and attempt.level <= level:
            run = min(run, 0) - 1
        if abs(run) == _IN_A_ROW:
            level, run = min(max(level + run // _IN_A_ROW, 1), HARDEST), 0
    return level


def _went_well(attempt: Attempt) -> bool:
    return attempt.result == "solved" and not attempt.helped and not attempt.mistakes
