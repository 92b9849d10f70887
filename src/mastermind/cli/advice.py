"""The commands that judge rows: solve, assist and review."""

import argparse
import contextlib
import json
import os
import stat
import sys

from mastermind.app.assessment import Assessment, assess
from mastermind.app.review import Review, review_game, review_rows
from mastermind.cli.options import Parser, board_from, number
from mastermind.codes import Board, Row
from mastermind.errors import MastermindError, quoted
from mastermind.i18n import _
from mastermind.logic.lies import check_lies
from mastermind.reading.row_file import MAX_BYTES, read_rows
from mastermind.reading.typed import check_row_count, parse_row
from mastermind.storage.files import read_bytes
from mastermind.terminal import reports
from mastermind.terminal.assist import Conversation

CONTRADICTION = 1

_SOLVE_EXAMPLES = """\
  mastermind solve 1122=+ 1344=-
  mastermind solve --file game.csv --json
  mastermind solve --colors 10 --no-repeats 0123=1A1B
  mastermind solve --lies 1 1122=0,0 3344=0,0 5566=0,0"""

_ASSIST_EXAMPLES = """\
  mastermind assist
  mastermind assist --symbols RGBYOP
  mastermind assist --colors 10 --no-repeats      # Bulls and Cows"""

_REVIEW_EXAMPLES = """\
  mastermind review
  mastermind review game.csv --pegs 5 --colors 8 --json"""


def run_solve(words: list[str]) -> int:
    description = "The next guess for a game played anywhere, or the answer that was wrong."
    parser = _rows_parser("solve", description, _SOLVE_EXAMPLES)
    parser.add_json_option()
    options = parser.parse_intermixed_args(words)
    board, rows = _board_and_rows(options)
    if not options.rows and options.file is None:
        if sys.stdin.isatty() and sys.stdout.isatty() and not options.json:
            Conversation(board, rows, options.lies).run()
            return 0
        if _rows_are_piped_in():
            rows = _read(board, "-")
    found = assess(board, rows, options.lies)
    with contextlib.suppress(BrokenPipeError):  # The status is a result too.
        if options.json:
            print(json.dumps(_assessment_as_json(board, found)))
        else:
            reports.print_assessment(board, rows, found)
    return CONTRADICTION if found.status == "contradiction" else 0


def run_assist(words: list[str]) -> int:
    description = "Be talked through a game that you play on a real board or in another program."
    options = _rows_parser("assist", description, _ASSIST_EXAMPLES).parse_intermixed_args(words)
    Conversation(*_board_and_rows(options), options.lies).run()
    return 0


def run_review(words: list[str]) -> int:
    description = "Judge the last finished game, or a file of rows, against perfect play."
    parser = Parser("mastermind review", description, _REVIEW_EXAMPLES, "[FILE] [options]")
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="rows, as for solve; - is the input"
    )
    parser.add_argument("--game", type=number, default=1, metavar="N", help="the game N games back")
    parser.add_json_option()
    parser.add_board_options()
    options = parser.parse_args(words)
    if options.file is None:
        from mastermind.cli.history import open_store

        if parser.any_given(options, "the board"):
            raise MastermindError(
                "The board options go with a FILE; a stored game has its own board."
            )
        record = open_store().finished(options.game) if 0 < options.game < 2**31 else None
        if record is None:
            raise MastermindError("There is no such finished game; play one, or name a file.")
        review, outcome = review_game(record.game), record.game.outcome
    else:
        board = board_from(options)
        rows = _read(board, options.file)
        if not rows:
            raise MastermindError(f"There are no rows in {quoted(options.file, 200)}.")
        review, outcome = review_rows(board, rows), None
    if options.json:
        print(json.dumps(_review_as_json(review)))
    else:
        reports.print_review(review, outcome)
    return 0


def _rows_parser(command: str, description: str, examples: str) -> Parser:
    parser = Parser(f"mastermind {command}", description, examples, "[ROW ...] [options]")
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="GUESS=ANSWER, such as 1122=+- or 1122=1,1")
    add("--file", metavar="F", help="a text, CSV or TSV file of rows; - is the input")
    add("--lies", type=number, default=0, metavar="N", help="allow N false answers, 0 to 2")
    parser.add_board_options()
    return parser


def _board_and_rows(options: argparse.Namespace) -> tuple[Board, list[Row]]:
    board = board_from(options)
    check_lies(options.lies)
    rows = [] if options.file is None else _read(board, options.file)
    if options.file is not None and not rows:
        print(f"There are no rows in {quoted(options.file, 200)}.", file=sys.stderr)
    check_row_count(len(rows) + len(options.rows))
    for text in options.rows:
        try:
            rows.append(parse_row(board, text))
        except MastermindError as error:
            raise MastermindError(_("Row {}").format(len(rows) + 1) + f": {error}") from None
    return board, rows


def _read(board: Board, path: str) -> list[Row]:
    notes: list[str] = []
    rows = read_rows(board, read_bytes(path, MAX_BYTES + 1), notes.append)
    for note in notes:
        print(note, file=sys.stderr)
    return rows


def _rows_are_piped_in() -> bool:
    import select

    mode = os.fstat(sys.stdin.fileno()).st_mode
    if not stat.S_ISFIFO(mode) or sys.platform == "win32":
        return stat.S_ISREG(mode) or stat.S_ISFIFO(mode)
    # A script may pass on a pipe that nobody writes to, and must not hang for that.
    if select.select([sys.stdin], [], [], 1)[0]:
        return True
    print("No rows came from the input; --file - would wait for them.", file=sys.stderr)
    return False


def _from_one(index: int | None) -> int | None:
    return None if index is None else index + 1


def _assessment_as_json(board: Board, found: Assessment) -> dict[str, object]:
    suspects: dict[int, list[object]] = {}
    for correction in found.corrections:
        suspects.setdefault(correction.row + 1, []).append(correction.answer)
    advice = found.advice
    return {
        "status": found.status,
        "remaining": advice.remaining,
        "exact": True,
        "guess": advice.guess and board.format(advice.guess),
        "optimal": advice.optimal,
        "method": advice.method,
        "expected_guesses": advice.expected_guesses,
        "conflict": [index + 1 for index in found.conflict],
        "suspects": [{"row": row, "answers": answers} for row, answers in suspects.items()],
    }


def _review_as_json(review: Review) -> dict[str, object]:
    rows = [
        {
            **row._asdict(),
            "guess": review.board.format(row.guess),
            "best": row.best and review.board.format(row.best),
            "ruled_out_by": _from_one(row.ruled_out_by),
        }
        for row in review.rows
    ]
    return {"rows": rows, "par": review.par, "provable_at": _from_one(review.provable_at)}
