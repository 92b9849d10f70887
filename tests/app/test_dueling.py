"""Duels on the screen: against the computer, on one device, and in several tabs."""

from collections import Counter
from random import Random

import oracle
import pytest
from navigators import history, lasting, open_navigator, play
from support import CLASSIC, as_json

from mastermind import Board, Duel
from mastermind.app.duel import dueling
from mastermind.app.duel.computer import computers_turn

ON_ONE_DEVICE = ("duel", "choose_opponent device", "set_name Ann", "set_friend Ben")
SECRETS_SET = (*ON_ONE_DEVICE, "hide_secret 1234", "lift_curtain", "hide_secret 5566")


def secrets_in(screen):
    return [code for code in ((0, 1, 2, 3), (4, 4, 5, 5)) if repr(code) in repr(screen)]


def between_computers(strengths, rng, board=CLASSIC):
    duel = Duel.start(board, board.random_code(rng), board.random_code(rng))
    while not duel.is_over:
        seen = duel.with_secret(1 - duel.turn, None)
        duel = computers_turn(seen, strengths[duel.turn], rng)._replace(secrets=duel.secrets)
    return duel


@pytest.mark.parametrize("pair", [("hard", "medium"), ("medium", "easy")])
@pytest.mark.slow
def test_each_strength_beats_the_one_below(pair):
    rng, results, lies = Random(0), Counter(), Counter()
    for side in (0, 1) * 20:
        duel = between_computers(pair[::-1] if side else pair, rng, Board(3, 6))
        results[duel.result(side)] += 1
        lies.update({pair[0]: len(duel.lies_to(1 - side)), pair[1]: len(duel.lies_to(side))})
    assert results["won"] > results["lost"] and lies[pair[0]] and not lies["easy"]


@pytest.mark.parametrize("strength", ["medium", "hard"])
def test_the_computer_accuses_on_proof(strength):
    duel = Duel.start(CLASSIC, (0, 1, 2, 3), None)
    for answer in ((3, 0), (0, 0)):
        duel = duel.guess((0, 0, 0, 0)).answer(answer).guess((5, 5, 5, 5)).answer()
    assert not oracle.fitting(CLASSIC, duel.rows(0))
    assert computers_turn(duel, strength, Random(0)).accused


def test_the_computer_is_not_shown_the_secret_and_every_tab_sees_its_move(tab, monkeypatch):
    seen = []

    def spy(duel, *rest):
        seen.append(duel.secrets[0])
        return computers_turn(duel, *rest)

    monkeypatch.setattr(dueling, "computers_turn", spy)
    first = tab()
    screen = play(first, "duel", "choose_bluffing off", "hide_secret 1234", "guess 1122")
    assert seen == [None] and len(screen.duel.rows) == 1
    assert tab(first.place).screen().duel == screen.duel


def test_on_one_device_each_side_sees_only_its_own_secret(tab):
    navigator = tab()
    assert not secrets_in(play(navigator, *ON_ONE_DEVICE, "hide_secret 1234"))
    assert not secrets_in(play(navigator, "lift_curtain"))
    assert not secrets_in(play(navigator, "hide_secret 5566"))
    assert secrets_in(play(navigator, "lift_curtain")) == [(0, 1, 2, 3)]
    curtain = play(navigator, "guess 1111")
    assert (secrets_in(curtain), curtain.rows, curtain.title.text) == ([], (), "To move: Ben")
    assert navigator.do("guess", "1234").refused and navigator.do("bluff").refused
    assert secrets_in(play(navigator, "lift_curtain")) == [(4, 4, 5, 5)]
    screen = play(navigator, "bluff 1,0", "guess 2222", "lift_curtain")
    assert (screen.rows[0].answer.mark, screen.rows[0].truth) == ("+", None)
    ended = play(navigator, "accuse")
    assert (ended.title.text, ended.guidance.text) == ("Ann wins", "Ann 1 : 0 Ben")
    assert len(secrets_in(ended)) == 2 and ended.rows[0].truth.mark == ""
    assert as_json("stats")["duels"]["played"] == 0


