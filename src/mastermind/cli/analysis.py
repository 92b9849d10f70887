"""The command that plays a strategy against every secret."""

import json
from argparse import Namespace

from mastermind import solver
from mastermind.app import json_output
from mastermind.app.text import wording
from mastermind.cli.parser import board_from, code_from, given
from mastermind.i18n import _
from mastermind.solver.machine import copies_that_fit
from mastermind.storage.files import check_writable, write_json
from mastermind.terminal import reports
from mastermind.terminal.console import say

_TREE_BYTES_PER_CODE = 900


def run_analyze(options: Namespace) -> None:
    board = board_from(options)
    first = code_from(board, "--first", options.first)
    if options.tree is not None:
        copies_that_fit(_TREE_BYTES_PER_CODE * board.size)
        check_writable(options.tree)
    limits = given(options, "max_guesses", "width", "threads")
    progress = reports.show_progress
    try:
        found = solver.analyze(board, options.strategy, first=first, progress=progress, **limits)
    finally:
        progress(None)
    if options.tree is not None:
        write_json(options.tree, json_output.tree(board, found.tree))
    if options.json:
        print(json.dumps(json_output.analysis(board, found)))
        return
    figures = (found.games, found.total, f"{found.average:.4f}", found.max)
    say(
        f"{options.strategy}: {wording.board_in_words(board)}",
        _("First guess: {}").format(board.format(found.first)),
        _("{} games take {} guesses: {} on average, {} at most.").format(*figures),
        _("Games won at each turn:"),
    )
    reports.print_bars(found.distribution)
