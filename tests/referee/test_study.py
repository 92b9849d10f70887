"""The solver's judgement in the library, and users' own strategies."""

import json

import oracle
import pytest
from hypothesis import given, settings
from support import CLASSIC, as_json, honest_rows, other_boards, refusal, rngs, run

from mastermind import Board, IllegalError, LimitError, NotationError, study
from mastermind.solver import analyze

SMALL = Board(3, 3)


@settings(max_examples=20)
@given(other_boards(60), rngs)
def test_parts_and_values_are_the_oracles(board, rng):
    rows, guess = honest_rows(board, rng, 60)[:1], board.guesses.random_code(rng)
    codes, parts = oracle.fitting(board, rows), study.partition(board, guess, rows)
    assert sorted(code for part in parts.values() for code in part) == codes
    assert all(oracle.score(c, guess, board) == key for key, part in parts.items() for c in part)
    if len(codes) < 15:
        left = [[code for code in part if code != guess] for part in parts.values()]
        total = len(codes) + sum(oracle.least_total(board, part, 99) for part in left if part)
        assert study.expected_guesses(board, guess, rows) == pytest.approx(total / len(codes))


def test_a_review_is_that_of_the_command():
    rows = [((0, 0, 0, 0), (1, 0)), ((0, 0, 1, 1), (1, 1))]
    printed = as_json("review", "-", "--colors=6", typed="1111=1,0\n1122=1,1")["rows"]
    found = study.review(CLASSIC, rows).rows
    assert [(row.loss, row.overlooked) for row in found] == [
        (row["loss"], row["overlooked"]) for row in printed
    ]
    with pytest.raises(IllegalError, match="No guess can get"):
        study.review(CLASSIC, [((0, 0, 1, 1), (3, 1))])


@pytest.mark.parametrize("way", ["standard", "exact", "places", "loose"])
def test_a_tree_goes_to_json_and_back(way):
    board = Board(3, symbols="red,green,blue", answers=way)
    tree = analyze(board, "knuth").tree
    text = study.tree_to_json(board, tree)
    assert study.tree_from_json(text) == (board, tree)
    assert as_json("verify", "-", typed=text)["games"] == 27
    assert study.tree_to_dot(board, tree).count(" -> ") == text.count('"guess"') - 1


def test_a_faulty_tree_is_refused_by_its_node():
    with pytest.raises(NotationError, match='Under "1,0"'):
        study.tree_from_json(json.dumps({"guess": "1122", "next": {"1,0": {"guess": "9"}}}))


def test_a_comparison_takes_functions():
    def last(_board, _rows, codes):
        return codes[-1]

    found = study.compare(SMALL, [last, "knuth", last, "simple"], first=(0, 0, 1))
    assert set(found) == {"last", "knuth", "last 3", "simple"}
    assert [each.total for each in found.values()] == sorted(each.total for each in found.values())
    assert sum(oracle.replay(found["last"].tree, oracle.codes(SMALL), SMALL)) == found["last"].total


def test_a_strategy_is_told_where_it_went_wrong():
    with pytest.raises(LimitError, match=r"^Secret \d+, after 111=\S+ 111=.*after 100 guesses"):
        analyze(SMALL, lambda *_given: (0, 0, 0))
    with pytest.raises(IllegalError, match=r"^Secret \d+, after 111=\S+: Too short"):
        analyze(SMALL, lambda _board, rows, codes: codes[0][len(rows) :])


def test_a_function_in_a_file_is_compared(tmp_path):
    (tmp_path / "beside_mine.py").write_text("")
    (path := tmp_path / "mine.py").write_text(
        "import beside_mine\n"
        "def first(board, rows, codes):\n    print('thinking')\n    return codes[0]\n"
        "def broken(board, rows, codes):\n    return codes[len(rows) * 999]\n"
    )
    found = as_json("analyze", "--pegs=2", f"--strategy={path}:first,simple,{path}:broken")
    assert found["strategies"][f"{path}:first"] == found["strategies"]["simple"]
    [(name, why)] = found["refused"].items()
    assert name.endswith(":broken") and "after 11=" in why and "mine.py:6: IndexError" in why
    assert run("mastermind", "bot", f"--strategy={path}:first", typed="new 2 12").stdout == "11\n"
    for text, cause in {
        ":other": "no function called",
        "": "function too",
        "x.py:f": "No such",
    }.items():
        assert cause in refusal("mastermind", "analyze", f"--strategy={path}{text}")
