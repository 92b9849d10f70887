"""Reading and writing lines: rich on a terminal, plain in a pipe."""

import contextlib
import os
import sys

from mastermind.app.palette import SHAPES, peg_colors
from mastermind.codes import EMPTY, Board, Code, fold
from mastermind.notation import MAX_LINE, color_of

_STYLES = {"bold": "1", "dim": "2", "bad": "1;31", "good": "1;32", "warning": "33"}


class Console:
    def __init__(self, shapes: bool = False) -> None:
        self._shapes = shapes
        self._suggestion = ""
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self.colored = (
            sys.stdout.isatty()
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )

    def say(self, text: str = "", style: str | None = None) -> None:
        print(self.styled(text, style) if style else text, flush=True)

    def table(self, *lines: tuple[str, str]) -> None:
        """Words to type, each with what it does."""
        width = max(len(word) for word, _meaning in lines)
        for word, meaning in lines:
            self.say(f"  {word:{width}}  {meaning}")

    def styled(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colored else text

    def code(self, board: Board, code: Code) -> str:
        """A code as coloured pegs, or as its symbols where there is no colour."""
        faces = board.symbols
        if self._shapes:
            faces = SHAPES[: board.colors - board.blanks] + EMPTY
        if not self.colored:
            return "".join(faces[peg] for peg in code)
        colors = peg_colors(board)
        return "".join(
            f"\x1b[1;38;5;{16 if colors[peg].is_light else 231};48;5;{colors[peg].terminal}m"
            f" {faces[peg]} \x1b[0m"
            for peg in code
        )

    def palette(self, board: Board) -> str:
        if not self._shapes:
            return self.code(board, tuple(range(board.colors)))
        return " ".join(f"{key}={self.code(board, (n,))}" for n, key in enumerate(board.symbols))

    def suggest(self, text: str) -> None:
        """Have the next prompt on a terminal start with `text` typed in."""
        self._suggestion = text

    def ask_unseen(self, prompt: str) -> str:
        """The next line, which is not shown as it is typed. Raises `EOFError` at the end."""
        if sys.stdin.isatty():
            from getpass import getpass

            return getpass(prompt + " ")
        line = self.ask(prompt)
        if line is None:
            raise EOFError
        return line

    def ask(self, prompt: str) -> str | None:
        """The next line, or None at the end of input."""
        if self.interactive:
            with contextlib.suppress(ImportError):
                import readline  # Importing it gives `input` line editing.

                typed, self._suggestion = self._suggestion, ""
                readline.set_startup_hook(lambda: readline.insert_text(typed))
            try:
                return input(prompt + " ")
            except EOFError:
                self.say()
                return None
        self.say(prompt)
        line = rest = sys.stdin.readline(MAX_LINE + 2)
        # The tail of an overlong line is skipped in pieces, so that it cannot fill the memory.
        while rest and not rest.endswith("\n") and len(line) > MAX_LINE:
            rest = sys.stdin.readline(1 << 16)
        return line.rstrip("\r\n") if line else None


def command_in(board: Board, line: str) -> tuple[str, str]:
    """The first word of a line and the rest. A word that spells a guess needs a / before it."""
    word, _space, rest = fold(line).strip().partition(" ")
    spells_code = len(word) == board.pegs and all(
        color_of(board, char) is not None for char in word
    )
    spells_code |= len(word) == 1 and bool(rest)
    return ("" if spells_code or len(line) > MAX_LINE else word.strip("/!")), rest.strip()
