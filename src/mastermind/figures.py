"""How a strategy fares against every secret, whether it was searched for or replayed."""

from mastermind import pictures
from mastermind.codes import Board, Code
from mastermind.i18n import _


class Figures:
    """The first guess of a strategy, and how many guesses it needs for the secrets."""

    def __init__(self, board: Board, first: Code, distribution: tuple[int, ...]) -> None:
        self._board, self.first = board, first
        self.distribution = distribution
        """How many games are won at turn 1, 2, ..."""
        self.max = len(distribution)
        """The most guesses that any secret takes."""
        self.games = sum(distribution)
        self.total = sum(turn * games for turn, games in enumerate(distribution, 1))
        """The guesses of all games together, the winning ones too."""

    @property
    def average(self) -> float:
        """The mean number of guesses in a game, the winning guess included."""
        return self.total / self.games

    def _repr_html_(self) -> str:
        most, first = max(self.distribution), pictures.pegs(self._board.labels, self.first)
        bars = (
            pictures.line(pictures.label(turn), pictures.bar(won / most), pictures.label(won))
            for turn, won in enumerate(self.distribution, 1)
        )
        opening = pictures.line(pictures.label(first_guess("")), first)
        return pictures.picture(totals(self), opening, pictures.line(turns_heading()), *bars)


def first_guess(guess: str) -> str:
    """Return the line of a report that names the opening guess."""
    return _("First guess: {}").format(guess)


def average(found: Figures) -> str:
    """Return the mean number of guesses as text, to four decimals."""
    return f"{found.average:.4f}"


def totals(found: Figures) -> str:
    """Return a sentence with the number of games, and their total, mean and most guesses."""
    message = _("{} games take {} guesses: {} on average, {} at most.")
    return message.format(found.games, found.total, average(found), found.max)


def turns_heading() -> str:
    """Return the heading above the chart of games won at each turn."""
    return _("Games won at each turn:")
