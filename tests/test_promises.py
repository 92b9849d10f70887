"""What the releases offer to programs. Entries here are added to, and never changed.

The files data/*-v1.* were written by release 1.0.0; its stored games are tested with the storage.
"""

import importlib
import inspect
import json
import pickle
import re
from random import Random

import pytest
from support import LIE_PUZZLE, ROOT, as_json, run

import mastermind
from mastermind import Board, Game, Outcome, environment, logic, solver, study

DATA = ROOT / "tests/data"
PACKAGES = {"solver": solver, "logic": logic, "study": study, "environment": environment}
ANSWERING = "(self, board, secret, rows, guess, rng)"

# Each name, under the module that defines it, with its signature if it can be called.
NAMES = {
    "answering": {"Answering": None, "Answering.score": "(self, secret, guess)"},
    "codes": {
        "Answer": "(blacks, whites)",
        "Answer.mark": None,
        "Board": "(pegs=None, colors=None, repeats=True, symbols='', *, answers=None, "
        "repeats_in_guesses=False, leading_zero=True, words=None, guess_words=(), hard=False, "
        "only_fitting=False)",
        **dict.fromkeys(["Board.answers", "Board.guesses", "Board.names"]),
        "Board.fits": "(self, row, code)",
        "Board.score": "(self, secret, guess)",
        **dict.fromkeys(["Board.blanks", "Board.size", "Board.win", "Code", "Row.wins"]),
        "Board.check": "(self, code)",
        "Board.codes": "(self)",
        "Board.format": "(self, code)",
        "Board.random_code": "(self, rng)",
        "Board.wrong_answers": "(self)",
        "Row": "(guess, answer)",
        "Row.fits": "(self, code)",
        "score": "(secret, guess)",
    },
    "duel": {
        "Duel": "(board, secrets, bluffing=True, max_rows=12, guesses=(), answers=(), "
        "accused=False)",
        "Duel.start": "(board, first, second, *, bluffing=True, max_rows=12)",
        "Duel.answer": "(self, given=None)",
        "Duel.guess": "(self, code)",
        "Duel.with_secret": "(self, side, secret)",
        **dict.fromkeys(["Duel.accuse", "Duel.bluffs"], "(self)"),
        **dict.fromkeys(["Duel.rows", "Duel.lies_to", "Duel.result"], "(self, side)"),
        **dict.fromkeys(["Duel.turn", "Duel.waiting_guess", "Duel.is_over", "Duel.can_accuse"]),
    },
    "environment": {"MastermindEnv": None, "MastermindEnv.step": "(self, action)"},
    "errors": dict.fromkeys(["IllegalError", "LimitError", "MastermindError", "NotationError"]),
    "fitting": {"FittingCodes": "(board, rows=())", "FittingCodes.sample": "(self, count, rng)"},
    "game": {
        "Game": "(board, secret, rules, max_rows, rules_hidden, seed, rows=(), accused=False)",
        **dict.fromkeys(["Game.announced_rules", "Game.lies", "Game.outcome", "Outcome"]),
        "Game.accuse": "(self)",
        "Game.check_running": "(self)",
        "Game.play": "(self, guess)",
        "Game.start": "(board, rules='honest', *, secret=None, max_rows=12, rng=None)",
    },
    "logic": {
        "CountFact": "(color, min, max)",
        "PlaceFact": "(place, colors)",
        "Puzzle": "(board, rows, solution, false_row, level)",
        "Puzzle.steps": "(self)",
        "Reasons": "(steps, complete)",
        **dict.fromkeys(["Puzzle.kind", "Step.level"]),
        "Step": "(rows, rule, text, facts, contradiction, pegs)",
        "explain": "(board, rows)",
        "make_puzzle": "(board, kind='code', level=2, rng=None)",
    },
    "notation": {"parse_code": "(board, text)"},
    "rules": {
        **dict.fromkeys(["CheatingRules", "EvasiveRules", "HonestRules", "OneLieRules"], "()"),
        **dict.fromkeys(["GameRules", "GameRules.doubt", "GameRules.keeps_secret"]),
        "GameRules.is_honest": None,
        "GameRules.answer": ANSWERING,
        "GameRules.answer_wrong_guess": ANSWERING,
        "GameRules.secret_for": ANSWERING,
    },
    "study": {
        **dict.fromkeys(["Review.rows", "Review.par", "Review.skill", "Review", "RowReview"]),
        **dict.fromkeys(["RowReview.loss", "RowReview.luck", "RowReview.best", "RowReview.label"]),
        **dict.fromkeys(["partition", "expected_guesses"], "(board, guess, rows=())"),
        **dict.fromkeys(["tree_to_json", "tree_to_dot"], "(board, tree)"),
        "compare": "(board, strategies, **options)",
        "review": "(board, rows)",
        "tree_from_json": "(text)",
    },
    "solver": {
        "Advice": "(guess, remaining, method=None, expected_guesses=None)",
        **dict.fromkeys(["Advice.optimal", "Analysis", "STRATEGIES", "Strategy"]),
        "Tree": "(guess, next)",
        "advise": "(board, rows=(), lies=0)",
        "analyze": "(board, strategy='optimal', *, rows=(), first=None, max_guesses=None, "
        "width=12, threads=None, progress=None, bounds=None, seed=0, memory=None, "
        "checkpoint=None, executor=None)",
    },
}

