import itertools
import re

import oracle
import pytest
from pytest_bdd import given, parsers, scenarios, then, when

scenarios("features")

pytestmark = pytest.mark.usefixtures("front_end")
GUESSES = ["".join(pegs) for pegs in itertools.product("123456", repeat=4)]


@pytest.fixture(params=["window", "terminal"])
def front_end(request):
    return request.param


@pytest.fixture
def shown(front_end, capsys):
    """Reads the code that was printed last."""
    codes = []

    def read(player):
        printed = capsys.readouterr().out if front_end == "window" else player.reading()
        codes.extend(re.findall(r"^Code: (\d{4})$", printed, re.MULTILINE))
        return codes[-1]

    return read


@given(parsers.parse("a game whose secret is {secret}"), target_fixture="player")
def game_with_secret(request, front_end, secret):
    return request.getfixturevalue(front_end)("--secret", secret)


@given(parsers.parse("a game under {rules} rules that shows its code"), target_fixture="player")
def game_showing_code(request, front_end, shown, rules):
    player = request.getfixturevalue(front_end)("--rules", rules, "--show-code", "--seed", 5)
    shown(player)
    return player


@when(parsers.re(r"I guess (?P<guess>\w+)$"))
def make_guess(player, guess):
    player.guess(guess)


@when("I guess the code")
def guess_code(player, shown):
    player.guess(shown(player))


@when(parsers.parse("I make a guess with {blacks:d} exact and {whites:d} misplaced"))
def guess_with_answer(player, shown, blacks, whites):
    code = shown(player)
    player.guess(next(each for each in GUESSES if oracle.score(code, each) == (blacks, whites)))


@when(parsers.parse("I make {count:d} wrong guesses"))
def guess_wrongly(player, shown, count):
    code = shown(player)
    player.guess(*[guess for guess in GUESSES[::50] if guess != code][:count])


@when("I accuse the computer")
def accuse(player):
    player.accuse()


@when("I reset the game")
def reset(player):
    player.reset()


@then("I am invited to make the first guess")
def invited(player, front_end):
    if front_end == "terminal":
        assert (player.lines[0], player.lines[-1]) == ("Welcome to Codebreaker!", "Enter guess:")
    else:
        assert player.page.view.hasFocus()
        assert player.active() == (1, 1)


@then(parsers.re(r'the mark is "(?P<mark>[+-]*)"'))
def mark_is(player, mark):
    assert player.marks() == [mark]


@then(parsers.parse("play goes on at row {row:d}"))
def at_row(player, row):
    assert player.turn() == row


@then(parsers.parse('I read "{text}" with the code'))
def read_outcome(player, shown, text):
    assert re.search(f"{re.escape(text)}.*{shown(player)}", player.reading())


@then(parsers.re('I am told "(?P<reason>.+)"'))
def told(player, reason):
    assert reason in player.reading()
