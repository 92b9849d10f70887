"""The games that people bring, through real processes."""

import json

import oracle
import pytest
from support import as_json, refusal, run

from mastermind import Board, parse_code


def test_the_rows_in_json_can_be_read_again():
    printed = run("mastermind", "solve", "--json", "11??=1,?", "1344=-").stdout
    assert json.loads(printed)["rows"][0] == {"guess": "11??", "answer": [1, None]}
    assert run("mastermind", "solve", "--json", typed=printed).stdout == printed


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("1111=1,3", ["--answers loose"]),
        ("1111=1,0 --answers loose", ["--answers standard", "--answers exact"]),
        ("1234=0,0 2345=0,0 3456=1,0 --no-repeats", ["--answers exact", "--repeats"]),
        ("1122=1,2 1122=0,1", []),
    ],
)
def test_the_other_rules_under_which_the_rows_fit(arguments, options):
    found = as_json("solve", *arguments.split())
    assert found["status"] == "contradiction"
    assert [rule["options"] for rule in found["other_rules"]] == options
    for rule in found["other_rules"]:
        again = as_json("solve", *arguments.split(), *rule["options"].split())
        assert (again["remaining"], again["other_rules"]) == (rule["remaining"], [])


def test_the_assistant_goes_on_under_the_other_rule():
    said = run("mastermind", "assist", "1111=1,3", typed="apply 4\n2222=0,0\n").stdout
    assert "4) These rows fit if the game counts every repeated colour" in said
    assert "500 codes left" in said and "256 codes left" in said


def test_a_refusal_names_the_options_that_would_read_the_rows():
    assert refusal("mastermind", "solve", "--colors=6", "1682=1,0").endswith("with --colors 10.\n")
    assert "--answers exact" in refusal("mastermind", "review", "-", typed="1234 2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --answers some", "no way of answering"),
        ("solve --symbols red,red", "given twice"),
        ("play --answers loose", "Games take standard, exact or places"),
        ("play --colors 10 --no-leading-zero", "Games take"),
        ("review -", "Row 1 has a ?"),
    ],
)
def test_refusals(arguments, cause):
    assert cause in refusal("mastermind", *arguments.split(), typed="11??=+")


@pytest.mark.parametrize(("way", "mark"), [("exact", "1"), ("places", "G-Y-")])
@pytest.mark.parametrize("rules", ["honest", "cheating", "one-lie", "evasive"])
@pytest.mark.slow
def test_a_game_under_other_answers_is_played_stored_shared_and_reviewed(way, mark, rules):
    secret = ["--secret", "1562"] * (rules != "evasive")
    typed = "1123\nhint\nwhy\n3344\n5566\n2211\ngive up\nshare\n"
    said = run("codebreaker", "--answers", way, "--rules", rules, *secret, typed=typed).stdout
    board, review = Board(answers=way), as_json("review")
    rows = [(parse_code(board, row["guess"]), row["answer"]) for row in review["rows"]]
    code = parse_code(board, said.split("The code was ")[1][:4])
    false = {"cheating": 4, "one-lie": 1}.get(rules, 0)
    assert len(rows) == 4 and len(oracle.misfits(code, rows, board)) == false
    assert rules != "honest" or f"\n{mark}\n" in said
    assert [group["answers"] for group in as_json("stats")["groups"]] == [way] * (not secret)
    again = run("codebreaker", "--id", said.split("--id ")[1].split()[0], typed="1123\n").stdout
    assert f"\n{rows[0][1]}\n" in again


def test_colour_names_are_typed_and_printed():
    board = ("--pegs", "3", "--symbols", "red,green,blue")
    said = run("codebreaker", *board, "--secret", "blue red red", typed="red red green\nb r r\n")
    assert "\n+-\n" in said.stdout and "The code was blue red red." in said.stdout
    solved = run("mastermind", "solve", *board, "red red green = 0", "--why").stdout
    assert "so red and green are out" in solved and "Try blue blue blue" in solved


@pytest.mark.parametrize("way", ["exact", "places", "loose"])
def test_a_tree_under_other_answers_finds_every_secret(way, tmp_path):
    board, path = Board(3, 4, answers=way), tmp_path / "tree.json"
    options = ("--pegs", 3, "--colors", 4, "--answers", way, "--tree", path)
    total = as_json("analyze", "--strategy", "optimal", *options)["total"]
    for secret in oracle.codes(board):
        node, total = json.loads(path.read_text()), total - 1
        while (guess := parse_code(board, node["guess"])) != secret:
            key = str(oracle.score(secret, guess, board)).strip("()").replace(" ", "")
            node, total = node["next"][key], total - 1
    assert total == 0


@pytest.mark.parametrize("kind", ["code", "lie"])
@pytest.mark.parametrize(
    "options",
    [
        "--answers exact",
        "--answers places",
        "--answers loose",
        "--pegs 3 --symbols 01234567 --no-repeats --repeats-in-guesses --no-leading-zero",
    ],
)
@pytest.mark.slow
def test_puzzles_under_other_rules(kind, options):
    [puzzle] = as_json("puzzle", "--kind", kind, "--seed", 1, *options.split())["puzzles"]
    lies = ("--lies", int(kind == "lie"))
    found = as_json("solve", *options.split(), *lies, typed=json.dumps(puzzle))
    assert (found["remaining"], found["guess"]) == (1, puzzle["solution"])
    assert as_json("puzzle", "--id", puzzle["id"])["puzzles"] == [puzzle]


def test_marks_that_no_code_can_give_are_explained_on_any_board():
    options = ("--answers", "places", "--pegs", 10, "--colors", 10, "--why")
    said = run("mastermind", "solve", *options, "1122334455=G--Y------").stdout
    assert "Row 1 (1122334455) got G--Y------. A colour gets its Ys from the left" in said


def test_the_assistant_shows_a_guess_as_it_is_typed_and_takes_marks_for_no_command():
    said = run("mastermind", "assist", "--answers", "places", typed="help\nGY\n").stdout
    assert "\n  1 2 3 4  " in said
    assert '\n"GY" is not an answer: write G, Y or - for each place' in said
