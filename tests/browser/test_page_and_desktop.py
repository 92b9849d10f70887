"""The page beside the installed program."""

import json
import re
from datetime import UTC, date, datetime
from itertools import cycle
from random import Random

from playwright.sync_api import expect
from support import ROOT, as_json, run
from visitor import DESKTOP, link

from mastermind import Board, Game
from mastermind.codes import make_board
from mastermind.storage.game_id import daily_game, game_id

BOARDS = [
    Board(),
    Board(3, 5, False),
    Board(5, 8),
    make_board(4, 6, True, True),
    Board(4, 10, False),
    Board(10, 10),
]
OPPONENTS = ["random", "honest", "cheating", "one-lie", "evasive"]


def in_terminal(guesses, *options):
    typed = "".join(f"{guess}\n" for guess in guesses)
    lines = run("codebreaker", *options, typed=typed).stdout.splitlines()
    return [(line.count("+"), line.count("-")) for line in lines if not line.strip("+-")]


def test_an_id_gives_the_answers_that_it_gives_in_the_terminal(desktop):
    rng = Random(5)
    for board, rules in zip(BOARDS * 3, cycle(OPPONENTS)):
        game = Game.start(board, rules, rng=rng)
        codes = [board.random_code(rng) for _row in range(3 if board.pegs == 10 else 6)]
        guesses = [board.format(code) for code in [*codes, game.secret]]
        expected = in_terminal(guesses, "--id", game_id(game))
        guesses = guesses[: len(expected)]
        desktop.open(f"#id={game_id(game)}").guess(*guesses, wait=False)
        # To settle would be to wait for the review that each ending starts.
        expect(desktop.page.get_by_role("log").get_by_role("listitem")).to_have_count(len(guesses))
        played = [(guess, *answer) for guess, answer in zip(guesses, expected, strict=True)]
        assert played and desktop.rows() == played, game_id(game)


def test_the_advice_is_the_terminals(desktop):
    desktop.open("#assist")
    positions = {(4, 6): "1122 1,0", (5, 8): "11234 1,1", (10, 10): "1122334455 2,3"}
    for (pegs, colors), row in positions.items():
        desktop.new_game(pegs=pegs, colours=colors).paste(row)
        found = as_json("solve", "--pegs", pegs, "--colors", colors, row.replace(" ", "="))
        assert desktop.row() == found["guess"]
        assert f"{found['remaining']} codes left" in desktop.text().replace(",", "")


def test_the_daily_puzzle_is_that_of_the_local_date(visitor):
    days = set()
    for zone, hours in ("Pacific/Kiritimati", 14), ("Etc/GMT+12", -12):
        before = datetime.now(UTC).timestamp() + 3600 * hours
        desktop = visitor(DESKTOP, timezone_id=zone).open("#daily")
        after = datetime.now(UTC).timestamp() + 3600 * hours
        day = date.fromisoformat(desktop.text().split("The game of ")[1][:10])
        assert day in {datetime.fromtimestamp(each, UTC).date() for each in (before, after)}
        secret = Board().format(daily_game(day).secret)
        assert "YOU WON" in desktop.guess(secret).text()
        assert "YOU WON" in desktop.press("Reset").menu("Daily game").text()
        days.add(day)
    assert len(days) == 2


def test_games_go_to_the_page_and_back_unchanged(desktop, tmp_path):
    released = ROOT / "tests/data/games-v1.json"
    games = json.loads(released.read_text())["games"]
    desktop.open(link("3632")).guess("1122", "3632")
    assert desktop.import_(released) == f"Imported {len(games)} new games of {len(games)}."
    assert "Imported 0 new" in desktop.reload().import_(released)

    exported = desktop.export(tmp_path / "page.json")
    again = {game["id"]: game for game in json.loads(exported.read_text())["games"]}
    assert all(game.items() <= again[game["id"]].items() for game in games)
    assert f"{len(games) + 1} new games" in run("mastermind", "import", exported).stdout
    totals = as_json("stats")
    assert f"Played: {totals['played']} · Won: {totals['won']}" in desktop.menu("Statistics").text()

    desktop.keys("Escape").menu("History").press(re.compile("Code broken"))
    assert "Skill:" in desktop.settle().text()


def test_a_bad_import_gets_a_sentence_and_adds_nothing(desktop, tmp_path):
    good = (ROOT / "tests/data/games-v1.json").read_text()
    archive = json.loads(good)
    archive["games"][-1]["secret"] = "<b>"
    files = {
        "not valid JSON": good[:200].encode(),
        "not a file that export wrote": bytes(range(128, 256)),
        "newer version": b'{"format": 99}',
        f"Game {len(archive['games'])}: ": json.dumps(archive).encode(),
    }
    desktop.open()
    for sentence, content in files.items():
        (tmp_path / "bad.json").write_bytes(content)
        assert sentence in desktop.import_(tmp_path / "bad.json")
    assert "There are no games yet." in desktop.menu("History").text()
    (tmp_path / "notepad.json").write_text(good, "utf-16", newline="\r\n")
    assert "Imported" in desktop.keys("Escape").import_(tmp_path / "notepad.json")