def test_the_curtain_falls_when_the_device_is_put_down(tab):
    navigator = tab()
    assert secrets_in(play(navigator, *SECRETS_SET, "lift_curtain"))
    play(navigator, "back", "duel")
    assert not secrets_in(navigator.screen())


def test_a_rematch_swaps_the_first_guess_and_keeps_the_score(tab):
    navigator = tab()
    race = ("lift_curtain", "guess 5566", "lift_curtain", "guess 1111")
    assert play(navigator, *SECRETS_SET, *race).guidance.text == "Ann 1 : 0 Ben"
    play(navigator, "rematch", "hide_secret 1234", "lift_curtain")
    assert play(navigator, "hide_secret 5566").title.text == "To move: Ben"
    ended = play(navigator, "lift_curtain", "guess 1234", "lift_curtain", "guess 1111")
    assert (ended.title.text, ended.guidance.text) == ("Ben wins", "Ann 1 : 1 Ben")


def test_a_reload_at_every_step_loses_nothing(tab):
    navigator = tab()
    turns = ("lift_curtain", "guess 1111", "lift_curtain", "bluff", "bluff 2,0", "guess 2222")
    for step in (*SECRETS_SET, *turns, "lift_curtain", "accuse", "rematch"):
        screen = play(navigator, step)
        navigator = tab(navigator.place)
        assert (lasting(navigator.screen()), navigator.screen().duel) == (
            lasting(screen),
            screen.duel,
        )


def test_a_tab_that_is_behind_makes_no_move(tab):
    first = tab()
    before = play(first, *SECRETS_SET, "lift_curtain")
    second = tab(first.place)
    play(first, "guess 1111")
    screen = second.do("guess", "2222", turn=before.turn)
    assert screen.refused and screen.duel.phase == "curtain"
    assert [row.guess for row in play(second, "lift_curtain").duel.rows] == [(0, 0, 0, 0)]


def test_a_bluff_can_be_taken_back_and_holds_for_one_turn(tab):
    navigator = tab()
    play(navigator, *SECRETS_SET, "lift_curtain", "guess 1111", "lift_curtain")
    offered = {answer.mark for answer in play(navigator, "bluff").duel.bluffs}
    assert offered == {"+", "++", "+++"}
    assert play(navigator, "bluff 1,0").duel.rows[0].truth
    assert not play(navigator, "tell_truth").duel.rows[0].truth
    play(navigator, "bluff 1,0", "guess 2222", "lift_curtain", "guess 3333")
    assert [bool(row.truth) for row in play(navigator, "lift_curtain").duel.rows] == [True, False]


def test_the_history_says_whose_turn_it_is_in_each_duel(tab, tmp_path, clock):
    host, links = tab(), []
    play(host, "duel")
    for name in ("Ben", "<b>Cy</b>"):
        play(host, "new_duel", "choose_opponent link", "hide_secret 1234")
        guest = open_navigator(tmp_path / str(len(links)), clock)
        play(guest, ("open_id", host.summary()()), ("set_name", name), "hide_secret 5566")
        play(guest, "guess 1111")
        links.append(guest.summary()())
    play(host, ("paste", links[0]), "guess 2222", ("open_id", links[1]))
    lines = [entry[4:6] for entry in history(host) if entry[0] == "duel"]
    assert lines == [("Duel: <b>Cy</b>", "Your turn"), ("Duel: Ben", "To move: Ben")]


def test_a_refused_link_leaves_the_screen_as_it_was(tab):
    navigator = tab()
    before = play(navigator, "guess 1122")
    screen = navigator.do("open_id", "https://example.org/#duel=abc")
    assert "cut short" in screen.message.text and lasting(screen) == lasting(before)
