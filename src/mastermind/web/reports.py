"""The statistics and the past games, as the page shows them. No record leaves the worker."""

from typing import NamedTuple

from mastermind.app.past.entries import PAGE
from mastermind.app.past.history import History
from mastermind.app.text import statistics


class GroupReport(NamedTuple):
    """The figures of one group of games, each with its name."""

    title: str
    totals: list[tuple[str, str]]
    guesses_needed: list[tuple[str, int]]
    perfect_guesses: float | None
    guesses: list[tuple[str, str]]
    accusations: list[tuple[str, int]]


class StatisticsReport(NamedTuple):
    """All the statistics, in words."""

    overall: str
    groups: list[GroupReport]
    standing: list[tuple[str, str]]
    levels: list[tuple[str, str]]
    techniques: list[tuple[str, str]]


class PastGame(NamedTuple):
    """One entry of the history, with its columns under their headings."""

    screen: str
    key: str
    columns: list[tuple[str, str]]
    has_review: bool
    opens_in_review: bool


class PastGames(NamedTuple):
    """Some entries of the history, and whether there may be older ones."""

    games: list[PastGame]
    has_more: bool


def statistics_of(history: History) -> StatisticsReport:
    """Return the statistics that are quick to count."""
    found = history.statistics()
    groups = [
        GroupReport(
            statistics.title(group),
            statistics.totals(group.totals),
            statistics.guesses_needed(group.totals),
            group.perfect_guesses,
            statistics.guesses(group),
            statistics.accusations(group.totals),
        )
        for group in found.groups
    ]
    puzzles = (statistics.levels(found.puzzles), statistics.techniques(found.puzzles))
    return StatisticsReport(statistics.overall(found), groups, statistics.standing(found), *puzzles)


def skills(history: History) -> list[tuple[str, int]]:
    """Return the skill in the latest games, which takes a review of each."""
    return statistics.skills(history.statistics_with_trend())


def past_games(history: History, skip: int) -> PastGames:
    """Return the next entries of the history, after passing over `skip` of them."""
    games = [
        PastGame(
            each.screen, each.key, [*each.columns.items()], each.has_review, each.opens_in_review
        )
        for each in history.page(skip)
    ]
    return PastGames(games, len(games) == PAGE)
