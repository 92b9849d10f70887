"""A puzzle's ID. It holds the rows themselves, so a better puzzle maker cannot change it."""

from mastermind.codes import Row
from mastermind.errors import IllegalError, MastermindError
from mastermind.i18n import _
from mastermind.logic.puzzles import Puzzle, check_request
from mastermind.storage.id_text import IdReader, opening_fields, write_id

_LEVELS = 8
_ROWS = 64


def puzzle_id(puzzle: Puzzle) -> str:
    """Return the ID that opens `puzzle`."""
    board, rows, solution, false_row, level = puzzle
    fields = [*opening_fields(board, is_puzzle=True), (level, _LEVELS), (len(rows), _ROWS)]
    fields.append((0 if false_row is None else false_row + 1, len(rows) + 1))
    if false_row is not None:
        answers = board.wrong_answers()
        fields.append((answers.index(rows[false_row].answer), len(answers)))
    codes = (solution, *(row.guess for row in rows))
    return write_id([*fields, *((peg, board.colors) for code in codes for peg in code)])


def puzzle_from_id(text: str) -> Puzzle:
    """Return the puzzle that an ID opens, or raise `MastermindError`."""
    reader = IdReader(text)
    if not reader.is_puzzle:
        raise IllegalError(_("That is the ID of a game, and not of a puzzle."))
    board, level, count = reader.take_board(), reader.take(_LEVELS), reader.take(_ROWS)
    false, answers = reader.take(count + 1), board.wrong_answers()
    lie = answers[reader.take(len(answers))] if false else None
    solution = reader.take_code(board)
    guesses = [reader.take_code(board.guesses) for _row in range(count)]
    rows = [Row(guess, board.score(solution, guess)) for guess in guesses]
    if false:
        rows[false - 1] = rows[false - 1]._replace(answer=lie)
    puzzle = Puzzle(board, tuple(rows), solution, false - 1 if false else None, level)
    check_request(board, puzzle.kind, level)
    reader.check_is(puzzle_id(puzzle))
    return puzzle


def is_puzzle_id(text: str) -> bool:
    """Return whether `text` is a puzzle's ID, and not a game's or a mistyped one."""
    try:
        return IdReader(text).is_puzzle
    except MastermindError:
        return False
