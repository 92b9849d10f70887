"""solve, assist and review as processes."""

import json
import os
import resource
import socket
import subprocess

import pexpect
import pytest
from support import BIN, ROOT, as_json, refusal, run, started

POSITIONS = json.loads((ROOT / "tests/data/positions.json").read_text())
SLIPPED = "1122=1,0\n1344=0,1\n3526=1,2\n1462=1,1\n3632=2,1\n"


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: " ".join(case["args"]))
def test_known_positions(case):
    result = run("mastermind", "solve", "--json", *case["args"])
    found = json.loads(result.stdout)
    assert result.returncode == (case["status"] == "contradiction")
    found["suspect_rows"] = sorted(suspect["row"] for suspect in found["suspects"])
    for key in case.keys() - {"args", "optimal_total"}:
        assert found[key] == case[key]
    if "optimal_total" in case:
        assert found["optimal"]
        assert found["expected_guesses"] == case["optimal_total"] / case["remaining"]


def test_a_contradiction_is_explained_in_words():
    assert run("mastermind", "solve", typed=SLIPPED).stdout.splitlines() == [
        "No code fits rows 3, 4 and 5 together.",
        "  1) If row 3 was 1 black 3 white, the code is 6532 (off by one).",
    ]
    assert as_json("solve", *SLIPPED.split())["suspects"] == [{"row": 3, "answers": [[1, 3]]}]


def test_lies_are_allowed_but_never_in_a_win():
    assert as_json("solve", "--lies", 1, *SLIPPED.split())["guess"] == "6532"
    assert as_json("solve", "--lies", 1, "1122=1,0")["remaining"] == 1296
    assert as_json("solve", "1111=4,0", "--lies", 1, "2222=4,0")["status"] == "contradiction"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1122=1,0", "1234=3,1"], "Row 2: No guess can get 3 black 1 white"),
        (["1122"], "could mean no match"),
        (["--lies", "3"], "0, 1 or 2, not 3"),
        (["--file", "/no/such/file"], "No such file"),
        (["1122=1,0"] * 101, "at most 100 rows"),
        (["11\x1b[2J=1,0"], r'"\x1b" is not a colour'),
    ],
)
def test_bad_rows_are_refused(arguments, cause):
    assert cause in refusal("mastermind", "solve", *arguments)


