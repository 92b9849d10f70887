"""Results and help as text: tables, bar charts and progress."""

import math
import shutil
import sys
from collections.abc import Sequence

from prettytable import PrettyTable

from mastermind import Board, MastermindError
from mastermind.app.playing import Playing
from mastermind.app.reviewing import Reviewing
from mastermind.app.statistics import Statistics
from mastermind.app.text import help, statistics, wording
from mastermind.i18n import _
from mastermind.terminal.console import Console, as_typed

_BAR_WIDTH = 44


def say(*lines: str) -> None:
    for line in lines:
        Console().say(line)


def print_table(rows: Sequence[Sequence[str]], indent: int = 0) -> None:
    """On a terminal, the last column wraps."""
    table = PrettyTable(header=False, border=False, padding_width=1, align="l")
    table.add_rows([list(row) for row in rows])
    if rows and sys.stdout.isatty():
        taken = indent + sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True))
        room = shutil.get_terminal_size().columns - taken + max(len(row[-1]) for row in rows)
        table.max_width[table.field_names[-1]] = max(room, 10)
    for line in table.get_string().splitlines():
        print((" " * indent + line[1:]).rstrip())


def print_bars(counts: Sequence[int]) -> None:
    """One bar for each count, numbered from 1. A count above zero always shows."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max([1, *counts])
    for number, count in enumerate(counts, 1):
        bar = block * math.ceil(_BAR_WIDTH * count / most)
        print(f"{number:>4}  {count:>{len(str(most))}}  {bar}".rstrip())


def show_progress(done: float | None) -> None:
    """A bar on a terminal's last line; None wipes it."""
    if sys.stderr.isatty():
        bar = "" if done is None else f"[{'#' * int(30 * done):30}] {done:.0%}"
        print(f"\r{bar:40}\r", end="", file=sys.stderr, flush=True)


def print_advice(notice: Sequence[str], offers: Sequence[str]) -> None:
    say(*notice, *(f"  {number}) {offer}" for number, offer in enumerate(offers, 1)))


def print_review(reviewing: Reviewing) -> None:
    reviewing.result()
    screen = reviewing.screen()
    width = 2 * screen.board.pegs + 3 + len(str(len(screen.rows)))
    lines = []
    for number, row in enumerate(screen.rows, 1):
        played = wording.row_with_mark(screen.board, number, row)
        lines.append((played.ljust(width), "\n".join(remark.text for remark in row.remarks)))
    print_table(lines)
    say(*screen.notice)


def print_game_review(playing: Playing) -> None:
    try:
        print_review(Reviewing.of_game(playing.record, playing.autosave))
    except MastermindError as error:
        Console().say(str(error), "refusal")


def print_statistics(found: Statistics) -> None:
    say(statistics.in_a_line(statistics.totals(found.unassisted)))
    if found.assisted.played:
        totals = statistics.in_a_line(statistics.totals(found.assisted))
        say(_("With help, counted apart") + f" · {totals}")
    for group in found.groups:
        say("", statistics.title(group))
        accusations = [each for each in statistics.accusations(group.tally) if each[1]]
        figures = (statistics.totals(group.tally), statistics.guesses(group), accusations)
        print_table([[statistics.in_a_line(each)] for each in figures if each], indent=2)
        print_bars(group.tally.guesses)


def print_game_help(board: Board) -> None:
    say(_("Break the secret code: {}.").format(wording.board_in_words(board)))
    say(help.breaking(), help.cheating())
    say(_("Type a guess with these symbols: {}").format(" ".join(board.symbols)))
    say(_("In place of a guess you can type:"))
    _print_commands(
        board,
        ("cheater", _("accuse the computer: you win if it cheats, and lose if not")),
        ("hint", _("get the best guess; the game then counts as assisted")),
        ("coach", _("switch the coach, who counts the codes left, on or off")),
        ("review", _("judge the finished game")),
        ("share", _("get the ID with which others can play this puzzle")),
        ("reset, r", _("start a new game")),
        ("quit, q", _("leave; codebreaker --resume goes on from here")),
    )


def print_assistant_help(board: Board) -> None:
    example = wording.example_guess(board)
    _print_commands(
        board,
        ("+-", _("the answer: + or 1,0 or 1b0w is one black; an empty line is no match")),
        (" ".join(example), _("play a guess of your own")),
        (f"{example}=+-", _("your own guess with its answer")),
        ("fix 2 1,0", _("change the answer, or the guess, of row 2")),
        ("undo, undo 2", _("take back the last row, or row 2")),
        ("apply 1", _("take a suggested correction")),
        ("lie", _("go on, allowing one more false answer")),
        ("rows", _("list the rows")),
        ("reset", _("start a new game")),
        ("quit, q", _("leave")),
    )


def _print_commands(board: Board, *lines: tuple[str, str]) -> None:
    typed = [
        (", ".join(as_typed(board, word) for word in words.split(", ")), meaning)
        for words, meaning in lines
    ]
    print_table(typed, indent=2)
