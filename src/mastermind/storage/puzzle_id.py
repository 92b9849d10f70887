"""A puzzle's ID. It holds the rows themselves, so a better puzzle maker cannot change it."""

from mastermind.codes import Answer, Row, score
from mastermind.errors import IllegalError, MastermindError
from mastermind.i18n import _
from mastermind.logic.puzzles import Puzzle, check_request
from mastermind.notation import check_answer
from mastermind.storage.id_text import IdReader, board_fields, too_new, write_id

_KIND, _KINDS = 0, 16  # The other kinds are free for later use.
_LEVELS = 8
_ROWS = 64


def puzzle_id(puzzle: Puzzle) -> str:
    board, rows, solution, false_row, level = puzzle
    fields = [(1, 2), (_KIND, _KINDS), *board_fields(board), (level, _LEVELS), (len(rows), _ROWS)]
    fields.append((0 if false_row is None else false_row + 1, len(rows) + 1))
    if false_row is not None:
        fields += [(count, board.pegs + 1) for count in rows[false_row].answer]
    codes = (solution, *(row.guess for row in rows))
    return write_id([*fields, *((peg, board.colors) for code in codes for peg in code)])


def puzzle_from_id(text: str) -> Puzzle:
    reader = IdReader(text)
    if not reader.version:
        raise IllegalError(_("That is the ID of a game, and not of a puzzle."))
    if reader.take(_KINDS) != _KIND:
        raise too_new()
    board, level, count = reader.take_board(), reader.take(_LEVELS), reader.take(_ROWS)
    false = reader.take(count + 1)
    lie = Answer(reader.take(board.pegs + 1), reader.take(board.pegs + 1)) if false else None
    solution, *guesses = (reader.take_code(board) for _code in range(count + 1))
    rows = [Row(guess, score(solution, guess)) for guess in guesses]
    if lie:
        check_answer(board, lie)
        rows[false - 1] = rows[false - 1]._replace(answer=lie)
    puzzle = Puzzle(board, tuple(rows), solution, false - 1 if false else None, level)
    check_request(board, puzzle.kind, level)
    reader.check_is(puzzle_id(puzzle))
    return puzzle


def is_puzzle_id(text: str) -> bool:
    try:
        return bool(IdReader(text).version)
    except MastermindError:
        return False
