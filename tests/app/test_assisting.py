from random import Random

import oracle
import pytest

from mastermind import Board, IllegalError
from mastermind.app.assist.assisting import Assisting
from mastermind.app.autosave import Autosave
from mastermind.app.preferences import Preferences
from mastermind.app.review.reviewing import Reviewing
from mastermind.codes import as_rows

BOARD = Board()


@pytest.fixture
def slipped():
    assisting = Assisting(BOARD)
    for row in ("1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1", "3632=2,1"):
        assisting.enter(row)
    return assisting


def test_true_answers_lead_to_the_secret():
    for secret in Random(1).sample(oracle.codes(BOARD), 10):
        assisting = Assisting(BOARD)
        while not (screen := assisting.wait()).ending:
            assisting.enter("{},{}".format(*oracle.score(secret, screen.suggestion)))
        assert (screen.secret, screen.active_row) == (secret, None) and len(screen.rows) <= 6


@pytest.mark.parametrize(
    "mend",
    [
        lambda assisting: assisting.apply(1),
        lambda assisting: assisting.allow_lie(),
        lambda assisting: assisting.fix("3", "1,3"),
        lambda assisting: assisting.edit(3) and assisting.answer("3526", "+-- -"),
    ],
)
def test_a_conflict_is_lit_and_can_be_mended(slipped, mend):
    screen = slipped.wait()
    assert [row.lit for row in screen.rows] == [False, False, True, True, True]
    assert len(screen.offers) == 1 and "answer" not in screen.actions
    assert not mend(slipped).refused
    assert BOARD.format(slipped.wait().suggestion) == "6532"


def test_what_cannot_be_done_is_refused_and_loses_nothing(slipped):
    before = slipped.wait()
    refusals = [slipped.apply(2), slipped.undo(6), slipped.fix(0, "+"), slipped.enter("+")]
    assert all(screen.refused for screen in [*refusals, slipped.edit(9), slipped.watch("12")])
    assert slipped.screen() == before
    with pytest.raises(IllegalError, match="0, 1 or 2"):
        Assisting(BOARD, lies=3)


def test_break_my_code_is_kept_but_a_watched_secret_is_not(home):
    def reopen():
        preferences = Preferences(Autosave(str(home / "games.sqlite3")))
        return Assisting.break_my_code(preferences, BOARD, 12, resume=True)

    reopen().answer("1122", "+")
    assert [(row.guess, row.answer.mark) for row in reopen().screen().rows] == [((0, 0, 1, 1), "+")]
    watching = reopen()
    watching.watch("6543")
    while "answer_truly" in watching.wait().actions:
        watching.answer_truly()
    assert watching.screen().ending and reopen().screen().rows == ()


def test_a_review_shows_the_rows_at_once_and_the_verdict_after_its_job():
    rows = [((0, 0, 0, 0), (0, 0)), ((0, 0, 1, 1), (1, 0))]
    reviewing = Reviewing.of_rows(BOARD, as_rows(BOARD, rows))
    assert (len(reviewing.screen().rows), reviewing.screen().notice) == (2, ("Thinking…",))
    screen = reviewing.wait()
    assert screen.chart == tuple(len(oracle.fitting(BOARD, rows[:n])) for n in range(3))
    assert "row 1 had ruled this guess out" in screen.rows[1].remarks[0].text
