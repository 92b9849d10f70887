"""The words of Codebreaker that print something, and leave the game as it is."""

from mastermind.app.past.history import History
from mastermind.app.play import sharing
from mastermind.app.play.dailies import Day
from mastermind.app.play.playing import Playing
from mastermind.app.review.reviewing import Reviewing
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.terminal import help, reports
from mastermind.terminal.console import Console
from mastermind.terminal.tables import print_table

_LISTED = 20


def report(playing: Playing, word: str, rest: str) -> None:
    console, history = Console(), History(playing.autosave)
    match word:
        case "help":
            help.print_game_help(playing.game.board)
        case "review":
            reviewing = Reviewing.of_game(playing.record, playing.autosave)
            reports.print_review(reviewing)
            if "retry" in reviewing.screen().actions:
                console.say(_("Type retry 2 to play again from row 2, as practice."), "muted")
        case "share":
            console.say(sharing.summary(playing.record))
        case "history":
            games = [game.columns for game in history.page(0)[:_LISTED]]
            lines = [[str(n), *columns.values()] for n, columns in enumerate(games, 1)]
            print_table([["", *games[0]], *lines] if games else [[_("There are no games yet.")]])
        case "calendar":
            if not (rest or "0").isdecimal():
                raise MastermindError(_("Type it like this: {}").format("calendar, calendar 1"))
            title, weekdays, weeks = history.month(int(rest or 0))
            console.say(title, "bold")
            print_table([weekdays, *([_cell(day) for day in week] for week in weeks)])
            console.say(
                _("Stars are points. To play a day, type: daily {}").format(playing.today), "muted"
            )


def _cell(day: Day | None) -> str:
    if day is None or day.state == "future":
        return "" if day is None else " ·"
    return f"{day.number:2} {day.mark}"