BOARD = "pegs colors no-repeats blanks symbols answers repeats repeats-in-guesses no-leading-zero"
PLAY = f"{BOARD} rows rules secret friend resume id daily seed show-code coach timer shapes"
BOARD += " words guess-words hard only-fitting"
FLAGS = {
    "": PLAY,
    "play": PLAY,
    "solve": f"{BOARD} file lies json why list",
    "puzzle": f"{BOARD} kind level count seed json sheet id technique key",
    "duel": f"{BOARD} against name secret no-bluffing site answer guess accuse json",
    "learn": "",
    "assist": f"{BOARD} file lies",
    "review": f"{BOARD} game json",
    "analyze": f"{BOARD} strategy first max-guesses width threads tree json "
    "seed memory checkpoint cluster",
    "verify": f"{BOARD} json",
    "referee": f"{BOARD} games seed rows rules time-limit json csv report",
    "bot": f"{BOARD} strategy",
    "stats": "json",
    "export": "",
    "import": "",
    "desktop": "remove",
}

TALLY = (
    "played won streak best_streak guesses average_guesses best_seconds caught_with_proof "
    "caught_by_luck false_accusations cheats_missed"
)
GROUP = "pegs colors repeats blanks rules assisted perfect_guesses"
SOLVE = "status remaining exact guess optimal method expected_guesses conflict suspects"
REVIEWED_ROW = "guess answer remaining best loss luck ruled_out_by true_answer"


@pytest.mark.parametrize("module", NAMES)
def test_names_and_signatures(module):
    package = PACKAGES.get(module, mastermind)
    for name, signature in NAMES[module].items():
        top, _dot, member = name.partition(".")
        value = getattr(importlib.import_module(f"mastermind.{module}"), top)
        assert top in package.__all__ and getattr(package, top) is value
        value = getattr(value, member) if member else value
        if signature:
            parameters = inspect.signature(value).parameters.values()
            bare = [each.replace(annotation=each.empty) for each in parameters]
            assert str(inspect.Signature(bare)) == signature


def test_every_public_name_is_pinned():
    pinned = {name for names in NAMES.values() for name in names}
    assert all({*package.__all__} <= pinned for package in (mastermind, *PACKAGES.values()))


def test_values():
    assert Board() == (4, 6, True, "123456")
    assert Board._fields == ("pegs", "colors", "repeats", "symbols")
    assert {outcome.name: (outcome.value, outcome.won) for outcome in Outcome} == {
        "CODE_BROKEN": ("code-broken", True),
        "OUT_OF_ROWS": ("out-of-rows", False),
        "CHEAT_CAUGHT": ("cheat-caught", True),
        "FALSE_ACCUSATION": ("false-accusation", False),
    }
    strategies = "simple knuth expected-size entropy most-parts lookahead optimal"
    assert set(strategies.split()) <= set(solver.STRATEGIES)
    assert issubclass(mastermind.MastermindError, ValueError)


