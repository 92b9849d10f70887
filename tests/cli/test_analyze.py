"""`mastermind analyze` as a process."""

import json
import os
import platform
import resource
import subprocess
import sys

import oracle
import pexpect
import pytest
from support import BIN, need, refusal, run

from mastermind import Board
from mastermind.solver import STRATEGIES

slow = pytest.mark.slow

CLASSIC = {
    "simple": ("1111", 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]),
    "knuth": ("1122", 5801, [1, 6, 62, 533, 694]),
    "entropy": ("1234", 5722, [1, 4, 71, 612, 596, 12]),
    "expected-size": ("1123", 5696, [1, 10, 54, 645, 583, 3]),
    "most-parts": ("1123", 5668, [1, 12, 72, 635, 569, 7]),
}


def analyze(arguments, **options):
    return json.loads(run("mastermind", "analyze", "--json", *arguments.split(), **options).stdout)


@pytest.mark.parametrize("name", CLASSIC)
@pytest.mark.slow
def test_every_kernel_gives_the_published_results_and_the_same_tree(name, tmp_path):
    first, total, distribution = CLASSIC[name]
    for loops in ("widest", "portable", "plain"):
        result = analyze(
            f"--strategy {name} --tree {tmp_path / loops}", env={"MASTERMIND_KERNEL": loops}
        )
        assert result == {
            "first": first,
            "games": 1296,
            "total": total,
            "max": len(distribution),
            "distribution": distribution,
        }
    assert len({(tmp_path / loops).read_text() for loops in ("widest", "portable", "plain")}) == 1


@pytest.mark.parametrize(
    ("board", "arguments", "total", "most"),
    [
        (Board(4, 10), "knuth --first 1234", 58103, 7),
        pytest.param(Board(5, 8), "knuth --first 11223", 183775, 7, marks=slow),
        pytest.param(Board(6, 6), "knuth --first 111234", 248146, 7, marks=slow),
        pytest.param(Board(5, 8), "lookahead --first 11223 --width 5", 178890, None, marks=slow),
        (Board(4, 6), "optimal", 5625, 6),
        (Board(4, 6), "optimal --max-guesses 5", 5626, 5),
        (Board(4, 6), "least-worst", 5626, 5),
        pytest.param(Board(7, 3), "optimal", 8715, None, marks=slow),
        pytest.param(Board(5, 5), "optimal", 13496, None, marks=slow),
        pytest.param(Board(6, 4), "optimal", 17281, None, marks=slow),
        (Board(4, 7), "optimal", 11228, None),
        (Board(2, 6), "optimal", 132, None),
        (Board(3, 6), "optimal", 854, None),
        (Board(4, 4), "optimal", 905, None),
        (Board(5, 3), "optimal", 816, None),
        (Board(4, 6, False), "optimal --no-repeats", 1446, None),
        pytest.param(Board(4, 8), "optimal", 20471, None, marks=slow),
        pytest.param(Board(4, 10, False), "optimal --no-repeats", 26274, None, marks=slow),
    ],
)
def test_known_totals_with_their_trees_replayed(board, arguments, total, most, tmp_path):
    path = tmp_path / "tree.json"
    result = analyze(
        f"--pegs {board.pegs} --colors {board.colors} --tree {path} --strategy {arguments}"
    )
    tree, turns = json.loads(path.read_text()), []
    for secret in map(board.format, oracle.codes(board)):
        node, turn = tree, 1
        while node["guess"] != secret:
            node, turn = (
                node["next"]["{},{}".format(*oracle.score(secret, node["guess"]))],
                turn + 1,
            )
        turns.append(turn)
    assert result["total"] == sum(turns) == total
    assert result["max"] == max(turns) == (most or max(turns))
    assert result["distribution"] == [turns.count(turn + 1) for turn in range(max(turns))]


def test_the_help_lists_every_strategy():
    shown = "".join(run("mastermind", "analyze", "--help").stdout.split())
    assert ",".join(STRATEGIES) in shown