@pytest.mark.parametrize("arguments", [("solve", "--file"), ("review",)])
def test_an_endless_file_is_refused_under_a_memory_cap(arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

    assert "at most 1 MB" in refusal("mastermind", *arguments, "/dev/zero", preexec_fn=cap)


def test_a_dropped_zero_is_restored_aloud(tmp_path):
    (tmp_path / "rows.csv").write_text("guess,bulls,cows\n123,1,1\n")
    board = ["--colors", 10, "--no-repeats", "--json"]
    result = run("mastermind", "solve", "--file", tmp_path / "rows.csv", *board)
    assert result.stdout == run("mastermind", "solve", "0123=1A1B", *board).stdout
    assert result.stderr.startswith("Line 2: 123 is read as 0123")


def test_the_assistant_mends_a_slip_and_stops_at_the_win():
    output = run("mastermind", "assist", typed=SLIPPED + "apply\n++++\nundo\n").stdout
    assert "7 codes left: 3632 3662 4562 4625 5532 6425 6623" in output
    assert output.endswith("Solved: the code is 6532.\n")


def test_the_assistant_fixes_undoes_and_allows_a_lie():
    typed = "1122\n\nfix 1 +\nfix 7 +\nnonsense\n1344 -\n5555=0,0\nundo\nundo 1\nrows\n"
    lines = run("mastermind", "assist", typed=typed).stdout.splitlines()
    assert [line.split()[0] for line in lines if "codes left" in line][:4] == [
        "1296",
        "256",
        "256",
        "44",
    ]
    assert 'There is no row "7".' in lines
    assert lines[-2] == "1. 1344  0 black 1 white"
    output = run("mastermind", "assist", typed=SLIPPED + "lie\n4,0\n").stdout
    assert output.endswith("Solved: the code is 6532.\nRows with a false answer: 3.\n")


def test_an_impossible_win_does_not_end_the_assistant():
    output = run("mastermind", "assist", typed="1111=0,0\n1111=4,0\nundo\n").stdout
    assert "No code fits rows 1 and 2" in output and "Solved" not in output


def test_on_two_pegs_an_answer_may_look_like_a_guess():
    assert (
        "could mean the answer"
        in run("mastermind", "assist", "--pegs=2", "--colors=10", typed="1 0\n").stdout
    )


def test_solve_converses_on_a_terminal():
    process = pexpect.spawn(str(BIN / "mastermind"), ["solve"], env=os.environ, encoding="utf-8")
    process.expect(r"Row 1, answer to \d{4}:")
    process.sendline("4 black")
    process.expect_exact("Solved")
    assert process.wait() == 0


def test_the_review_of_a_file():
    review = as_json("review", "-", typed="1111=0,0\n1122=+\n3632=++++\n")
    first, second, last = review["rows"]
    assert review["provable_at"] is None
    assert (first["guess"], first["remaining"], first["true_answer"]) == ("1111", 625, [0, 0])
    assert (second["ruled_out_by"], last["ruled_out_by"]) == (1, None)
    # Opening with 1111 takes 6318 guesses at best.
    assert (first["best"], first["loss"]) == ("1123", pytest.approx((6318 - 5625) / 1296))
    cheated = as_json("review", "-", typed=SLIPPED)
    assert (cheated["provable_at"], cheated["rows"][0]["true_answer"]) == (5, None)


def test_the_review_of_the_last_finished_game():
    assert "no such finished game" in refusal("mastermind", "review")
    run("codebreaker", "--secret", "1234", "--rules", "cheating", typed="1243\ncheater\nr\n5555\n")
    [row] = as_json("review")["rows"]
    assert row["true_answer"] == [2, 2] != row["answer"]


def test_rows_come_from_a_socket_too():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(b"1122=+\n")
        ours.shutdown(socket.SHUT_WR)
        output = subprocess.check_output([BIN / "mastermind", "solve"], stdin=theirs, text=True)
    assert output.startswith("256 codes left")


@pytest.mark.slow
def test_an_idle_pipe_is_not_waited_for():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with started([BIN / "mastermind", "solve"], text=True, **pipes) as process:
        assert process.wait(60) == 0
        assert process.stdout.read().startswith("1296 codes left")
        assert process.stderr.read().startswith("No rows came")


def test_a_win_is_the_last_answer_to_be_doubted():
    arguments = ["--symbols", "YRPGBO", "YRRP=1,1", "PGPP=4,0"]
    assert [suspect["row"] for suspect in as_json("solve", *arguments)["suspects"]] == [1, 2]
    output = run("mastermind", "assist", *arguments, typed="apply\n").stdout
    assert output.endswith("Solved: the code is PGPP.\n")


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("2b", '"2b" could mean 2 black 0 white or 0 black 2 white. Type help for more.'),
        ("1 blak", '"1 blak" is not an answer'),
        ("y", '"y" is not a command here; type help for the list.'),
        ("1237", '"7" is not a colour'),
        ("123=+", "Too short"),
        ("3,1", "No guess can get 3 black 1 white"),
    ],
)
def test_the_assistant_says_what_is_wrong_with_a_line(typed, reply):
    assert run("mastermind", "assist", typed=typed).stdout.splitlines()[-2].startswith(reply)


def test_a_closed_pipe_keeps_the_status():
    read_end, write_end = os.pipe()
    os.close(read_end)
    result = subprocess.run(
        [BIN / "mastermind", "solve", "1111=0,1"], stdout=write_end, stderr=subprocess.PIPE
    )
    os.close(write_end)
    assert (result.returncode, result.stderr) == (1, b"")


def test_a_row_given_many_times_is_not_doubted():
    found = as_json("solve", "--pegs=8", "--colors=10", "--lies=2", *["11111111=1,0"] * 30)
    assert found["remaining"] == 8 * 9**7
