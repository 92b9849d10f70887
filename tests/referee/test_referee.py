"""The referee, with real programs that play well, and that fail in every way."""

import csv
import json
import re
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter

import oracle
import psutil
import pytest
from support import BIN, CLASSIC, ROOT, as_json, need, refusal, run, started

from mastermind import Board

SMALL = ("--pegs=2", "--colors=3")
HANDOUT = dict(
    re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/writing-a-player.md").read_text(), re.DOTALL)
)
BOT = shlex.join([str(BIN / "mastermind"), "bot"])


def python(source):
    return shlex.join([sys.executable, "-I", "-S", "-c", source])


def each_line(statement):
    return python(f"import os, sys, time\nfor line in sys.stdin: {statement}")


FIRST_FITTING = python(HANDOUT["python"])


def player(command, *options):
    [found] = as_json("referee", command, *options)["players"]
    return found


def turns_of_first_fitting(board, secret):
    rows = []
    while (guess := oracle.fitting(board, rows)[0]) != secret:
        rows.append((guess, oracle.score(secret, guess, board)))
    return len(rows) + 1


def test_the_handouts_players_get_the_oracles_figures():
    need("node")
    board, node = Board(3, 4), shlex.join(["node", "-e", HANDOUT["javascript"]])
    turns = Counter(turns_of_first_fitting(board, secret) for secret in oracle.codes(board))
    found = as_json("referee", FIRST_FITTING, node, "--pegs=3", "--colors=4")
    for each, command in zip(found["players"], (FIRST_FITTING, node), strict=True):
        assert each["distribution"] == [turns[turn] for turn in range(1, max(turns) + 1)]
        keys = ("command", "rank", "games", "solved", "max", "failures")
        assert [*map(each.get, keys)] == [command, 1, 64, 64, max(turns), []]
        assert each["total"] == sum(turns.elements())


@pytest.mark.slow
def test_the_bot_is_ranked_beside_perfect_play():
    found = as_json("referee", f"{BOT} --strategy knuth", f"{BOT} --strategy optimal")
    assert [(each["rank"], each["total"]) for each in found["players"]] == [(2, 5801), (1, 5625)]
    assert found["par"] == 5625 / 1296
    assert [each["total"] for each in found["references"].values()] == [5625, 5801]


def test_all_get_the_same_secrets_in_an_order_that_the_seed_decides():
    def secrets(*options):
        programs = (each_line(f"print({guess!r}, flush=True)") for guess in ("x", "y"))
        players = as_json("referee", *programs, "--games=4", *options)["players"]
        [same] = {tuple(failure["secret"] for failure in each["failures"]) for each in players}
        return same

    assert secrets() == secrets("--seed=0") != secrets("--seed=1") and len(set(secrets())) == 4


@pytest.mark.parametrize(
    ("command", "reason", "cause"),
    [
        (each_line("print('1122')"), "timeout", "flush your output"),
        (each_line("print('1122', end='', flush=True)"), "timeout", "print a newline"),
        (python("print(1122, flush=True)\nwhile True: pass"), "timeout", "loops"),
        (python("while True: print()"), "timeout", "No line"),
        (python("import sys\nwhile True: sys.stderr.write('x' * 9999)"), "timeout", "No line"),
        (each_line("1 / 0"), "crash", "exit status 1"),
        (each_line("os.kill(os.getpid(), 9)"), "crash", "a signal"),
        (python("print(1122)"), "crash", "until its input ends"),
        (python("while True: print('1' * 9999, end='')"), "illegal", "flooded"),
        (python("while True: print(1122)"), "illegal", "more lines"),
        (python("input('Answer: '); print(1122, flush=True); input()"), "illegal", "no prompts"),
        (each_line("print(1127, flush=True)"), "illegal", '"7" is not'),
        (each_line("os.write(1, b'\\xff\\x00\\n')"), "illegal", "no legal guess"),
        (each_line("os.write(1, b'1122\\r\\n\\r\\n')"), "rows", "out of rows"),
        (each_line("print('Cheater', flush=True)"), "false-accusation", "was true"),
    ],
    ids=lambda value: value[-30:],
)
@pytest.mark.slow
def test_each_failure_is_named_with_its_cause(command, reason, cause):
    limit = 0.5 if reason == "timeout" else 20
    found = player(command, "--games=1", f"--time-limit={limit}", "--colors=6", "--rules=honest")
    [failure] = found["failures"]
    assert (found["solved"], failure["reason"]) == (0, reason) and cause in failure["cause"]
    secret = [int(peg) - 1 for peg in failure["secret"]]
    truth = {"guess": "1122", "answer": [*oracle.score(secret, (0, 0, 1, 1), CLASSIC)]}
    assert all(row == truth for row in failure["rows"])
    assert reason != "rows" or len(failure["rows"]) == 12


def test_a_program_is_started_again_and_given_up_after_ten_failures_in_a_row():
    flaky = python(HANDOUT["python"] + "    assert codes[0] != ('2', '1')")
    found = as_json("referee", flaky, python(""), "no-such-program", *SMALL, "--games=27")
    restarted, given_up, missing = found["players"]
    assert restarted["solved"] + len(restarted["failures"]) == 27 and restarted["solved"] > 9
    assert len(given_up["failures"]) == 10 and "given up" in given_up["stopped"]
    assert (missing["solved"], missing["rank"]) == (0, 2)


