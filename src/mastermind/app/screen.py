"""What a front end draws. While a game goes on, it holds neither the secret nor the drawn rules."""

from typing import Literal, NamedTuple

from mastermind.codes import Board, Code
from mastermind.storage.formats import board_to_json

Tone = Literal["", "muted", "good", "bad", "refusal"]
Mark = Literal["", "crossed", "held"]


class Text(NamedTuple):
    text: str = ""
    tone: Tone = ""


class ShownAnswer(NamedTuple):
    mark: str
    """The shortest form, such as +-."""
    typed: str
    """Such as "1 black 1 white"."""
    words: str
    pins: str
    """The answer pegs in their holes: + is a black, - a white, ? unknown, and a space none."""


class ShownRow(NamedTuple):
    guess: Code
    answer: ShownAnswer
    truth: ShownAnswer | None = None
    """The true answer, where the one given was false."""
    codes_left: int | None = None
    lit: bool = False
    """Whether the row is part of a conflict."""
    remarks: tuple[Text, ...] = ()
    cited: bool = False
    """Whether a hint or a reason speaks of the row."""
    cited_pegs: tuple[int, ...] = ()
    suspected: bool = False


class ShownReasons(NamedTuple):
    title: str
    steps: tuple[str, ...]
    closing: str
    chosen: int | None
    """The step whose rows and pegs are cited."""


class Screen(NamedTuple):
    board: Board
    max_rows: int
    rows: tuple[ShownRow, ...]
    title: Text = Text()
    subtitle: Text = Text()
    notice: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    """The names of the commands that are on offer."""
    message: Text = Text()
    turn: int = 0
    """Changes whenever a half-entered row has lost its meaning."""
    active_row: int | None = None
    suggestion: Code | None = None
    """A guess to put in the active row."""
    secret: Code | None = None
    ending: str = ""
    """How it ended, once it has."""
    offers: tuple[str, ...] = ()
    """The corrections, and the other rules, that can be applied."""
    chart: tuple[int, ...] = ()
    """The codes left at the start and after each row."""
    game_number: int = 0
    seconds: int = 0
    may_cheat: bool = False
    """Whether the rules were drawn in secret, so that the player needs to know how to accuse."""
    shown_code: str = ""
    """The secret of a practice game, for a player who asked to see it."""
    secret_wanted: Board | None = None
    """The board on which a friend is to set the next secret."""
    reasons: ShownReasons | None = None
    marks: tuple[tuple[Mark, ...], ...] = ()
    """The player's note on each colour: first for the whole code, and then for each place."""
    held: tuple[int | None, ...] = ()
    """The pegs with which each row starts."""
    earned: bool = False
    """Whether it ended in a win that is worth a celebration."""

    @property
    def refused(self) -> bool:
        return self.message.tone == "refusal"


def as_json(value: object) -> object:
    """A screen as the dictionaries and lists that `json` writes."""
    if isinstance(value, Board):
        return board_to_json(value)
    if isinstance(value, tuple):
        items, names = map(as_json, value), getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else list(items)
    return list(map(as_json, value)) if isinstance(value, list) else value
