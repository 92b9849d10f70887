"""A screen with the words and colours that the page needs to draw it.

web/src/protocol.ts declares the same shapes.
"""

from typing import Literal, NamedTuple, Self

from mastermind import palette
from mastermind.answering import PLACES
from mastermind.app.play.setup import Setup
from mastermind.app.screen import Screen
from mastermind.app.text import wording
from mastermind.app.text.answers import pins_of, way_notice
from mastermind.codes import Board, make_board

Page = Literal["play", "puzzle", "assist", "review"]


class Choice(NamedTuple):
    """A set-up as the form for a new game has it."""

    pegs: int
    colors: int
    repeats: bool
    blanks: bool
    rules: str
    max_rows: int
    friend: bool
    answers: str = "standard"

    @classmethod
    def of(cls, setup: Setup) -> Self:
        board = setup.board
        shape = (board.pegs, board.colors - board.blanks, board.repeats, board.blanks)
        return cls(*shape, *setup[1:], board.answers.name)

    def setup(self) -> Setup:
        return Setup(make_board(*self[:4], answers=self.answers), *self[4:7])


class Color(NamedTuple):
    symbol: str
    name: str
    rgb: str
    is_light: bool
    shape: str


class Palette(NamedTuple):
    """What is needed to enter a code on some board."""

    pegs: int
    repeats: bool
    blanks: bool
    colors: list[Color]
    empty: str
    keys: str
    in_words: str
    example_rows: str
    pins: str
    pins_by_place: bool
    way_notice: str

    @classmethod
    def of(cls, board: Board) -> Self:
        colors = []
        for number, color in enumerate(palette.peg_colors(board.labels)):
            name, shape = wording.peg_name(board, number), palette.SHAPES[number : number + 1]
            colors.append(Color(board.symbols[number], name, color.rgb, color.is_light, shape))
        keys, in_words = wording.color_keys(board), wording.board_in_words(board)
        words = (wording.peg_name(board, None), keys, in_words, wording.example_rows(board))
        answering = (pins_of(board), board.answers == PLACES, way_notice(board.answers.name))
        return cls(board.pegs, board.guesses.repeats, board.blanks, colors, *words, *answering)


class View(NamedTuple):
    page: Page
    screen: Screen
    game: str
    """The name under which the game being played is stored. It tells nothing about the game."""
    choice: Choice
    palette: Palette
    secret_palette: Palette | None
    counts: list[str]
    """The codes left after each row, where that is shown."""
    chart: list[str]
    places: list[str]
    """The name of each line of `Screen.marks`."""
    notes: list[list[str]]
    """`Screen.marks` in words."""

    @classmethod
    def of(cls, page: Page, screen: Screen, game: str, setup: Setup) -> Self:
        left = (row.codes_left for row in screen.rows)
        counts = ["" if count is None else wording.roughly(count) for count in left]
        palettes = (
            Palette.of(screen.board),
            screen.secret_wanted and Palette.of(screen.secret_wanted),
        )
        chart = list(map(wording.roughly, screen.chart))
        places = list(map(wording.place, range(len(screen.marks))))
        notes = [
            [wording.note_aloud(screen.board, place, *each) for each in enumerate(marks)]
            for place, marks in enumerate(screen.marks)
        ]
        return cls(page, screen, game, Choice.of(setup), *palettes, counts, chart, places, notes)