def test_a_command_that_cannot_start_gets_one_sentence():
    result = run("mastermind", "referee", "'unclosed", FIRST_FITTING, *SMALL)
    assert re.fullmatch(r".*unclosed.* cannot be started: .*\n", result.stderr)
    assert "9/9" in result.stdout and "(knuth)" in result.stdout
    assert "cannot be started" in refusal("mastermind", "referee", "")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--games=0", "1 to 300,000"),
        ("--pegs=10", "--games"),
        ("--time-limit=nan", "above 0"),
        ("--rows=31", "1 to 30"),
        ("--rules=fair", "no rules called"),
        ("--csv=no/such/folder.csv", "Cannot write"),
    ],
)
def test_bad_options_are_refused_before_any_game(option, cause):
    assert cause in refusal("mastermind", "referee", FIRST_FITTING, option)


def leaving_children(path):
    """It starts a child in its own group and one outside, notes their numbers, and hangs."""
    return python(
        "import os, subprocess, time\n"
        "kids = [subprocess.Popen(['sleep', '99'], start_new_session=n).pid for n in (0, 1)]\n"
        f"open({str(path)!r}, 'w').write(str([os.getpid(), *kids]))\n"
        "print('oops', flush=True) if os.environ.get('SPEAK') else None\n"
        "time.sleep(99)"
    )


def are_gone(path):
    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return eventually(lambda: all(map(is_gone, json.loads(path.read_text()))))


def eventually(holds):
    return any(holds() or time.sleep(0.05) for _try in range(400))


def test_no_process_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("SPEAK", "yes")
    assert player(leaving_children(path := tmp_path / "pids"), "--games=1")["failures"]
    assert are_gone(path)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_nor_when_the_referee_is_told_to_end(tmp_path, ending):
    command = [BIN / "mastermind", "referee", leaving_children(path := tmp_path / "pids")]
    with started(command, stderr=subprocess.PIPE) as referee:
        assert eventually(lambda: path.exists() and path.read_text())
        referee.send_signal(ending)
        assert (referee.wait(30), referee.stderr.read()) == (130, b"")
    assert are_gone(path)


@pytest.mark.parametrize(
    "options",
    [
        "--answers=places --hard",
        "--answers=loose --blanks",
        "--symbols=red,green,blue --no-repeats --answers=exact",
        "--words=LIST --answers=common",
    ],
)
@pytest.mark.slow
def test_the_bot_solves_other_boards(options, tmp_path):
    (path := tmp_path / "list.txt").write_text("tar\nrat\nart\ncat\nżuk\ncow", "utf-8")
    options = f"--pegs=3 {options}".replace("LIST", str(path))
    found = player(f"{BOT} {options}", *options.split(), "--games=12")
    assert (found["solved"], found["failures"]) == (12, [])


def test_cheater_is_a_guess_where_it_is_a_word(tmp_path):
    (path := tmp_path / "list.txt").write_text("cheater\nteacher")
    assert player(each_line("print('cheater', flush=True)"), "--words", path)["solved"] == 1


@pytest.mark.slow
def test_perfect_play_keeps_to_the_rows():
    found = as_json("referee", python(""), "--rows=5")["references"]["optimal"]
    assert (found["solved"], found["total"]) == (1296, 5626)


@pytest.mark.parametrize("rules", ["random", "evasive"])
def test_other_opponents_are_caught_or_beaten(rules):
    found = as_json("referee", FIRST_FITTING, *SMALL, "--rules", rules, "--games=30")
    assert (found["players"][0]["solved"], found["par"]) == (30, None)


def test_the_bot_speaks_the_protocol():
    typed = "new 4 123456\r\n1 0\n\nnew 2 AB\n0 0\n0 0\n"
    replies = run("mastermind", "bot", "--strategy=knuth", typed=typed).stdout
    assert replies.split() == ["1122", "1344", "AA", "BB", "cheater"]
    assert "before a game" in refusal("mastermind", "bot", typed="1 0\n")
    assert "starts no game" in refusal("mastermind", "bot", typed="new four\n")


def test_what_programs_print_stays_text_in_the_files(tmp_path, monkeypatch):
    rude = tmp_path / "=1+1"
    rude.write_text(
        "#!/bin/sh\necho '<script>x</script>\x1b[2J' >&2\necho '=SUM(<img>)'\nread a b\n"
    )
    rude.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    grades, report = tmp_path / "grades.csv", tmp_path / "report.html"
    files = ("--csv", grades, "--report", report)
    printed = run("mastermind", "referee", rude.name, FIRST_FITTING, *SMALL, *files).stdout
    first, second = csv.DictReader(grades.read_text().splitlines())
    assert [*map(first.get, ("command", "rank", "illegal"))] == ["'=1+1", "2", "9"]
    assert second["solved"] == "9" and not any(cell[:1] == "=" for cell in first.values())
    html = report.read_text()
    assert "&#60;script&#62;x" in html and not re.search("<script|<img|\x1b", html)
    assert "beside perfect play" in html and "\x1b" not in printed
