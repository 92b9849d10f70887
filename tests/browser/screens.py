"""A walk through every screen of the page."""

from support import ROOT
from visitor import link

from mastermind import Board
from mastermind.codes import make_board


def screens(visitor):
    """Yields the name of each screen while it is shown."""
    visitor.open()
    yield "introduction"
    visitor.open(link("3632", "cheating", hidden=True)).options(coach=True, time=True)
    visitor.guess("1122").press("Hint", "Check", "Hint", "Check", "Hint")
    yield "hint"
    visitor.press("Cheater!")
    yield "ending"
    visitor.press("Review")
    yield "review"
    visitor.press("Reset", "Menu")
    yield "menu"
    visitor.choose(coach=False, time=False).keys("Escape")
    visitor.import_(ROOT / "tests/data/games-v1.json")
    for item in ("New game", "Play a game ID", "How to play", "Statistics", "History"):
        visitor.menu(item)
        yield item
        visitor.keys("Escape")
    visitor.menu("Break my code")
    yield "assistant"
    visitor.press("Watch…").place("12")
    yield "secret"
    visitor.keys("Escape").paste("1122 1,0\n13445 0,1")
    yield "paste"
    visitor.keys("Escape").paste("1122 1,0\n1344 0,1\n3526 1,2\n1462 1,1\n3632 2,1")
    yield "contradiction"
    visitor.open(link("87_21", board=make_board(5, 8, True, True))).guess("12345", "6_788")
    yield "blanks"
    visitor.open(link("1234567890", board=Board(10, 10), max_rows=30)).guess("1122334455")
    yield "largest"
