"""Puzzles on paper: one HTML file, with the worked solutions on pages of their own."""

from collections.abc import Sequence

from mastermind.app.output import paper
from mastermind.app.puzzles import puzzle_screen
from mastermind.app.text import wording
from mastermind.codes import Board, Row
from mastermind.i18n import _
from mastermind.logic.puzzles import Puzzle
from mastermind.pictures import escape
from mastermind.storage.puzzle_id import puzzle_id

_STYLE = """
.puzzle { display: inline-block; vertical-align: top; box-sizing: border-box; width: 86mm;
  min-width: min-content; margin: 3mm 3mm 0 0; padding: 3mm 4mm; border: 1px solid #777;
  border-radius: 3mm; break-inside: avoid }
.solutions { break-before: page; padding-top: 6mm } .solution { break-inside: avoid; margin: 4mm 0 }
table { margin: 1mm 0 } th { font-weight: normal; padding-right: 2mm; text-align: right }
td { white-space: nowrap; padding-right: 3mm } tr:last-child > * { padding-top: 2mm }
small { color: #444; font-size: 7pt } ol { margin: 1mm 0 }
"""


def sheet(puzzles: Sequence[Puzzle]) -> str:
    """Return an HTML page of `puzzles`, which share a board, followed by their solutions."""
    numbered, solutions = list(enumerate(puzzles, 1)), _("Solutions")
    body = f"""{"".join(_puzzle(*each) for each in numbered)}
<section class="solutions">
<h1>{escape(solutions)}</h1>
{"".join(_solution(*each) for each in numbered)}
</section>"""
    return paper.page(_("Mastermind puzzles"), puzzles[0].board, _STYLE, body)


def _puzzle(number: int, puzzle: Puzzle) -> str:
    board = puzzle.board
    rows = "".join(_row(board, *each) for each in enumerate(puzzle.rows, 1))
    blank = f"<tr><th>?</th><td>{'<b>&nbsp;</b>' * board.pegs}</td></tr>"
    heading = f"{number}. {wording.puzzle_kind(puzzle.kind)} · {wording.level(puzzle.level)}"
    return f"""<section class="puzzle">
<h2>{escape(heading)}</h2>
<p>{escape(puzzle_screen.task(puzzle))}</p>
<table>{rows}{blank}</table>
<small>{puzzle_id(puzzle)}</small>
</section>
"""


def _row(board: Board, number: int, row: Row) -> str:
    guess, answer = paper.pegs(board, row.guess), paper.answer_cell(board, row.answer)
    return f"<tr><th>{number}</th><td>{guess}</td>{answer}</tr>"


def _solution(number: int, puzzle: Puzzle) -> str:
    steps = "".join(f"<li>{escape(step.text)}</li>" for step in puzzle.steps())
    heading = f"<h2>{number}. {escape(puzzle_screen.solution(puzzle))}</h2>"
    return f'<section class="solution">{heading}<ol>{steps}</ol></section>\n'