def test_text_has_a_bar_chart():
    lines = run("mastermind", "analyze", "--strategy", "knuth").stdout.splitlines()
    assert "1296 games take 5801 guesses: 4.4761 on average, 5 at most." in lines
    assert [line.count("█") for line in lines[-5:]] == [1, 1, 4, 34, 44]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: --strategy"),
        ("--strategy best", 'no strategy called "best"'),
        ("--strategy knuth --threads 0", "threads must be at least 1"),
        ("--strategy knuth --memory 0", "memory must be at least 1 MB"),
        ("--strategy knuth --memory 50", "the limit here is 50 MB"),
        ("--strategy knuth --checkpoint /no/such/folder/job", "folder does not exist"),
        ("--strategy knuth --max-guesses 4", "needs up to 5 guesses"),
        ("--strategy knuth --first 12", "--first: Too short"),
        ("--strategy knuth --tree /no/such/folder/tree.json", "folder does not exist"),
        ("--strategy knuth --pegs 10 --colors 10", "of memory, and the limit here is"),
        ("--strategy optimal --max-guesses 4", "No strategy finds"),
        ("--strategy optimal --max-guesses 1", "No strategy finds"),
        ("--strategy optimal --first 1111 --max-guesses 5", "with 1111"),
    ],
)
def test_what_cannot_be_done_is_said(arguments, cause):
    assert cause in refusal("mastermind", "analyze", *arguments.split())


@pytest.mark.skipif(platform.machine() != "x86_64", reason="qemu runs this very Python")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("processor", "warning"),
    [
        (
            "qemu64",
            ["This processor lacks the SSSE3 instructions, so the solver takes a slower way."],
        ),
        ("core2duo", []),
        ("SandyBridge", []),
    ],
)
def test_an_old_processor_proves_the_same(processor, warning):
    need("qemu-x86_64")
    program = "from mastermind import Board, solver; print(solver.analyze(Board(4, 5)).total)"
    command = ["qemu-x86_64", "-cpu", processor, sys.executable, "-c", program]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout == "2463\n"
    assert [line for line in result.stderr.splitlines() if "qemu" not in line] == warning


def test_a_memory_cap_is_named():
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))

    arguments = ["analyze", "--strategy", "optimal", "--pegs", 5, "--colors", 8]
    assert "the limit here is 600 MB" in refusal("mastermind", *arguments, preexec_fn=cap)


@pytest.mark.slow
@pytest.mark.parametrize(
    "job",
    ["entropy --pegs 7 --colors 7", "optimal --pegs 5 --colors 7"],
)
def test_a_long_run_shows_progress_and_stops_on_ctrl_c(job):
    arguments, env = ["analyze", "--strategy", *job.split()], {**os.environ, "TERM": "xterm"}
    process = pexpect.spawn(str(BIN / "mastermind"), arguments, env=env, encoding="utf-8")
    process.expect(r"\d%  total \d+ to \d+" if "optimal" in job else r"\d%")
    process.sendintr()
    process.expect(pexpect.EOF)
    assert "Traceback" not in process.before
    assert process.wait() == 130


INTERRUPTING = """
import sys, time
from mastermind import Board
from mastermind.solver import analyze
from mastermind.stopping import checkpoint

def endless(board, rows, codes):
    while True:
        checkpoint()
        time.sleep(0.002)

def interrupt(frame, event, argument):
    global calls
    calls -= event == "c_return"
    if not calls:
        raise KeyboardInterrupt

for calls in range(1, 9):
    try:
        analyze(Board(), endless, first=(0, 0, 1, 1), progress=lambda _: sys.setprofile(interrupt))
    except KeyboardInterrupt:
        print("stopped")
"""


@pytest.mark.slow
def test_ctrl_c_stops_the_threads_wherever_the_waiting_is_broken_off():
    said = subprocess.check_output([sys.executable, "-c", INTERRUPTING], text=True, timeout=60)
    assert said.split() == ["stopped"] * 8
