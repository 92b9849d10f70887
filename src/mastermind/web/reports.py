"""The statistics and the past games, as the page shows them. No record leaves the worker."""

from typing import NamedTuple

from mastermind.app.past.history import PAGE, History
from mastermind.app.text import statistics


class Group(NamedTuple):
    title: str
    totals: list[tuple[str, str]]
    guesses_needed: list[tuple[str, int]]
    perfect_guesses: float | None
    guesses: list[tuple[str, str]]
    accusations: list[tuple[str, int]]


class Statistics(NamedTuple):
    overall: str
    groups: list[Group]
    standing: list[tuple[str, str]]
    levels: list[tuple[str, str]]
    techniques: list[tuple[str, str]]


class PastGames(NamedTuple):
    games: list[tuple[str, list[tuple[str, str]], bool]]
    """Each game's name in the store, its columns with their headings, and whether it is over."""
    has_more: bool


def statistics_of(history: History) -> Statistics:
    found = history.statistics()
    groups = [
        Group(
            statistics.title(group),
            statistics.totals(group.tally),
            statistics.guesses_needed(group.tally),
            group.perfect_guesses,
            statistics.guesses(group),
            statistics.accusations(group.tally),
        )
        for group in found.groups
    ]
    puzzles = (statistics.levels(found.puzzles), statistics.techniques(found.puzzles))
    return Statistics(statistics.overall(found), groups, statistics.standing(found), *puzzles)


def skills(history: History) -> list[tuple[str, int]]:
    return statistics.skills(history.statistics_with_trend())


def past_games(history: History, skip: int) -> PastGames:
    games = [
        (record.uid, list(columns.items()), record.is_over)
        for record, columns in history.page(skip)
    ]
    return PastGames(games, len(games) == PAGE)
