"""What `help` prints."""

from collections.abc import Sequence

from mastermind import Board
from mastermind.app.text import help, wording
from mastermind.app.text.answers import example_answers, way_notice
from mastermind.i18n import _
from mastermind.terminal.console import as_typed, say
from mastermind.terminal.tables import print_table


def print_game_help(board: Board) -> None:
    say(_("Break the secret code: {}.").format(wording.board_in_words(board)))
    say(_answering(board), help.cheating())
    say(_("Type a guess with these symbols: {}").format(" ".join(board.labels)))
    say(_("In place of a guess you can type:"))
    _print_commands(
        board,
        ("cheater", _("accuse the computer: you win if it cheats, and lose if not")),
        ("hint", _("get a clue, then its reason, then the best guess; this counts as help")),
        ("why", _("see all that the rows tell, step by step; this counts as help")),
        ("coach", _("switch the coach, who counts the codes left, on or off")),
        *_notes(),
        ("give up", _("end the game and see the code")),
        ("review", _("judge the finished game")),
        ("retry 2", _("play the finished game again from row 2, as practice")),
        ("daily", _("play today's puzzle, or a date's")),
        ("calendar", _("see this month's daily puzzles; calendar 1 shows last month's")),
        ("history", _("list the past games")),
        ("resume", _("take up the game left behind; resume 3 takes game 3 of the history")),
        ("share", _("get the ID with which others can play this puzzle")),
        ("reset, r", _("start a new game")),
        ("quit, q", _("leave; codebreaker --resume goes on from here")),
    )


def print_puzzle_help(board: Board) -> None:
    say(_answering(board), _("In place of the code you can type:"))
    _print_commands(
        board,
        ("hint", _("get a clue, and then its reason")),
        ("why", _("see the whole solution")),
        *_notes(),
        ("give up", _("end the game and see the code")),
        ("share", _("get the ID with which others can play this puzzle")),
        ("next, n", _("get another puzzle")),
        ("quit, q", _("leave")),
    )


def _answering(board: Board) -> str:
    return way_notice(board.answers.name) or help.breaking()


def _notes() -> list[tuple[str, str]]:
    return [
        ("cross 3, cross 3 1", _("cross out colour 3, everywhere or in place 1")),
        ("hold 3 1", _("hold colour 3 in place 1 for the next row")),
        ("suspect 2", _("mark row 2 as suspected")),
        ("notes", _("see your notes; typing one again takes it back")),
    ]


def print_assistant_help(board: Board) -> None:
    example, (other, answer) = wording.example_guess(board), example_answers(board)
    usual = _("the answer: + or 1,0 or 1b0w is one black; an empty line is no match")
    entries = [
        (answer, way_notice(board.answers.name) or usual),
        (example if board.names else " ".join(example), _("play a guess of your own")),
        (f"{example}={answer}", _("your own guess with its answer")),
    ]
    _print_commands(
        board,
        (f"fix 2 {other}", _("change the answer, or the guess, of row 2")),
        ("undo, undo 2", _("take back the last row, or row 2")),
        ("apply 1", _("take a suggested correction")),
        ("lie", _("go on, allowing one more false answer")),
        ("why", _("see all that the rows tell, step by step")),
        ("list", _("list the codes left")),
        ("rows", _("list the rows")),
        ("reset", _("start a new game")),
        ("quit, q", _("leave")),
        entries=entries,
    )


def _print_commands(
    board: Board, *lines: tuple[str, str], entries: Sequence[tuple[str, str]] = ()
) -> None:
    """`entries` come first, and are no commands even if they spell pegs."""
    typed = [
        (", ".join(as_typed(board, word) for word in words.split(", ")), meaning)
        for words, meaning in lines
    ]
    print_table([*entries, *typed], indent=2)
