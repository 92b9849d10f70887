"""The command that plays, prints and writes puzzles."""

import json
from argparse import Namespace
from random import Random

from mastermind.app.autosave import Autosave
from mastermind.app.output import json_output
from mastermind.app.output.sheet import sheet
from mastermind.app.puzzles.puzzling import Puzzling, Wish
from mastermind.cli.parser import BOARD_OPTIONS, board_from, check_stands_alone, given
from mastermind.errors import printable
from mastermind.i18n import _
from mastermind.logic.puzzles import check_count, make_puzzles, usual_level
from mastermind.storage.files import STANDARD_OUTPUT, check_writable, write_text
from mastermind.storage.puzzle_id import puzzle_from_id
from mastermind.terminal.puzzle import Puzzler

_CHOICES = (*BOARD_OPTIONS, "kind", "level", "seed")


def run_puzzle(options: Namespace) -> None:
    check_stands_alone(options, "id", *_CHOICES, "count")
    if options.count is not None:
        check_count(options.count)
    wish = Wish(board_from(options), **given(options, "kind", "level"))
    # Only what need not be the same each time can adapt to the player.
    if wish.level is None and given(options, "seed", "json", "sheet"):
        wish = wish._replace(level=usual_level(wish.board))
    if given(options, "json", "sheet"):
        _write(options, wish)
    elif options.id is not None:
        play_id(options.id)
    else:
        puzzling = Puzzling(Autosave(), wish, options.seed)
        first = puzzling.next() if given(options, *_CHOICES) else puzzling.resume()
        Puzzler(puzzling).run(first, options.count)


def play_id(text: str, shapes: bool = False) -> None:
    puzzling = Puzzling(Autosave())
    Puzzler(puzzling, shapes).run(puzzling.open_id(text))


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
