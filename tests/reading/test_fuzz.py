"""Random input: a parser gives a right value or one safe sentence, and the window loses nothing."""

import contextlib
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from players import LEFT, RIGHT
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication
from support import ROOT

from mastermind import Board, MastermindError, parse_code
from mastermind.gui.pages.play import PlayPage
from mastermind.reading.row_file import read_rows
from mastermind.reading.typed import parse_answer, parse_row
from mastermind.storage import formats
from mastermind.storage.game_id import game_from_id, game_id
from mastermind.storage.store import Store

PIECES = [
    *"0123456789 ,;:=+-–\t\n\r\"'#_.|→>()bwAB²٣\x00\x1b\u2028",
    "1122",
    "guess",
    "black",
    "white",
    "mark",
]
texts = st.lists(st.sampled_from(PIECES), max_size=24).map("".join) | st.text(max_size=30)
some_boards = st.sampled_from(
    [Board(), Board(2, 10), Board(4, 10, False), Board(3, symbols="ABW_")]
)
many = settings(max_examples=600)


@contextlib.contextmanager
def refusal_allowed():
    try:
        yield
    except MastermindError as error:
        assert str(error).isprintable() and str(error).endswith(".") and len(str(error)) < 400


@many
@given(some_boards, texts, texts)
def test_typed_text(board, text, answer):
    with refusal_allowed():
        board.check(parse_code(board, text))
    with refusal_allowed():
        assert parse_answer(board, text) in [*board.wrong_answers(), board.win]
    for row in (text, board.format(next(board.codes())) + answer):
        with refusal_allowed():
            guess, read = parse_row(board, row)
            assert parse_row(board, f"{board.format(guess)}={read.mark}") == (guess, read)


@many
@given(
    some_boards,
    st.sampled_from(["", "guess,mark\n", "guess;black;white\n", "guess black white\n"]),
    texts,
    st.sampled_from(["utf-8", "utf-16", "utf-16-le"]),
    st.binary(max_size=3),
)
def test_files(board, header, text, encoding, tail):
    with refusal_allowed():
        for row in read_rows(board, (header + text).encode(encoding) + tail, warn=len):
            board.check(row.guess)


@many
@given(texts | st.text("0123456789ABCDEFGHJKMNPQRSTVWXYZ-", min_size=8, max_size=24))
def test_game_ids(text):
    with refusal_allowed():
        assert game_from_id(game_id(game_from_id(text))) == game_from_id(text)


def test_imports(tmp_path):
    rng, text = Random(1), (ROOT / "tests/data/games-v1.json").read_text()
    values = [
        None,
        True,
        -1,
        0,
        1,
        31,
        10**30,
        1.5,
        float("nan"),
        "",
        "1111",
        "evasive",
        "\ud800",
        "\x1b",
        [],
        [4, 0],
        [[]],
        {},
    ]
    store = Store(str(tmp_path / "games.sqlite3"), pytest.fail)
    for _case in range(600):
        node = archive = json.loads(text)
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and rng.random() < 0.9):
                break
            node = node[key]
        node[key] = rng.choice(values)
        with refusal_allowed():
            store.merge(*formats.archive_from_bytes(json.dumps(archive).encode()))
    assert len(store.export()["games"]) >= 9


KEYS = [
    *"1234567890 1234 ddffhr+-ceu<_",
    "Return",
    "Return",
    "Return",
    "Backspace",
    "Delete",
    "Escape",
    "Tab",
    "Left",
    "Right",
    "Up",
    "Down",
    "F1",
    "PageUp",
]
ITEMS = [
    "New game",
    "Reset",
    "Cheater",
    "Daily",
    "Play a game",
    "Share",
    "Break my",
    "Statistics",
    "History",
    "Hint",
    "Coach",
    "Move on",
    "Shapes",
    "Show the time",
    "Dark",
    "Light",
]


@pytest.mark.parametrize(
    ("seed", "arguments"),
    list(
        enumerate(
            [
                [],
                ["--pegs=2", "--colors=2", "--rows=2"],
                ["--blanks", "--rules=one-lie"],
                ["--rules=evasive", "--no-repeats"],
            ]
        )
    ),
)
def test_random_keys_and_clicks_lose_no_turn_and_no_game(window, seed, arguments):
    """The model: a game's rows only ever grow, one at a time, and each is stored as last seen."""
    player, rng, seen = window("--seed", seed, *arguments), Random(seed), {}
    session = player.window.session
    for _step in range(350):
        top, draw = player.dialog or player.window, rng.random()
        buttons = [
            each for each in top.findChildren(QAbstractButton) if not each.visibleRegion().isEmpty()
        ]
        if player.dialog and draw < 0.4:
            player.press(rng.choice(["Escape", "Return"]))
        elif draw < 0.5 or not buttons:
            player.press(rng.choice(KEYS))
        elif draw < 0.65 and not player.dialog:
            player.press(
                *" ".join(player.page.board.format(player.page.board.random_code(rng))), "Return"
            )
        elif draw < 0.75 and not player.dialog:
            player.choose(rng.choice(ITEMS))
        elif draw < 0.8 and not player.dialog:
            player.drag(rng.choice(buttons), rng.choice(buttons))
        else:
            labelled = [each for each in buttons if each.text()]
            player.click(
                rng.choice(labelled if labelled and draw < 0.88 else buttons),
                rng.choice([LEFT, LEFT, RIGHT]),
            )
        if rng.random() < 0.7:
            player.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

        uid, rows = session.record.uid, session.game.rows
        earlier = seen.get(uid, ())
        assert rows[: len(earlier)] == earlier and len(rows) <= len(earlier) + 1
        seen[uid] = rows
        if isinstance(player.page, PlayPage):
            assert player.marks() == [row.answer.mark for row in rows]
    stored = map(formats.record_from_json, session.autosave.store.export()["games"])
    played = {uid: rows for uid, rows in seen.items() if rows}
    assert {record.uid: record.game.rows for record in stored if record.game.rows} == played != {}


def test_markup_stays_text(window):
    player = window("--symbols", "<biu&/")
    player.choose("Play a game ID")
    player.press("<b>x</b>", "Return")
    [label] = [each for each in player.dialog.children() if each.objectName() == "bad"]
    assert label.text().startswith('"<b>x</b>"') and label.textFormat().name == "PlainText"
