"""Nothing is lost: real processes against the real file."""

import json
import re
import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from random import Random

import pytest
from support import BIN, LIE_PUZZLE, MANY_GUESSES, ROOT, as_json, id_of, refusal, run

from mastermind import Board, Game
from mastermind.storage.record import Record
from mastermind.storage.store import Store

WIN = "1234\n1234\n"  # With --friend, the secret and then the guess.


@pytest.fixture
def database(home):
    home.mkdir()
    return home / "games.sqlite3"


def exported():
    return json.loads(run("mastermind", "export", "-").stdout)["games"]


def guesses(game):
    return [row["guess"] for row in game["rows"]]


def test_a_resumed_game_keeps_its_hidden_rules_and_its_lies(tmp_path):
    arguments = ["--rules", "random", "--seed", 3]
    run("codebreaker", *arguments, typed="1122\n3344\n")
    resumed = run("codebreaker", "--resume", typed="5566\ncheater\n").stdout
    other = {"MASTERMIND_HOME": str(tmp_path / "other")}
    whole = run("codebreaker", *arguments, typed="1122\n3344\n5566\ncheater\n", env=other).stdout
    assert "sometimes cheats" in resumed and "\n2. 3344" in resumed
    assert resumed.split("Enter guess:")[-2:] == whole.split("Enter guess:")[-2:]
    assert "no unfinished game" in run("codebreaker", "--resume").stderr


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_answered_row():
    rng, answered = Random(1), {}
    for secret in ("6661", "6662", "6663", "6664", "6665", "6656", "6646", "6636"):
        command = [BIN / "codebreaker", "--rows", "30", "--secret", secret]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(b"6611\n" * 29)
            game.stdin.flush()
            shown = [game.stdout.readline() for _line in range(3 + 2 * rng.randrange(12))]
            time.sleep(rng.random() * 0.004)
            game.kill()
            answered[secret] = sum(line.startswith(b"+") for line in [*shown, *game.stdout])
    stored = {game["secret"]: len(game["rows"]) for game in exported()}
    assert all(stored.get(secret, 0) - count in (0, 1) for secret, count in answered.items())


@pytest.mark.slow
def test_many_programs_at_once_lose_no_game(window):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    games = [subprocess.Popen([BIN / "codebreaker"], **pipes) for _copy in range(5)]
    for game in games:
        game.stdin.write(b"cheater\nr\n" * 20)
        game.stdin.flush()
    for player in (
        window("--id", id_of(secret, "cheating", hidden=True)) for secret in ("1234", "4321")
    ):
        player.accuse()
        player.press("Return")
    assert [game.communicate()[1] for game in games] == [b""] * 5
    stats = as_json("stats")
    assert (stats["played"], stats["won"]) == (102, 2)


def test_two_programs_in_one_game_see_each_others_moves_and_make_none_blindly(terminal):
    run("codebreaker", "--friend", typed="1234\n1111\n")
    one, other, idle = terminal("--resume"), terminal("--resume"), terminal("--resume")
    one.guess("2222")
    other.guess("3333")
    assert "gone on meanwhile" in other.reading() and "2. 2222 +" in other.reading()
    other.guess("3333")
    idle.reset()
    assert "New game." not in idle.reading()
    one.guess("1234", "1234")
    assert list(map(guesses, exported())) == [["1111", "2222", "3333", "1234"]]
    assert as_json("stats")["played"] == 1


def test_two_moves_at_the_same_instant_keep_both_lines_and_count_one(database):
    store = Store(str(database), pytest.fail)
    seen = store.save(Record("game", Game.start(Board(), secret=(0, 1, 2, 3)), "drawn"))
    for first in ((0, 0, 0, 0), (1, 1, 1, 1)):
        store.save(seen._replace(game=seen.game.play(first).play((0, 1, 2, 3))), seen)
    assert sorted(map(guesses, exported())) == [["1111", "1234"], ["2222", "1234"]]
    assert as_json("stats")["played"] == 1


