"""Random commands from two navigators on one store, each of which is reopened again and again."""

from random import Random

import pytest
from navigators import history, lasting, play
from support import LIE_PUZZLE, id_of

from mastermind.app.actions import ACTIONS
from mastermind.app.play.setup import Choice
from mastermind.storage.puzzle_id import puzzle_from_id

# On these the solver is quick, and puzzles do not repeat.
BOARDS = [(4, 5, True, False, "standard"), (4, 6, False, False, "standard")]
CHANGES_ROWS = {"answer", "apply", "undo", "redo", "remove_row"}


def random_command(navigator, rng):
    """Something that a front end could send from this screen."""
    screen = navigator.screen()
    board, row_count = screen.board, len(screen.rows)
    code = board.format(board.random_code(rng))
    if screen.secret_wanted:
        secret = screen.secret_wanted.format(screen.secret_wanted.random_code(rng))
        return rng.choice([("set_secret", secret), ("cancel_secret",)])
    rules = rng.choice(["random", "honest", "one-lie"])
    choice = Choice(*rng.choice(BOARDS), rules, rng.choice([3, 12]), rng.random() < 0.2)
    pegs = tuple(rng.choice([None, *range(board.colors)]) for _place in range(board.pegs))
    pins = rng.choice(["", "+", "-", "+-", "--"])
    with_arguments = {
        "guess": [("guess", code)] * 8 + [("set_pegs", pegs)] * 4,
        "answer": [("answer", code, pins)] * 8 + [("set_pegs", pegs), ("set_pins", pins)] * 2,
        "notes": [("step_note", rng.choice(board.symbols), rng.randint(0, board.pegs))] * 4
        + [("suspect", rng.randint(1, row_count or 1))],
        "name_row": [("name_row", rng.randint(1, row_count or 1))] * 9,
        "retry": [("retry", rng.randint(1, row_count or 1))] * 4,
        "paste": [
            ("paste", f"{code} 1,0\n{board.format(board.random_code(rng))} 0,1"),
            ("paste", f"{code} un bien placé"),
        ],
        "remove_row": [("give_answer", pins)] * 3,
        "clear_text": [("choose_colors", 0)],
        "edit_earlier": [("edit", rng.randint(1, row_count or 1))],
        "go_on": [("open_lesson", rng.randint(1, 9))],
        "allow_lie": [("apply", 1)],
        "give_up": [("give_up",)],
        "new_game": [("new_game", choice)],
        "open_id": [("open_id", rng.choice([id_of("1122"), LIE_PUZZLE]))],
        "history": [("take_up", each.screen, each.key) for each in history(navigator)[:2]],
    }
    commands = [each for name in screen.actions for each in with_arguments.get(name, ())]
    plain = [name for name in screen.actions if name in ACTIONS and not ACTIONS[name].is_local]
    commands += [(name,) for name in plain if name != "retry"]
    commands += [(each.command, rng.randrange(2)) for each in screen.selectors]
    if screen.name == "puzzle" and "guess" in screen.actions:
        commands.append(("guess", board.format(puzzle_from_id(screen.key).solution)))
    return rng.choice(commands)


def rows_of(screen):
    return [(row.guess, row.answer.mark) for row in screen.rows]


def work_in(screen):
    return rows_of(screen), screen.marks


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_reloads_and_a_second_tab_lose_nothing(tab, seed):
    rng, tabs, last_seen, stale = Random(seed), [tab(), tab()], {}, 0
    for _step in range(150):
        index = rng.randrange(2) if rng.random() < 0.5 else 0
        navigator = tabs[index]
        before = navigator.screen()
        is_behind = last_seen.get((before.name, before.key), work_in(before)) != work_in(before)
        name, *arguments = random_command(navigator, rng)
        is_typing = name in ("set_pegs", "set_pins")
        result = navigator.do(name, *arguments, turn=None if is_typing else before.turn)
        screen = navigator.wait()
        known = last_seen.get((screen.name, screen.key))

        # What one tab has done, the other neither overwrites nor plays on blindly.
        if is_behind and name in ("guess", "accuse", "step_note", *CHANGES_ROWS):
            stale += 1
            assert result.refused and work_in(screen) == known
        if known and screen.name == "play":
            assert rows_of(screen)[: len(known[0])] == known[0]
            assert len(screen.rows) <= len(known[0]) + (name == "guess")
        if known and (screen.name, screen.key) != (before.name, before.key):
            assert work_in(screen) == known

        # Rows that a tap has changed come back with one more tap.
        if name in CHANGES_ROWS and not result.refused and screen.key == before.key != "paste":
            there, back = ("redo", "undo") if name == "undo" else ("undo", "redo")
            assert rows_of(play(navigator, there)) == rows_of(before)
            screen = play(navigator, back)
        if screen.name not in ("review", "paste", "lesson"):
            last_seen[screen.name, screen.key] = work_in(screen)

        # A reload has the tab's own place, and a restart the place that was stored last.
        reloaded = tab(navigator.place)
        assert lasting(reloaded.screen()) == lasting(screen), (name, arguments)
        assert lasting(tab().screen()) == lasting(screen)
        if rng.random() < 0.3:
            tabs[index] = reloaded

    listed = {(entry.screen, entry.key) for entry in history(tabs[0])}
    begun = {work for work, (rows, _marks) in last_seen.items() if rows}
    for screen_name, key in begun:
        screen = play(tabs[1], ("take_up", screen_name, key))
        assert work_in(screen) == last_seen[screen_name, key]
        assert (screen_name, key) in listed or (screen_name == "puzzle" and screen.ending)
    assert len(begun) > 5
