"""`mastermind verify` as a process."""

import json
import re

import oracle
import pytest
from support import as_json, refusal, run

from mastermind import Board

SMALL = ["--pegs", 2, "--colors", 3]
BOARDS = {
    "--colors 8 --pegs 3": Board(3, 8),
    "--colors 4 --answers exact": Board(4, 4, answers="exact"),
    "--pegs 3 --answers places": Board(3, answers="places"),
    "--pegs 3 --answers loose": Board(3, answers="loose"),
    "--no-repeats": Board(repeats=False),
    "--pegs 3 --colors 4 --blanks": Board(3, symbols="1234_"),
    "--pegs 3 --symbols RGBY": Board(3, symbols="RGBY"),
    "--pegs 3 --symbols żółty,red,blue": Board(3, symbols="żółty,red,blue"),
    "--pegs 3 --symbols 01234 --no-repeats --repeats-in-guesses --no-leading-zero": Board(
        3, 5, False, "01234", repeats_in_guesses=True, leading_zero=False
    ),
}


def written(*options):
    arguments = ["analyze", "--strategy=knuth", "--threads=1", "--tree=-", "--json", *options]
    return json.loads(run("mastermind", *arguments).stdout.splitlines()[0])


def as_released(tree):
    return json.dumps({"guess": tree["guess"], "next": tree["next"]})


def turns(board, tree):
    guesses = {board.format(guess): guess for guess in oracle.guesses(board)}
    for secret in oracle.codes(board):
        node, turn = tree, 1
        while guesses[node["guess"]] != secret:
            answer = oracle.score(secret, guesses[node["guess"]], board)
            key = "{},{}".format(*answer) if isinstance(answer, tuple) else str(answer)
            node, turn = node["next"][key], turn + 1
        yield turn


@pytest.fixture(scope="module")
def small():
    return written(*SMALL)


@pytest.mark.slow
@pytest.mark.parametrize("options", BOARDS)
def test_a_tree_is_played_on_its_own_board_or_names_the_options_that_read_it(options):
    board, tree = BOARDS[options], written(*options.split())
    taken = list(turns(board, tree))
    expected = {
        "first": tree["guess"],
        "games": len(taken),
        "total": sum(taken),
        "max": max(taken),
        "distribution": [taken.count(turn + 1) for turn in range(max(taken))],
    }
    assert as_json("verify", "-", typed=json.dumps(tree)) == expected
    assert as_json("verify", "-", *options.split(), typed=as_released(tree)) == expected
    bare = run("mastermind", "verify", "-", typed=as_released(tree))
    [advice] = re.findall(r"can be read with (.*)\.$", bare.stdout + bare.stderr)
    assert bare.returncode
    assert as_json("verify", "-", *advice.split(), typed=as_released(tree)) == expected


def test_it_prints_what_analyze_does_and_loads_no_solver(small):
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    result = run("mastermind", "verify", "-", typed=json.dumps(small), env=env)
    *figures, verdict = result.stdout.splitlines()
    analyzed = run("mastermind", "analyze", "--strategy=knuth", *SMALL).stdout
    assert analyzed == "knuth: " + "\n".join(figures) + "\n"
    assert f"9 games take {sum(turns(Board(2, 3), small))} guesses" in result.stdout
    assert result.returncode == 0 and "not that it is the least" in verdict
    assert "mastermind.app.verification" in result.stderr
    assert not re.search(r"numpy|_kernel|mastermind\.solver", result.stderr)


def test_a_secret_that_is_not_found_is_named():
    branches = {"1,0": {"guess": "12", "next": {"0,2": {"guess": "21"}}}, "0,0": {"guess": "21"}}
    typed = json.dumps({"guess": "11", "next": branches})
    arguments = ["verify", "-", "--pegs=2", "--colors=2"]
    result = run("mastermind", *arguments, typed=typed)
    said = 'The secret 22 is not found: the tree has no guess under "0,0" > "1,0".\n'
    assert (result.returncode, result.stdout) == (1, said)
    result = run("mastermind", *arguments, "--json", typed=typed)
    assert (result.returncode, json.loads(result.stdout)) == (1, {"missed": "22"})


def test_a_tiny_tree_for_a_huge_board_is_refuted_without_listing_the_board():
    tree = json.dumps({"guess": "1" * 10})
    assert as_json("verify", "-", "--pegs=10", "--colors=10", typed=tree)["missed"] == "1111111112"


@pytest.mark.parametrize(
    ("options", "advice"),
    [("--colors 2", "--colors 3"), ("--colors 3 --no-repeats --repeats-in-guesses", "--colors 3")],
)
def test_a_tree_is_not_verified_as_a_smaller_board(small, options, advice):
    arguments = ["mastermind", "verify", "-", "--pegs=2", *options.split()]
    assert f"read with --pegs 2 {advice}." in refusal(*arguments, typed=as_released(small))
    assert "names its own board" in refusal(*arguments, typed=json.dumps(small))


def test_guesses_that_no_secret_leads_to_are_counted():
    tree = written(*SMALL, "--first=11")
    tree["next"]["0,2"] = {"guess": "33", "next": {}}
    result = run("mastermind", "verify", "-", typed=json.dumps(tree))
    assert result.returncode == 0 and "no secret leads to: 1." in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_tree_that_an_editor_has_saved(small, encoding):
    typed = json.dumps(small, indent=2).replace("\n", "\r\n").encode(encoding)
    assert as_json("verify", "-", typed=typed)["games"] == 9


def nested(depth):
    return '{"guess": "1111", "next": {"0,0": ' * depth + "{}" + "}}" * depth


BAD_FILES = {
    "empty": ("", "Line 1: this is not valid JSON"),
    "graph": ("digraph strategy {}", "only a tree in JSON"),
    "binary": (b"\x89PNG\xff", "not valid JSON"),
    "list": ("[]", 'root of the tree: "guess" is missing'),
    "number": ('{"guess": 1122}', '"guess" is missing or wrong'),
    "next": ('{"guess": "1122", "next": []}', '"next" is missing or wrong'),
    "branch": ('{"guess": "1122", "next": {"0,0": null}}', 'Under "0,0": "guess"'),
    "key": ('{"guess": "1122", "next": {"3,1": {"guess": "1111"}}}', '"3,1" is no answer'),
    "twice": ('{"guess": "1122", "guess": "1123"}', '"guess" stands twice'),
    "short": ('{"guess": ""}', "Too short"),
    "board": ('{"guess": "1122", "board": 4}', 'Under "board": "pegs" is missing'),
    "deep": (nested(150), "at most 100 guesses deep"),
    "deeper": (nested(100_000), "at most 100 guesses deep"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_sentence(name):
    typed, cause = BAD_FILES[name]
    assert cause in refusal("mastermind", "verify", "-", typed=typed)
