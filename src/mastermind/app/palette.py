"""The colours of the pegs, for every front end."""

from typing import NamedTuple

from mastermind.codes import EMPTY, Board
from mastermind.i18n import _


class PegColor(NamedTuple):
    initial: str
    rgb: str
    terminal: int
    """The nearest of a terminal's 256 colours."""
    is_light: bool


# After Okabe and Ito's set for colour-blind readers, spread further apart in lightness.
_COLORS = (
    PegColor("R", "#d23c14", 160, False),
    PegColor("Y", "#f5e23c", 226, True),
    PegColor("B", "#1559c4", 26, False),
    PegColor("G", "#009e80", 36, False),
    PegColor("W", "#f4f2ee", 255, True),
    PegColor("P", "#f08fc4", 212, True),
    PegColor("O", "#f0a010", 214, True),
    PegColor("C", "#6cc8fa", 117, True),
    PegColor("K", "#2b2b30", 236, False),
    PegColor("V", "#5d2580", 54, False),
)
_BLANK = PegColor(EMPTY, "#808080", 244, False)

SHAPES = "●▲■◆★✚▼♥◗✖"
"""What a terminal shows for each colour, if pegs are shapes. The window draws the same ones."""


def peg_colors(board: Board) -> list[PegColor]:
    """A colour for each symbol. Letters such as R, G and B get the colour that they suggest."""
    symbols = [symbol.upper() for symbol in board.symbols]
    named = {color.initial: color for color in (*_COLORS, _BLANK) if color.initial in symbols}
    spare = (color for color in _COLORS if color.initial not in named)
    return [named.get(symbol) or next(spare) for symbol in symbols]


def peg_name(board: Board, color: int | None) -> str:
    """What a screen reader says for a hole, such as "3 blue"."""
    if color is None:
        return _("empty")
    names = _("red, yellow, blue, green, white, pink, orange, cyan, black, violet, blank")
    name = names.split(", ")[(*_COLORS, _BLANK).index(peg_colors(board)[color])]
    return f"{board.symbols[color]} {name}"
