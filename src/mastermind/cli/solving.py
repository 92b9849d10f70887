"""The commands that judge rows: solve, assist and review."""

import contextlib
import json
import os
import sys
import threading
from argparse import Namespace

from mastermind.app import json_output, reasoning
from mastermind.app.assessment import assess
from mastermind.app.assisting import Assisting
from mastermind.app.coach import View
from mastermind.app.reviewing import Reviewing
from mastermind.app.text import explanations
from mastermind.cli.history import stored_games
from mastermind.cli.parser import BOARD_OPTIONS, board_from, given
from mastermind.codes import Board, Row
from mastermind.doubt import Doubt
from mastermind.errors import MastermindError, quoted
from mastermind.i18n import _
from mastermind.reading.row_file import MAX_BYTES, read_rows
from mastermind.reading.typed import check_row_count, parse_row
from mastermind.storage.files import read_bytes
from mastermind.terminal import reports
from mastermind.terminal.assist import Conversation
from mastermind.terminal.console import Console
from mastermind.terminal.streams import reader_may_leave, warn

CONTRADICTION = 1


def run_solve(options: Namespace) -> int:
    board, rows = _board_and_rows(options)
    if options.why:
        reasoning.check_all_true(options.lies)
    if not options.rows and options.file is None:
        if not sys.stdin.isatty():
            # A script may pass on a pipe that nobody writes to, and must not hang for that.
            if (start := _first_byte(seconds=1)) is None:
                warn(_("No rows came from the input; --file - would wait for them."))
            rows = _read(board, "-", start) if start else []
        elif sys.stdout.isatty() and not given(options, "json", "list"):
            return run_assist(options)
    found = assess(board, rows, options.lies)
    view = View(board, tuple(rows), Doubt(options.lies))
    data, more = json_output.assessment(board, found), []
    if options.why:
        reasons = reasoning.reasons_for(view)
        data |= json_output.reasons(board, reasons)
        more.append(reasoning.explained(view, reasons))
    if options.list:
        left = reasoning.codes_left(view)
        data["codes"] = list(map(board.format, left[0]))
        more.append(reasoning.listing(view, left))
    with reader_may_leave(sys.stdout):  # The status is a result too.
        if options.json:
            print(json.dumps(data))
        else:
            notice = explanations.assessment(board, rows, found)
            reports.print_advice(notice, explanations.offers(board, found))
            for explained in more:
                Console().reasons(explained.shown())
    return CONTRADICTION if found.status == "contradiction" else 0


def run_assist(options: Namespace) -> int:
    Conversation(Assisting(*_board_and_rows(options), options.lies)).run()
    return 0


def run_review(options: Namespace) -> None:
    if options.file is not None:
        board = board_from(options)
        if not (rows := _read(board, options.file)):
            raise MastermindError(_no_rows(options.file))
        reviewing = Reviewing.of_rows(board, rows)
    elif given(options, *BOARD_OPTIONS):
        message = _("The board options go with a FILE; a stored game has its own board.")
        raise MastermindError(message)
    else:
        with stored_games() as autosave:
            record = autosave.store.finished(options.game) if 0 < options.game < 2**31 else None
        if record is None:
            raise MastermindError(_("There is no such finished game; play one, or name a file."))
        reviewing = Reviewing.of_game(record, autosave)
    if options.json:
        print(json.dumps(json_output.review(reviewing.result())))
    else:
        reports.print_review(reviewing)


def _board_and_rows(options: Namespace) -> tuple[Board, list[Row]]:
    board = board_from(options)
    rows = [] if options.file is None else _read(board, options.file)
    if options.file is not None and not rows:
        warn(_no_rows(options.file))
    check_row_count(len(rows) + len(options.rows))
    for text in options.rows:
        try:
            rows.append(parse_row(board, text))
        except MastermindError as error:
            raise MastermindError(_("Row {}").format(len(rows) + 1) + f": {error}") from None
    return board, rows


def _first_byte(seconds: float) -> bytes | None:
    """The input's first byte, or none at its end; None if neither comes in time."""
    arrived: list[bytes] = []

    def read() -> None:
        with contextlib.suppress(OSError):
            arrived.append(os.read(sys.stdin.fileno(), 1))

    reader = threading.Thread(target=read, daemon=True)  # Windows cannot `select` a pipe.
    reader.start()
    reader.join(seconds)
    return arrived[0] if arrived else None


def _no_rows(path: str) -> str:
    return _("There are no rows in {}.").format(quoted(path, 200))


def _read(board: Board, path: str, start: bytes = b"") -> list[Row]:
    notes: list[str] = []
    rows = read_rows(board, start + read_bytes(path, MAX_BYTES + 1), notes.append)
    warn(*notes)
    return rows
