"""The calendar of daily games."""

import calendar
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from mastermind.app.play.points import points_of
from mastermind.app.text import wording
from mastermind.errors import MastermindError, quoted
from mastermind.i18n import _
from mastermind.storage.game_id import daily_game, game_id
from mastermind.storage.record import Record
from mastermind.storage.store import Store


class Day(NamedTuple):
    """One day of the calendar."""

    date: str
    number: int
    state: Literal["future", "new", "begun", "won", "lost"]
    mark: str
    """The points beside a star, or a sign that the game is begun."""
    in_words: str
    is_today: bool


class Month(NamedTuple):
    """One page of the calendar. A week has None for the days of other months."""

    title: str
    weekdays: list[str]
    weeks: list[list[Day | None]]


def parse_day(text: str) -> date:
    """Read a date such as 2027-01-31, or raise `MastermindError`."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MastermindError(_("{} is not a date like 2027-01-31.").format(quoted(text))) from None


def main_playing(playings: Sequence[Record]) -> Record | None:
    """Return the game that stands for all with its ID: the one that counts, if any does."""
    counted = [each for each in playings if each.counts and each.is_over]
    in_earnest = [each for each in playings if not each.is_practice]
    return next(iter(counted or in_earnest or playings), None)


def month(store: Store, today: date, back: int) -> Month:
    """Return the month that is `back` months before this one."""
    year, index = divmod(max(12, 12 * today.year + today.month - 1 - back), 12)
    first, length = date(year, index + 1, 1), calendar.monthrange(year, index + 1)[1]
    games = {first + timedelta(n): daily_game(first + timedelta(n)) for n in range(length)}
    playings = defaultdict(list)
    for record in store.playings(*games.values()):
        playings[game_id(record.game)].append(record)
    played = {day: main_playing(playings[game_id(game)]) for day, game in games.items()}
    days = {day.day: _day(day, today, record) for day, record in played.items()}
    weeks = calendar.Calendar().monthdayscalendar(year, index + 1)
    names = _(
        "January, February, March, April, May, June, July, August, September, October, November, "
        "December"
    )
    title, weekdays = f"{names.split(', ')[index]} {year}", _("Mo, Tu, We, Th, Fr, Sa, Su")
    return Month(title, weekdays.split(", "), [list(map(days.get, week)) for week in weeks])


def _day(day: date, today: date, record: Record | None) -> Day:
    shown = Day(str(day), day.day, "future" if day > today else "new", "", str(day), day == today)
    if record and record.is_over:
        points = points_of(record)
        words = f"{day}: {wording.points(points)}"
        return shown._replace(state="won" if points else "lost", mark=f"{points}★", in_words=words)
    if record and record.game.rows:
        return shown._replace(state="begun", mark="…", in_words=f"{day}: " + _("Not finished"))
    return shown
