"""The parser that every command starts from, and the options that they share."""

import argparse
from typing import NoReturn

from mastermind import __version__
from mastermind.codes import Board, Code, make_board
from mastermind.errors import MastermindError, quoted
from mastermind.i18n import LANGUAGES, set_language
from mastermind.notation import parse_code


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        # Asking for the terminal's width would import shutil, a tenth of the whole start.
        super().__init__(prog, max_help_position=24, width=80)


class _SetLanguage(argparse.Action):
    def __call__(
        self, parser: object, namespace: object, value: object, flag: object = None
    ) -> None:
        set_language(str(value))


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, examples: str, usage: str = "") -> None:
        super().__init__(
            prog=prog,
            usage=f"{prog} {usage or '[options]'}",
            description=description,
            epilog="examples:\n" + examples,
            formatter_class=_Formatter,
            allow_abbrev=False,  # A flag added later must not break a script's abbreviation.
        )
        self.add_argument("--version", action="version", version=f"Mastermind {__version__}")
        self.add_argument(
            "--lang", choices=LANGUAGES, action=_SetLanguage, help="default: that of the system"
        )

    def error(self, message: str) -> NoReturn:
        raise MastermindError(f"{message[:1].upper()}{message[1:300]}; see {self.prog} --help.")

    def any_given(self, options: argparse.Namespace, *groups: str) -> bool:
        """Whether the command line has an option from a group with one of these titles."""
        return any(
            getattr(options, action.dest) is not action.default
            for group in self._action_groups
            if group.title in groups
            for action in group._group_actions
        )

    def add_json_option(self) -> None:
        self.add_argument("--json", action="store_true", help="print the result as JSON")

    def add_board_options(self) -> None:
        add = self.add_argument_group("the board").add_argument
        add("--pegs", type=number, metavar="N", help="holes in a row, 2 to 10 (default 4)")
        add("--colors", type=number, metavar="N", help="2 to 10, typed 1-9 then 0 (default 6)")
        add("--no-repeats", action="store_true", help="no colour twice, in secrets and guesses")
        add("--blanks", action="store_true", help="an empty hole, typed _, is one more colour")
        add("--symbols", metavar="RGBYOP", help="characters to use in place of digits")


def number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def board_from(options: argparse.Namespace) -> Board:
    if options.symbols == "":
        raise MastermindError("--symbols needs 2 to 10 characters, such as RGBYOP.")
    pegs = 4 if options.pegs is None else options.pegs
    return make_board(
        pegs, options.colors, not options.no_repeats, options.blanks, options.symbols or ""
    )


def code_from(board: Board, flag: str, text: str | None) -> Code | None:
    try:
        return None if text is None else parse_code(board, text)
    except MastermindError as error:
        raise MastermindError(f"{flag}: {error}") from None