def test_pickles():
    board, game, outcome, error, advice, tree = pickle.loads(
        (DATA / "values-v1.pickle").read_bytes()
    )
    assert game == Game.start(board, "one-lie", rng=Random(1)).play((0, 0, 1, 1))
    assert (outcome, type(error)) == (Outcome.CODE_BROKEN, mastermind.IllegalError)
    assert (type(advice), type(tree)) == (solver.Advice, solver.Tree)


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    shown = run("mastermind", *command.split(), "--help").stdout
    flags = re.findall(r"^  (?:-h, )?--([\w-]+)", shown, re.MULTILINE)
    assert {"help", "version", "lang", *FLAGS[command].split()} <= set(flags)


def test_options_may_stand_anywhere_and_a_value_may_spell_a_command():
    words = "--symbols play --json solve ppll=+ --lies 0 aall=0,0"
    assert json.loads(run("mastermind", *words.split()).stdout)["remaining"] == 2
    words = "--symbols play --secret play play"
    assert "YOU WON" in run("mastermind", *words.split(), typed="play\n").stdout


def test_json_keys():
    def has(value, keys):
        return set(keys.split()) <= value.keys()

    run("mastermind", "import", DATA / "games-v1.json")
    stats, found = as_json("stats"), as_json("solve", "1111=1,0", "1111=2,0")
    review = as_json("review", "-", typed="1122=+")
    assert has(stats, f"{TALLY} assisted groups") and has(stats["assisted"], TALLY)
    assert has(stats["groups"][0], f"{TALLY} {GROUP}")
    assert has(found, SOLVE) and has(found["suspects"][0], "row answers")
    assert has(review, "rows par provable_at") and has(review["rows"][0], REVIEWED_ROW)
    assert has(as_json("analyze", "--strategy=knuth"), "first games total max distribution")


@pytest.mark.parametrize(
    "game", json.loads((DATA / "answers-v1.json").read_text()), ids=lambda game: game["options"]
)
@pytest.mark.slow
def test_ids_dates_and_seeds_give_the_same_answers_and_lies(game):
    guesses, marks = zip(*(row.split("=") for row in game["rows"].split()), strict=True)
    typed = "\n".join([*guesses, "cheater"])
    output = run("codebreaker", *game["options"].split(), typed=typed).stdout
    assert tuple(re.findall(r"^Enter guess:\n([+-]*)$", output, re.MULTILINE)) == marks
    assert f"The code was {game['secret']}." in output


def test_a_puzzles_id_keeps_its_rows():
    [puzzle] = as_json("puzzle", "--id", LIE_PUZZLE)["puzzles"]
    rows = {row["guess"]: row["answer"] for row in puzzle.pop("rows")}
    assert rows == {"3544": [0, 2], "4331": [0, 2], "5612": [0, 2], "3315": [2, 0], "5423": [0, 3]}
    assert puzzle == {
        "id": LIE_PUZZLE,
        "kind": "lie",
        "level": 2,
        "solution": "2355",
        "false_row": 2,
    }


def test_ids_keep_their_way_of_answering_and_their_options():
    for text, mark in (("H9H7-PPDZ-W64S-259", "1"), ("GYDA-2Q8W-HKDB-Y1V", "G-YY")):
        assert f"\n{mark}\n" in run("codebreaker", "--id", text, typed="3526\n").stdout
    said = run("mastermind", "puzzle", "--id", "A6BY-E4EK-HPR9-B32Y-WQX").stdout
    assert "repeats only in guesses, no empty holes, no leading zero" in said
    assert "1. 402 -GY\n2. 657 --Y\n3. 654 -Y-\n" in said
