"""The commands that judge rows: solve, assist and review."""

import json
import sys
from argparse import Namespace

from mastermind.app import reasoning
from mastermind.app.assist.assessment import assess
from mastermind.app.output import json_output
from mastermind.app.play.coach import Evidence
from mastermind.app.review.review import review_game, review_rows
from mastermind.app.review.review_screen import review_screen
from mastermind.app.screen import Screen
from mastermind.app.text import explanations
from mastermind.app.text.answers import shown_row
from mastermind.cli.games import terminal_navigator
from mastermind.cli.history import stored_games
from mastermind.cli.parser import BOARD_OPTIONS, board_from, given
from mastermind.cli.rows import given_rows, no_rows, piped_rows, rows_in_file
from mastermind.codes import Board
from mastermind.doubt import Doubt
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.reading.row_text import Reading
from mastermind.terminal import reports
from mastermind.terminal.console import Console, say
from mastermind.terminal.conversation import Conversation
from mastermind.terminal.streams import reader_may_leave

CONTRADICTION = 1


def run_solve(options: Namespace) -> int:
    """Print the next guess for some rows, or which answer was wrong."""
    board = board_from(options)
    reading = given_rows(board, options.file, options.rows)
    if options.why:
        reasoning.check_all_true(options.lies)
    if not options.rows and options.file is None:
        if not sys.stdin.isatty():
            reading = piped_rows(board)
        elif sys.stdout.isatty() and not given(options, "json", "list"):
            return run_assist(options)
    rows = reading.rows
    found = assess(board, rows, options.lies)
    evidence = Evidence(board, tuple(rows), Doubt(options.lies))
    data, more = json_output.assessment(board, rows, found), []
    if options.why:
        reasons = reasoning.reasons_for(evidence, found.conflict)
        data |= json_output.reasons(board, reasons)
        more.append(reasoning.explained(evidence, reasons))
    if options.list:
        left = reasoning.codes_left(evidence)
        data["codes"] = list(map(board.format, left[0]))
        more.append(reasoning.listing(evidence, left))
    with reader_may_leave(sys.stdout):  # The status is a result too.
        if options.json:
            print(json.dumps(data))
        else:
            _read_back(board, reading)
            notice = explanations.assessment(board, rows, found)
            reports.print_advice(notice, explanations.offers(board, found, True, options.list))
            if found.unlikely_count and not options.list:
                say(
                    _("Less likely corrections, which --list shows: {}.").format(
                        found.unlikely_count
                    )
                )
            for explained in more:
                Console().reasons(explained.shown())
    return CONTRADICTION if found.status == "contradiction" else 0


def run_assist(options: Namespace) -> int:
    """Talk the player through a game that is played elsewhere."""
    board = board_from(options)
    reading = given_rows(board, options.file, options.rows)
    navigator = terminal_navigator(options)
    navigator.start("assist", board, reading.rows, options.lies)
    _read_back(board, reading)
    Conversation(navigator).run()
    return 0


def run_review(options: Namespace) -> None:
    """Print the review of a stored game, or of the rows in a file."""
    if options.file is not None:
        board = board_from(options)
        if not (rows := rows_in_file(board, options.file).rows):
            raise MastermindError(no_rows(options.file))
        review, outcome = review_rows(board, rows), None
    elif given(options, *BOARD_OPTIONS):
        message = _("The board options go with a FILE; a stored game has its own board.")
        raise MastermindError(message)
    else:
        with stored_games() as autosave:
            record = autosave.store.finished(options.game) if 0 < options.game < 2**31 else None
        if record is None:
            raise MastermindError(_("There is no such finished game; play one, or name a file."))
        review, outcome = review_game(record), record.game.outcome
    if options.json:
        print(json.dumps(json_output.review(review)))
    else:
        reports.print_review(
            review_screen(Screen(review.board, len(review.rows), ()), review, outcome)
        )


def _read_back(board: Board, reading: Reading) -> None:
    if reading.is_free_text:
        rows = tuple(shown_row(board, row) for row in reading.rows)
        Console().answered(Screen(board, len(rows), rows))