@pytest.mark.parametrize("damage", ["garbage", "cut short", "one game"])
def test_a_damaged_file_is_set_aside_whole(database, damage):
    run("codebreaker", "--friend", typed=WIN + "r\n1234\n1111\n")
    if damage in ("garbage", "cut short"):
        database.write_bytes(
            b"no database " * 99 if damage == "garbage" else database.read_bytes()[:5000]
        )
    else:
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("UPDATE games SET data = '{' WHERE open")
    damaged = database.read_bytes()
    result = run("codebreaker", "--resume", typed="cheater\n")
    [aside] = database.parent.glob("*.damaged-*")
    assert aside.read_bytes() == damaged
    assert result.stderr.count(f"damaged; the file is kept as {aside}") == 1
    assert as_json("stats")["played"] == (1 if damage in ("garbage", "cut short") else 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 7", "newer version"),
        ("PRAGMA application_id = 7", "another program's"),
        ("ALTER TABLE games RENAME TO old_games", "no such table"),
    ],
)
def test_a_healthy_file_that_cannot_be_used_is_left_untouched(database, change, cause):
    run("codebreaker", "--friend", typed=WIN)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute(change)
    before = database.read_bytes()
    result = run("codebreaker", "--friend", typed="1234\n1111\n1234\n")
    assert "YOU WON" in result.stdout and result.stderr.count(cause) == 1
    assert cause in refusal("mastermind", "stats")
    assert (database.read_bytes(), list(database.parent.iterdir())) == (before, [database])


@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_a_disk_that_takes_nothing_gives_one_warning(database, trouble):
    run("codebreaker", "--friend", typed=WIN)
    options = {
        "full": {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))},
        # Not even root can write here.
        "read-only": {"env": {"MASTERMIND_HOME": "/proc/self"}},
    }[trouble]
    result = run(
        "codebreaker", "--secret", "1234", typed="1111\n2222\n1234\nr\ncheater\n", **options
    )
    assert (result.returncode, "YOU WON" in result.stdout) == (0, True)
    assert result.stderr.count("\n") == result.stderr.count("nothing is being saved") == 1
    assert as_json("stats")["played"] == 1


def test_a_version_1_file_opens_whole(database, window):
    shutil.copy(ROOT / "tests/data/games-v1.sqlite3", database)
    expected = json.loads((ROOT / "tests/data/games-v1.json").read_text())
    archive = json.loads(run("mastermind", "export", "-").stdout)
    for game, old in zip(archive["games"], expected["games"], strict=True):
        assert old.items() <= game.items()
    assert expected["settings"].items() <= archive["settings"].items()
    stats = as_json("stats")  # One of its games caught an announced cheat, which does not count.
    assert (stats["played"], stats["won"], stats["assisted"]["played"]) == (3, 1, 1)
    assert window().pegs(2) == "3344"


