"""The command that plays a strategy against every secret."""

import json

from mastermind.cli.options import Parser, board_from, code_from, number
from mastermind.codes import Board
from mastermind.solver import STRATEGIES, Tree, analyze
from mastermind.solver.lookahead import WIDTH
from mastermind.solver.memory import copies_that_fit
from mastermind.storage.files import check_writable, write_json
from mastermind.terminal.progress import progress_bar
from mastermind.terminal.reports import print_analysis

_EXAMPLES = """\
  mastermind analyze --strategy knuth
  mastermind analyze --strategy optimal --max-guesses 5 --tree best.json
  mastermind analyze --strategy entropy --pegs 5 --colors 8 --json"""

_TREE_BYTES_PER_CODE = 900


def run_analyze(words: list[str]) -> int:
    parser = Parser(
        "mastermind analyze",
        "Play a strategy against every secret.",
        _EXAMPLES,
        "--strategy NAME [options]",
    )
    add = parser.add_argument
    add("--strategy", required=True, metavar="NAME", help=", ".join(STRATEGIES))
    add("--first", metavar="CODE", help="the first guess (default: the strategy's own)")
    add("--max-guesses", type=number, metavar="N", help="find every secret within N guesses")
    add(
        "--width", type=number, default=WIDTH, metavar="N", help="guesses that lookahead tries (12)"
    )
    add("--threads", type=number, metavar="N", help="default: one for each core")
    add("--tree", metavar="FILE", help="write the whole strategy there, as JSON")
    parser.add_json_option()
    parser.add_board_options()
    options = parser.parse_args(words)

    board = board_from(options)
    first = code_from(board, "--first", options.first)
    if options.tree is not None:
        copies_that_fit(_TREE_BYTES_PER_CODE * board.size)
        check_writable(options.tree)
    with progress_bar(options.strategy) as progress:
        analysis = analyze(
            board,
            options.strategy,
            first=first,
            max_guesses=options.max_guesses,
            width=options.width,
            threads=options.threads,
            progress=progress,
        )
    if options.tree is not None:
        write_json(options.tree, _tree_as_json(board, analysis.tree))
    if options.json:
        figures = {key: getattr(analysis, key) for key in ("games", "total", "max", "distribution")}
        print(json.dumps({"first": board.format(analysis.first), **figures}))
    else:
        print_analysis(board, options.strategy, analysis)
    return 0


def _tree_as_json(board: Board, tree: Tree) -> dict[str, object]:
    branches = {f"{b},{w}": _tree_as_json(board, branch) for (b, w), branch in tree.next.items()}
    return {"guess": board.format(tree.guess), "next": branches}
