"""The command that plays, prints and writes puzzles."""

import json
from argparse import Namespace
from random import Random

from mastermind.app.output import json_output
from mastermind.app.output.sheet import sheet
from mastermind.app.puzzles.puzzling import Wish
from mastermind.cli.games import terminal_navigator
from mastermind.cli.parser import BOARD_OPTIONS, board_from, check_stands_alone, given
from mastermind.errors import printable
from mastermind.i18n import _
from mastermind.logic.puzzles import check_count, make_puzzles, usual_level
from mastermind.storage.files import STANDARD_OUTPUT, check_writable, write_text
from mastermind.storage.puzzle_id import puzzle_from_id
from mastermind.terminal.conversation import Conversation

_CHOICES = (*BOARD_OPTIONS, "kind", "level", "seed")


def run_puzzle(options: Namespace) -> None:
    """Play puzzles, or write them as JSON or as a sheet to print."""
    check_stands_alone(options, "id", *_CHOICES, "count")
    if options.count is not None:
        check_count(options.count)
    wish = Wish(board_from(options), **given(options, "kind", "level"))
    # Only what need not be the same each time can adapt to the player.
    if wish.level is None and given(options, "seed", "json", "sheet"):
        wish = wish._replace(level=usual_level(wish.board))
    if given(options, "json", "sheet"):
        _write(options, wish)
    else:
        navigator = terminal_navigator(options)
        navigator.start("puzzle", wish if given(options, *_CHOICES) else None, options.id)
        Conversation(navigator, options.count).run()


def _write(options: Namespace, wish: Wish) -> None:
    if options.sheet is not None:
        check_writable(options.sheet)
    if options.id is not None:
        puzzles = [puzzle_from_id(options.id)]
    else:
        board, kind, level = wish
        assert level is not None
        puzzles = make_puzzles(board, kind, level, options.count or 1, Random(options.seed))
    if options.sheet is not None:
        write_text(options.sheet, sheet(puzzles))
    if options.json:
        print(json.dumps({"puzzles": list(map(json_output.puzzle, puzzles))}))
    elif options.sheet not in STANDARD_OUTPUT:
        print(_("Wrote {}").format(printable(options.sheet)))
