"""Damage, unknown games, other programs and wrong clocks, against the real file."""

import json
import re
import sqlite3
import stat
from contextlib import closing
from random import Random

import pytest
from support import as_json, run

from mastermind import Board, Game
from mastermind.errors import StorageError
from mastermind.storage import formats
from mastermind.storage.record import Record
from mastermind.storage.store import Store

PAGE = 4096


@pytest.fixture
def messages():
    return []


@pytest.fixture
def store(home, messages):
    return Store(str(home / "games.sqlite3"), messages.append)


def play(store, count):
    """Games stored move by move, so that the file has free space with earlier states in it."""
    rng, records = Random(count), {}
    for number in range(count):
        game, stored = Game.start(Board(), "random", rng=rng), None
        for move in range(3):
            game = game.accuse() if move == 2 else game.play((number % 6, move, 0, 0))
            stored = store.save(Record(f"game-{number}", game, "drawn", 1000.0 + number), stored)
            if game.outcome:
                break
        records[stored.key] = stored
    return records


def stored_games(store):
    return {record.key: record for record in store.export()[0].records}


@pytest.mark.slow
def test_whatever_is_cut_off_or_zeroed_every_intact_game_is_kept(store, tmp_path):
    records = play(store, 250)
    store.remember("theme", "dark")
    with open(store.path, "rb") as file:
        whole = file.read()
    cuts = [whole[:-size] for size in (1, 100, PAGE, 2 * PAGE, 3 * PAGE + 7)]
    holes = [
        whole[:start] + bytes(2 * PAGE) + whole[start + 2 * PAGE :]
        for start in range(0, len(whole) - PAGE, 3 * PAGE)
    ]
    recoveries = 0
    for number, data in enumerate(cuts + holes):
        path, messages = tmp_path / f"{number} #?.sqlite3", []
        path.write_bytes(data)
        damaged = Store(str(path), messages.append)
        kept = stored_games(damaged)
        intact = {
            uid
            for uid, record in records.items()
            if json.dumps(formats.record_to_json(record), separators=(",", ":")).encode() in data
        }
        assert {uid for uid in kept if kept[uid] == records[uid]} == intact
        if data in cuts:
            assert len(intact) >= 225 and damaged.settings() == {"theme": "dark"}
        if messages and data.startswith(b"SQLite"):
            recovered, lost = re.findall(r": (.*?)\.", messages[1])
            assert recovered == str(len(kept))
            assert lost.removeprefix("at least ") in (str(250 - len(kept)), "not known"), number
            recoveries += 1
        assert messages or kept == records
    assert recoveries > 12


@pytest.mark.parametrize("change", [("honest", "shifty"), ("friend", "dream"), ("seed", "pip")])
def test_a_game_that_this_version_does_not_know_is_kept(home, change):
    run("codebreaker", "--friend", typed="1234\n1234\nr\n1234\n1111\nr\n4321\n4321\n")
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection, connection:
        update = "UPDATE games SET data = replace(data, ?1, ?2), rules = replace(rules, ?1, ?2)"
        connection.execute(f"{update} WHERE data LIKE '%\"4321\"%'", change)
        unknown = connection.execute("SELECT * FROM games WHERE data LIKE '%\"4321\"%'").fetchall()
    assert as_json("review")["rows"][0]["guess"] == "1234"
    assert run("mastermind", "stats").stderr == run("codebreaker", typed="1111\n").stderr == ""
    export = run("mastermind", "export", "-")
    assert len(json.loads(export.stdout)["games"]) == 3 and "not know them: 1." in export.stderr
    assert [path.name for path in home.iterdir()] == ["games.sqlite3"]
    with open(home / "games.sqlite3", "ab") as file:
        file.write(b"x")
    assert "Games recovered: 4. Games lost: 0." in run("mastermind", "stats").stderr
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        assert unknown[0] in connection.execute("SELECT * FROM games").fetchall()


@pytest.mark.parametrize("change", ["board = '12 6 1 0'", "guesses = 40", "result = 'draw'"])
def test_the_statistics_pass_over_what_they_do_not_know(store, messages, change):
    play(store, 2)
    store._run(lambda db: db.execute(f"UPDATE games SET {change} WHERE uid = 'game-0'"), True)
    assert (len(store.results()), messages) == (1, [])


@pytest.mark.parametrize("query", ["SELEKT 1", "SELECT nothing FROM games", "SELECT ?"])
def test_a_mistyped_query_is_no_damage(store, home, messages, query):
    records = play(store, 1)
    with pytest.raises(StorageError):
        store._run(lambda connection: connection.execute(query))
    assert (stored_games(store), messages, len(list(home.iterdir()))) == (records, [], 1)


@pytest.mark.slow
@pytest.mark.parametrize("begin", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_moves_are_stored_while_another_program_holds_the_file(home, store, begin):
    play(store, 1)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute(begin)
        other.execute("SELECT * FROM games").fetchall()
        result = run("codebreaker", "--friend", typed="1234\n1111\n1234\nr\n4321\n2222\n")
        store.remember("theme", "dark")
        assert result.stderr == ""
        if begin != "BEGIN EXCLUSIVE":
            assert as_json("stats")["played"] == 2
    assert "1. 2222 +" in run("codebreaker", "--resume").stdout
    assert (as_json("stats")["played"], store.settings()) == (2, {"theme": "dark"})
    assert len(stored_games(store)) == 3
    assert [path.name for path in home.iterdir()] == ["games.sqlite3"]


def test_the_order_of_play_outlasts_a_clock_that_is_set_back(store, tmp_path):
    for uid, time in (("first", 9000.0), ("second", 5000.0), ("third", 10.0)):
        game = Game.start(Board())
        store.save(Record(uid, game.accuse(), "drawn", time), None)
        store.save(Record(f"open {uid}", game, "drawn", time), None)
    other = Store(str(tmp_path / "other"), pytest.fail)
    other.merge(
        formats.archive_from_bytes(json.dumps(formats.archive_to_json(store.export()[0])).encode())
    )
    with open(store.path, "ab") as file:
        file.write(b"damage")
    for each in (store, other):
        finished = [record.key for record in each.history(9) if record.is_over]
        assert finished == ["third", "second", "first"]
        assert (each.unfinished().key, each.finished().updated) == ("open third", 10)


def test_an_export_keeps_the_files_mode_and_its_link(tmp_path):
    target, link = tmp_path / "games.json", tmp_path / "link.json"
    target.touch(0o600)
    link.symlink_to(target)
    run("mastermind", "export", link)
    assert (stat.S_IMODE(target.stat().st_mode), link.is_symlink()) == (0o600, True)
    assert json.loads(target.read_text())["games"] == []
