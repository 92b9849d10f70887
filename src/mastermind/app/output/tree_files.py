"""A strategy's tree, written in the format that the file's ending asks for."""

from mastermind.app.output.cheat_sheet import cheat_sheet
from mastermind.app.output.endings import tree_format
from mastermind.app.output.graph import graph
from mastermind.codes import Board
from mastermind.json_values import to_json
from mastermind.solver import Analysis, Tree
from mastermind.storage.files import write_json, write_text
from mastermind.storage.trees import answer_key

_DRAWINGS = {"DOT": graph, "HTML": cheat_sheet}


def write_tree(path: str, board: Board, strategy: str, found: Analysis) -> None:
    """Write the tree of `found` as a Graphviz graph, a cheat sheet or JSON, by the ending."""
    if draw := _DRAWINGS.get(tree_format(path)):
        write_text(path, draw(board, strategy, found))
    else:
        write_json(path, {"board": to_json(board), **_as_json(board, found.tree)})


def _as_json(board: Board, node: Tree) -> dict[str, object]:
    branches = {answer_key(answer): _as_json(board, each) for answer, each in node.next.items()}
    return {"guess": board.format(node.guess), "next": branches}
