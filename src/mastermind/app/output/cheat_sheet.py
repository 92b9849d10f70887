"""A strategy on paper: numbered boxes, each with a guess and what to play after every answer."""

from mastermind import figures
from mastermind.app.output import paper
from mastermind.codes import Board
from mastermind.i18n import _
from mastermind.pictures import escape
from mastermind.solver import Analysis, Tree

_MOST_KEPT_TOGETHER = 16  # Lines. A longer box may go on in the next column, under its heading.
_STYLE = """
p { font-size: 9pt }
main { columns: %dem; column-gap: 2mm; margin-top: 3mm; font-size: 8pt; line-height: 1.2 }
section { margin-bottom: 1.5mm; padding: 1mm 1.5mm; border: 1px solid #777; border-radius: 1.5mm;
  box-decoration-break: clone } section.short, thead, tbody { break-inside: avoid }
h2 { display: flex; justify-content: space-between; align-items: center; margin-bottom: .8mm;
  font-size: 10pt } h2 span { font-size: 6.5pt }
table { width: 100%%; border-collapse: collapse } td { padding: 0; white-space: nowrap }
td:first-child { width: 1%%; padding-right: 1mm } i { border-width: .2mm; margin-right: .15em }
u { margin-right: .15em } code { font: 1.05em/1 ui-monospace, monospace }
.step > td { border-top: 1px solid #bbb } .step code { font-weight: bold }
.last > td:first-child { padding-left: 3mm } .last code { padding-left: 2mm }
a { float: right; color: inherit; font-weight: bold; text-decoration: none }
"""


def cheat_sheet(board: Board, strategy: str, found: Analysis) -> str:
    """Return an HTML page from which the strategy in `found` can be played by hand."""
    boxes = [found.tree]
    # Each box adds those that it leads to, so the numbers grow as the game goes on.
    drawn = "".join(_box(board, number, node, boxes) for number, node in enumerate(boxes, 1))
    directions = _(
        "Play the guess in box 1. Find its answer in the box, and play the guess beside that. If "
        "an arrow follows, look up the new answer in the box with that number; if not, in the "
        "indented lines just below. A dash is no peg. A long box may go on in the next column."
    )
    body = f"<p>{escape(figures.totals(found))}</p>\n<p>{escape(directions)}</p>\n"
    letters = board.pegs * (max(map(len, board.labels)) + bool(board.names))
    width = round(5 + 1.1 * board.pegs + 0.65 * letters)
    title = _("Mastermind cheat sheet: {}").format(strategy)
    return paper.page(title, board, _STYLE % width, f"{body}<main>\n{drawn}</main>")


def _box(board: Board, number: int, node: Tree, boxes: list[Tree]) -> str:
    groups = []
    for answer, branch in sorted(node.next.items()):
        if any(after.next for after in branch.next.values()):
            boxes.append(branch)
            arrow = f'<a href="#{len(boxes)}">→{len(boxes)}</a>'
            groups.append([_line(board, "step", answer, branch, arrow)])
        else:  # Most guesses are followed only by the code itself, which is not worth a box.
            endings = (_line(board, "last", *each) for each in sorted(branch.next.items()))
            groups.append([_line(board, "step", answer, branch), *endings])
    size = "short" if sum(map(len, groups)) <= _MOST_KEPT_TOGETHER else "long"
    heading = f"<h2>{number} <span>{paper.pegs(board, node.guess)}</span></h2>"
    lines = "".join(f"<tbody>{''.join(group)}</tbody>" for group in groups)
    table = f'<table><thead><tr><td colspan="2">{heading}</td></tr></thead>\n{lines}</table>'
    return f'<section id="{number}" class="{size}">{table}</section>\n'


def _line(board: Board, kind: str, answer: object, node: Tree, arrow: str = "") -> str:
    guess = f"<code>{escape(board.format(node.guess))}</code>"
    return f'<tr class="{kind}">{paper.answer_cell(board, answer)}<td>{arrow}{guess}</td></tr>\n'
