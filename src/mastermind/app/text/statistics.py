"""The statistics in words."""

from collections.abc import Sequence

from mastermind.app.past.statistics import Group, Statistics, Tally
from mastermind.app.puzzles.progress import Progress
from mastermind.app.text import wording
from mastermind.i18n import _


def title(group: Group) -> str:
    text = f"{wording.rules_title(group.rules)} · {wording.board_in_words(group.board)}"
    return _("{}, with help").format(text) if group.assisted else text


def in_a_line(figures: Sequence[tuple[str, object]]) -> str:
    return " · ".join(f"{name}: {value}" for name, value in figures)


def totals(tally: Tally) -> list[tuple[str, str]]:
    share = f" ({round(100 * tally.won / tally.played)}%)" if tally.played else ""
    return [
        (_("Played"), str(tally.played)),
        (_("Won"), f"{tally.won}{share}"),
        (_("Streak"), str(tally.streak)),
        (_("Best streak"), str(tally.best_streak)),
    ]


def overall(found: Statistics) -> str:
    return _("All games without help") + f" · {in_a_line(totals(found.unassisted))}"


def standing(found: Statistics) -> list[tuple[str, str]]:
    """What brings a player back."""
    return [
        (_("Day streak"), str(found.day_streak)),
        _points(found.unassisted),
        (_("Puzzles solved"), str(found.puzzles.solved)),
    ]


def skills(found: Statistics) -> list[tuple[str, int]]:
    return [(str(number), skill) for number, skill in enumerate(found.skills, 1)]


def levels(found: Progress) -> list[tuple[str, str]]:
    return [(wording.puzzle_kind(kind), wording.level(n)) for kind, n in found.levels.items()]


def techniques(found: Progress) -> list[tuple[str, str]]:
    """Those that the player has met."""
    return [
        (wording.technique(rule), _("{} of {}").format(mastered, met))
        for rule, _level, met, mastered in found.techniques
        if met
    ]


def _points(tally: Tally) -> tuple[str, str]:
    average = tally.average_points
    return _("Points on average"), "–" if average is None else wording.decimal(average)


def guesses_needed(tally: Tally) -> list[tuple[str, int]]:
    counts = tally.guesses + [0] * (10 - len(tally.guesses))
    return [(str(n), count) for n, count in enumerate(counts, 1)]


def guesses(group: Group) -> list[tuple[str, str]]:
    average, perfect = group.tally.average_guesses, group.perfect_guesses
    par = _("not known") if perfect is None else wording.decimal(perfect)
    return [
        _points(group.tally),
        (_("Guesses on average"), "–" if average is None else wording.decimal(average)),
        (_("Perfect play on true answers"), par),
        (_("Best times"), ", ".join(map(wording.clock, group.tally.best_seconds)) or "–"),
    ]


def accusations(tally: Tally) -> list[tuple[str, int]]:
    return [
        (_("Cheats caught with proof"), tally.caught_with_proof),
        (_("Cheats caught by luck"), tally.caught_by_luck),
        (_("False accusations"), tally.false_accusations),
        (_("Cheats missed"), tally.cheats_missed),
    ]