def test_a_version_2_file_and_its_export_open_whole(database, tmp_path):
    shutil.copy(ROOT / "tests/data/games-v2.sqlite3", database)
    path, other = ROOT / "tests/data/games-v2.json", {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", path, env=other)
    for env in ({}, other):
        archive = json.loads(run("mastermind", "export", "-", env=env).stdout)
        for kind in ("games", "puzzles"):
            for new, old in zip(archive[kind], json.loads(path.read_text())[kind], strict=True):
                assert old.items() <= new.items()
    assert "1. red red green +-" in run("codebreaker", "--resume").stdout


def test_a_version_3_file_and_its_export_open_whole(database, tmp_path, window):
    shutil.copy(ROOT / "tests/data/games-v3.sqlite3", database)
    path, other = ROOT / "tests/data/games-v3.json", {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", path, env=other)
    for env in ({}, other):
        archive = json.loads(run("mastermind", "export", "-", env=env).stdout)
        for kind in ("games", "puzzles", "assistances"):
            for new, old in zip(archive[kind], json.loads(path.read_text())[kind], strict=True):
                assert old.items() <= new.items()
    player = window()
    assert (player.pegs(2), player.pegs(3)) == ("1344", "65__")
    assert "redo" in player.window.shown.actions


def test_a_version_4_file_and_its_export_open_whole(database, tmp_path):
    shutil.copy(ROOT / "tests/data/games-v4.sqlite3", database)
    path, other = ROOT / "tests/data/games-v4.json", {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", path, env=other)
    for env in ({}, other):
        [game] = json.loads(run("mastermind", "export", "-", env=env).stdout)["games"][-1:]
        assert game["noted_colors"] == ["3"]
        assert re.findall(r"\[(x.*)\]", run("mastermind", "learn", env=env).stdout) == ["x..", "x"]


def test_a_version_5_file_and_its_export_open_whole(database, tmp_path):
    shutil.copy(ROOT / "tests/data/games-v5.sqlite3", database)
    path, other = ROOT / "tests/data/games-v5.json", {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", path, env=other)
    for env in ({}, other):
        archive = json.loads(run("mastermind", "export", "-", env=env).stdout)
        assert archive["assistances"] == json.loads(path.read_text())["assistances"]
        for number, left in (("1", "GĘSTY ŻÓŁTY"), ("2", "53 words left")):
            assert left in run("mastermind", "assist", typed=f"resume {number}\n", env=env).stdout


def test_a_version_6_file_and_its_export_open_whole(database, tmp_path):
    shutil.copy(ROOT / "tests/data/games-v6.sqlite3", database)
    path, other = ROOT / "tests/data/games-v6.json", {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", path, env=other)
    reply = (ROOT / "tests/data/duel-link-v1.txt").read_text()
    for env in ({}, other):
        archive = json.loads(run("mastermind", "export", "-", env=env).stdout)
        assert archive["duels"] == json.loads(path.read_text())["duels"]
        turn = json.loads(run("mastermind", "duel", reply, "--json", env=env).stdout)
        assert (turn["status"], turn["rows"]) == (
            "your-turn",
            [{"guess": "5511", "answer": [2, 0]}],
        )


def test_a_version_1_file_is_upgraded_by_its_first_write_and_counts_as_its_export_does(
    database, tmp_path
):
    shutil.copy(ROOT / "tests/data/games-v1.sqlite3", database)
    before, games, stats = database.read_bytes(), exported(), as_json("stats")
    assert database.read_bytes() == before
    run("codebreaker", "--secret", "1234", typed="1111\ncross 1\n")
    assert (exported()[:-1], as_json("stats")) == (games, stats)
    other = {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", ROOT / "tests/data/games-v1.json", env=other)
    assert as_json("stats", env=other) == stats


def test_notes_puzzles_and_assisted_rows_survive_export_and_damage(database, tmp_path):
    run("codebreaker", "--id", id_of(), typed="1122\ncross 1\nhold 2 4\nsuspect 1\ngiveup\n")
    run("mastermind", "puzzle", "--id", LIE_PUZZLE, typed="1111\ncross 4\n2355\n2\n")
    run("mastermind", "assist", typed="1122=1,0\n1344=0,1\nundo\n")
    archive = run("mastermind", "export", "-").stdout
    assert len(json.loads(archive)["assistances"]) == 1
    [game], [puzzle] = json.loads(archive)["games"], json.loads(archive)["puzzles"]
    assert (game["gave_up"], game["notes"]["held"], puzzle["mistakes"]) == (True, [[4, "2"]], 1)
    other = {"MASTERMIND_HOME": str(tmp_path / "other")}
    run("mastermind", "import", "-", typed=archive, env=other)
    assert run("mastermind", "export", "-", env=other).stdout == archive
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    assert run("mastermind", "export", "-").stdout == archive


def test_export_and_import_round_trip_and_twice_adds_nothing(tmp_path):
    original = ROOT / "tests/data/games-v1.json"
    assert run("mastermind", "import", original).stdout == "Imported 9 new games of 9.\n"
    assert run("mastermind", "import", original).stdout == "Imported 0 new games of 9.\n"
    run("mastermind", "export", tmp_path / "again.json")
    again, old = (json.loads(path.read_text()) for path in (tmp_path / "again.json", original))
    assert again["settings"] == old["settings"]
    for game, old_game in zip(again["games"], old["games"], strict=True):
        assert old_game.items() <= game.items()


def test_import_brings_a_game_on_and_keeps_a_diverging_line(tmp_path):
    run("codebreaker", "--secret", "1234", typed="1111\n")
    run("mastermind", "export", tmp_path / "start.json")
    for name, guess in (("a", "2222"), ("b", "3333")):
        env = {"MASTERMIND_HOME": str(tmp_path / name)}
        run("mastermind", "import", tmp_path / "start.json", env=env)
        run("codebreaker", "--resume", typed=guess, env=env)
        run("mastermind", "export", tmp_path / f"{name}.json", env=env)
    for name in ("a", "start", "b", "b", "a"):
        run("mastermind", "import", tmp_path / f"{name}.json")
    assert sorted(map(guesses, exported())) == [["1111", "2222"], ["1111", "3333"]]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: "[" * 100_000, "not a file that export wrote"),
        (lambda text: text.replace('"format": 1', '"format": 7'), "newer version"),
        (lambda text: text.replace('"evasive"', '"shifty"'), 'Game 6: "rules" is missing or wrong'),
    ],
)
def test_a_bad_file_changes_nothing(tmp_path, database, spoil, cause):
    run("codebreaker", "--friend", typed=WIN)
    before = database.read_bytes()
    (tmp_path / "bad.json").write_text(spoil((ROOT / "tests/data/games-v1.json").read_text()))
    assert cause in refusal("mastermind", "import", tmp_path / "bad.json")
    assert database.read_bytes() == before


def test_a_huge_import_is_refused_unread_and_export_spares_the_database(tmp_path, database):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (150 << 20, 150 << 20))

    with open(tmp_path / "huge.json", "wb") as file:
        file.truncate(1 << 30)
    assert "at most 200 MB" in refusal(
        "mastermind", "import", tmp_path / "huge.json", preexec_fn=cap
    )
    assert "choose another" in refusal("mastermind", "export", database)


@pytest.mark.slow
def test_statistics_count_each_kind_of_game():
    run("codebreaker", "--friend", typed=WIN + "r\n1234\n1111\n1234\nr\n1234\ncheater\nr\n" + WIN)
    run("codebreaker", "--friend", typed="1234\nhint\n1234\n")
    lines = (["cheater"], [*MANY_GUESSES, "cheater"], ["1111"] * 30)
    for seed, line in enumerate(lines):
        game = id_of("6543", "cheating", max_rows=30, hidden=True, seed=seed)
        run("codebreaker", "--id", game, typed="\n".join(line))
    run("codebreaker", "--rules", "cheating", typed="cheater\n")  # It was announced.
    for practice in ("--secret=1234", "--seed=1", "--show-code"):
        run("codebreaker", practice, typed="cheater\n")
    stats = as_json("stats")
    honest, cheating, assisted = stats["groups"]
    assert (stats["played"], stats["won"], stats["streak"], stats["best_streak"]) == (7, 5, 0, 3)
    assert (honest["guesses"], honest["false_accusations"], honest["streak"]) == ([2, 1], 1, 1)
    assert honest["perfect_guesses"] == 5625 / 1296
    assert [cheating[key] for key in ("caught_with_proof", "caught_by_luck", "cheats_missed")] == [
        1
    ] * 3
    assert (assisted["assisted"], assisted["won"], stats["assisted"]["played"]) == (True, 1, 1)
    assert len(exported()) == 12
    assert "Played: 7 · Won: 5 (71%)" in run("mastermind", "stats").stdout


def test_damage_in_the_counted_columns_is_found(database):
    run("codebreaker", "--friend", typed=WIN)
    database.write_bytes(database.read_bytes().replace(b"4 6 1 0", b"4 6 1 $"))
    result = run("mastermind", "stats", "--json")
    assert "damaged" in result.stderr and json.loads(result.stdout)["won"] == 1


def test_any_setting_that_can_be_imported_can_be_exported(tmp_path):
    run(
        "mastermind",
        "import",
        "-",
        typed=r'{"format": 1, "games": [], "settings": {"a": "\ud800"}}',
    )
    assert run("mastermind", "export", tmp_path / "out.json").returncode == 0
