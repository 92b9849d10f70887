"""Results and help as text: tables, bar charts and progress."""

import contextlib
import math
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence

import rich.console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.table import Table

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


def print_table(rows: Sequence[Sequence[str]], indent: int = 0, numbers: int = 0) -> None:
    """The first `numbers` columns are aligned right. On a terminal, the last one wraps."""
    table = Table.grid(padding=(0, 2))
    for column in range(len(rows[0]) if rows else 0):
        justify: rich.console.JustifyMethod = "right" if column < numbers else "left"
        table.add_column(justify=justify, no_wrap=column < len(rows[0]) - 1)
    for row in rows:
        table.add_row(*row)
    width = shutil.get_terminal_size().columns - indent if sys.stdout.isatty() else 1000
    console = rich.console.Console(width=width, markup=False, emoji=False, color_system=None)
    for line in console.render_lines(table):
        print((" " * indent + "".join(part.text for part in line)).rstrip())


def print_bars(counts: Sequence[int]) -> None:
    """One bar for each count, numbered from 1. A count above zero always shows."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    bars = [block * math.ceil(_BAR_WIDTH * count / max(1, *counts)) for count in counts]
    rows = [(str(n + 1), str(counts[n]), bar) for n, bar in enumerate(bars)]
    print_table(rows, indent=3, numbers=2)


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """It appears only on a terminal, and is wiped at the end."""
    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    console = rich.console.Console(stderr=True)
    bar = Progress(*columns, console=console, transient=True, disable=not sys.stderr.isatty())
    with bar:
        task = bar.add_task("", total=1)
        yield lambda done: bar.update(task, completed=done)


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
