"""The page's Python, asked as its worker asks. tests/browser plays the page itself."""

import json
import re

import pytest
from support import ROOT

from mastermind import Board, Game
from mastermind.i18n import set_language
from mastermind.storage.game_id import game_from_id, game_id
from mastermind.web.requests import reply_to
from mastermind.web.session import Session
from mastermind.web.texts import texts_as_json

SITE = "https://example.org/game/"
GAME = Game.start(Board(), "honest", secret=(2, 5, 2, 1))


@pytest.fixture
def tab(home):
    def open_tab(fragment="", language="en"):
        session = Session(str(home / "games.sqlite3"), SITE, language)

        def ask(*request, poll=lambda _progress: False):
            return json.loads(reply_to(session, json.dumps(request), poll))

        ask.first = ask("go", fragment, "", None, "")
        return ask

    yield open_tab
    set_language("en")


def test_a_shared_link_opens_the_game_here_and_on_the_desktop(tab):
    ask = tab(f"id={game_id(GAME)}")
    assert ask("play", "guess", "3632")["view"]["screen"]["title"]["text"] == "YOU WON"
    summary = ask("share")["result"]
    assert summary.endswith(f"\n{SITE}#id={game_id(GAME)}")
    assert game_from_id(summary) == GAME


def test_a_link_gives_no_game_up(tab):
    ask = tab(f"id={game_id(GAME)}")
    left = ask("play", "guess", "1122")["view"]
    assert ask("go", "daily", "", None, "")["view"]["screen"]["rows"] == []
    assert ask("past_games", 0)["result"]["games"] == []
    assert (
        ask("go", "", left["game"], left["choice"], "")["view"]["screen"]["rows"]
        == left["screen"]["rows"]
    )


def test_a_job_that_is_broken_off_can_be_run_again(tab):
    ask = tab()
    assert ask("play", "hint")["busy"]
    assert ask("work", poll=lambda _progress: True)["busy"]
    assert ask("work")["result"]
    reply = ask("finish")
    assert not reply["busy"] and reply["view"]["screen"]["suggestion"] == [0, 0, 1, 2]


def test_pasted_rows_replace_the_others_unless_they_are_refused(tab):
    ask = tab("assist")
    ask("assist", "answer", "6666", "")
    rows = ask("assist", "paste", "guess;black;white\r\n1122;1;0\r\n1344;0;1")["view"]["screen"][
        "rows"
    ]
    assert ask("work")["result"] and "44 codes left." in ask("finish")["view"]["screen"]["notice"]
    refused = ask("assist", "paste", "1122 9,9")
    assert refused["refusal"].startswith("Line 1") and refused["view"]["screen"]["rows"] == rows


def test_a_tab_goes_on_from_the_rows_that_another_gave_the_assistant(tab):
    one, other = tab("assist"), tab("assist")
    one("assist", "paste", "1122 1,0\n1344 0,1")
    other("set_visible", True)
    assert len(other("assist", "answer", "3526", "1,2")["view"]["screen"]["rows"]) == 3
    assert other("assist", "paste", " \n")["refusal"] == "There are no rows in that text."


def test_a_friend_is_asked_again_after_a_reload(tab):
    ask = tab()
    ask("new_game", ask.first["view"]["choice"] | {"friend": True})
    ask("play", "set_secret", "1234")
    assert tab()("play", "reset")["view"]["secret_palette"]["pegs"] == 4


def test_the_board_that_is_drawn_before_the_engine_loads_is_the_one_that_comes(tab):
    for language, texts in json.loads(texts_as_json())["languages"].items():
        view = tab(language=language).first["view"]
        view["screen"].update(turn=0, game_number=0, seconds=0, marks=[], held=[])
        view["screen"]["actions"].remove("open_daily")
        assert view | {"game": "", "places": [], "notes": []} == texts["opening"]


def test_the_page_declares_only_requests_that_exist():
    protocol = (ROOT / "web/src/protocol.ts").read_text()
    declared = re.findall(r"^  (\w+)\(", protocol.split("interface Requests")[1], re.MULTILINE)
    assert set(declared) - set(vars(Session)) == {"work"}
