"""Results as JSON. Programs rely on these keys, so they are added to and never changed."""

from mastermind.app.assessment import Assessment
from mastermind.app.review import Review, RowReview
from mastermind.app.statistics import Group, Statistics
from mastermind.codes import Board
from mastermind.solver import Analysis, Tree

Json = dict[str, object]


def assessment(board: Board, found: Assessment) -> Json:
    suspects: dict[int, list[object]] = {}
    for correction in found.corrections:
        suspects.setdefault(correction.row + 1, []).append(correction.answer)
    advice = found.advice
    return {
        "status": found.status,
        "remaining": advice.remaining,
        "exact": True,
        "guess": advice.guess and board.format(advice.guess),
        "optimal": advice.optimal,
        "method": advice.method,
        "expected_guesses": advice.expected_guesses,
        "conflict": [index + 1 for index in found.conflict],
        "suspects": [{"row": row, "answers": answers} for row, answers in suspects.items()],
    }


def review(review: Review) -> Json:
    rows = [_row(review.board, row) for row in review.rows]
    return {"rows": rows, "par": review.par, "provable_at": _from_one(review.provable_at)}


def statistics(found: Statistics) -> Json:
    groups = [_group(group) for group in found.groups]
    return {**found.unassisted._asdict(), "assisted": found.assisted._asdict(), "groups": groups}


def analysis(board: Board, found: Analysis) -> Json:
    figures = {key: getattr(found, key) for key in ("games", "total", "max", "distribution")}
    return {"first": board.format(found.first), **figures}


def tree(board: Board, node: Tree) -> Json:
    branches = {f"{b},{w}": tree(board, branch) for (b, w), branch in node.next.items()}
    return {"guess": board.format(node.guess), "next": branches}


def _row(board: Board, row: RowReview) -> Json:
    codes = {"guess": board.format(row.guess), "best": row.best and board.format(row.best)}
    return {**row._asdict(), **codes, "ruled_out_by": _from_one(row.ruled_out_by)}


def _group(group: Group) -> Json:
    board = group.board
    shape = {"pegs": board.pegs, "colors": board.colors - board.blanks, "repeats": board.repeats}
    kind = {key: getattr(group, key) for key in ("rules", "assisted", "perfect_guesses")}
    return {**shape, "blanks": board.blanks, **kind, **group.tally._asdict()}


def _from_one(index: int | None) -> int | None:
    return None if index is None else index + 1
