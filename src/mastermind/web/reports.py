"""The statistics and the past games, as the page shows them. No record leaves the worker."""

from typing import NamedTuple

from mastermind.app.history import PAGE, History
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


class PastGames(NamedTuple):
    games: list[tuple[str, list[tuple[str, str]]]]
    """Each game's name in the store, and its columns with their headings."""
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
    return Statistics(statistics.overall(found), groups)


def past_games(history: History, skip: int) -> PastGames:
    games = [(game.record.uid, list(game.columns.items())) for game in history.page(skip)]
    return PastGames(games, len(games) == PAGE)
