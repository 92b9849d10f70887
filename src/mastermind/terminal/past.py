"""The words that list past games."""

from mastermind.app.navigator import Navigator
from mastermind.app.past import entries
from mastermind.app.play import dailies
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.terminal.console import Console
from mastermind.terminal.tables import print_table

_LISTED = 20


def print_history(navigator: Navigator) -> None:
    """Print the latest games, and more that are unfinished, with the numbers for `resume`."""
    past = entries.page(navigator.context.autosave.store, 0)
    lines = [
        [str(number), *entry.columns.values()]
        for number, entry in enumerate(past, 1)
        if number <= _LISTED or not entry.is_over
    ]
    print_table([["", *past[0].columns], *lines] if past else [[_("There are no games yet.")]])


def print_calendar(navigator: Navigator, back: str = "0") -> None:
    """Print the daily games of the month that is `back` months before this one."""
    if not back.isdecimal():
        raise MastermindError(_("Type it like this: {}").format("calendar, calendar 1"))
    console, today = Console(), navigator.context.today
    title, weekdays, weeks = dailies.month(navigator.context.autosave.store, today, int(back))
    console.say(title, "bold")
    print_table([weekdays, *([_cell(day) for day in week] for week in weeks)])
    console.say(_("Stars are points. To play a day, type: daily {}").format(today), "muted")


def _cell(day: dailies.Day | None) -> str:
    if day is None or day.state == "future":
        return "" if day is None else " ·"
    return f"{day.number:2} {day.mark}"
