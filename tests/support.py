"""Ways to drive the product, and random inputs for it."""

import gc
import gettext
import itertools
import json
import logging
import math
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from unittest.mock import patch

import oracle
import pytest
from hypothesis import strategies as st

from mastermind import Answer, Board, FittingCodes, Game, LimitError, Row, cli, i18n, parse_code
from mastermind.answering import OPEN
from mastermind.cli.parser import BOARD_OPTIONS, COMMANDS
from mastermind.reading.boards import Given
from mastermind.reading.decoding import text_of
from mastermind.reading.row_text import read_text
from mastermind.rules import RULES
from mastermind.solver import advise, analyze
from mastermind.solver.kernels import kernel
from mastermind.solver.position import unpack
from mastermind.storage.game_id import game_id

BIN = Path(sys.executable).parent
CLASSIC = Board()
WAYS = ["standard", "exact", "places", "loose"]
# Its rows are 3544, 4331, 5612, 3315 and 5423; the code is 2355, and row 2 is false.
LIE_PUZZLE = "VES5-NM95-HHHV-2SWR-7J6B-ABF"
FRENCH_RIDDLE = """Trouvez le code du cadenas !
3 9 8 : Un seul chiffre est bon et bien placé
3 0 2 : Un seul chiffre est bon mais mal placé
0 6 4 : Deux chiffres sont bons mais mal placés
2 7 1 : Aucun chiffre n’est bon
2 6 9 : Un seul chiffre est bon mais mal placé"""
FRENCH_ANSWERS = ["+", "-", "--", "", "-"]  # They leave 490.
ROOT = Path(__file__).parent.parent
_READ_BY_EACH_COMMAND = {"MASTERMIND_HOME", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}


def boards(most_codes):
    shapes = itertools.product(range(2, 11), range(2, 11), (True, False))
    every = [
        Board(pegs, colors, repeats)
        for pegs, colors, repeats in shapes
        if repeats or colors >= pegs
    ]
    return st.sampled_from([board for board in every if board.size <= most_codes])


def other_boards(most_guesses):
    """With any way of answering, and any of the options."""

    def changed(board, answers, repeats_in_guesses, leading_zero, zero):
        symbols = board.symbols.replace("0", "x")
        symbols = symbols.replace(symbols[zero % board.colors], "0")
        options = {"repeats_in_guesses": repeats_in_guesses, "leading_zero": leading_zero}
        return Board(*board[:3], symbols, answers=answers, **options)

    choices = (st.sampled_from(WAYS), st.booleans(), st.booleans(), st.integers(0, 9))
    every = st.builds(changed, boards(most_guesses), *choices)
    return every.filter(lambda board: board.guesses.size <= most_guesses and board.size > 1)


def true_row(board, secret, guess):
    answer = oracle.score(secret, guess, board)
    return Row(guess, Answer(*answer) if isinstance(answer, tuple) else answer)


def vague_row(board, secret, rng):
    """It may have open holes, and a count that is not known."""
    guess = tuple(OPEN if rng.random() < 0.12 else peg for peg in board.guesses.random_code(rng))
    answer = true_row(board, secret, guess).answer
    if isinstance(answer, tuple):
        answer = tuple(None if rng.random() < 0.15 else count for count in answer)
    return Row(guess, answer)


def id_of(secret="3632", rules="honest", board=CLASSIC, max_rows=12, hidden=False, seed=0):
    return game_id(Game(board, parse_code(board, secret), RULES[rules], max_rows, hidden, seed))


def honest_rows(board, rng, most_codes):
    """Random rows of an honest game, until few enough codes fit."""
    secret, rows = board.random_code(rng), []
    while len(oracle.fitting(board, rows)) > most_codes:
        rows.append(true_row(board, secret, board.guesses.random_code(rng)))
    return rows


def played(board, rng):
    """A sensible game, up to the row that leaves one code."""
    secret, rows = board.random_code(rng), []
    while len(codes := FittingCodes(board, rows)) > 1:
        guess = rng.choice([code for code in codes.sample(2, rng) if code != secret])
        rows.append(true_row(board, secret, guess))
    return rows


def best_of_every_guess(position, metric):
    """Given a list, the kernel weighs each guess, with no symmetry or bound to skip any."""
    board = position.board
    guesses = unpack(board, position.codes) + sorted(oracle.guesses(board))
    return kernel.best_guess(position, metric, guesses)


def check_optimum(board, rows, cap):
    secrets = oracle.fitting(board, rows)
    least = oracle.least_total(board, secrets, cap or math.inf)
    if least == math.inf:
        with pytest.raises(LimitError, match="No strategy finds every secret"):
            analyze(board, rows=rows, max_guesses=cap)
        return
    analysis = analyze(board, rows=rows, max_guesses=cap)
    turns = list(oracle.replay(analysis.tree, secrets, board))
    assert sum(turns) == analysis.total == least
    assert max(turns) == analysis.max <= (cap or 99)
    if cap is None:
        assert advise(board, rows).expected_guesses == pytest.approx(least / len(secrets))


small_boards = boards(1300)
rngs = st.integers(0, 2**32).map(Random)


# More guesses than any cheater's story survives. None of them is 6543.
MANY_GUESSES = [Board().format(code) for code in oracle.codes(Board())[7::47]]


def run(program, *arguments, typed="", env=None, **options):
    """Run one of the programs to its end; it must never print a traceback.

    It runs in this process, which saves starting Python, unless it needs one of its own: to open
    the window, for `options` of `subprocess.run`, or for a variable that is read at the start.
    """
    words, env = list(map(str, arguments)), env or {}
    opens_window = program == "mastermind" and not set(words) & set(COMMANDS)
    if opens_window or options or not set(env) <= _READ_BY_EACH_COMMAND:
        return run_process(program, *words, typed=typed, env=env, **options)
    with _standard_streams(_as_bytes(typed)) as outputs, _restoring_globals():
        os.environ.update({name: str(value) for name, value in env.items()})
        sys.argv = [program, *words]
        try:
            status = {"mastermind": cli.main, "codebreaker": cli.codebreaker}[program]()
        except SystemExit as ending:  # As after --help.
            status = ending.code
        return _result(sys.argv, status, *map(_written_to, outputs))


def run_process(program, *arguments, typed="", env=None, **options):
    """Like `run`, but always start the installed program."""
    result = subprocess.run(
        [BIN / program, *map(str, arguments)],
        input=_as_bytes(typed),
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=150,
        **options,
    )
    return _result(result.args, result.returncode, result.stdout, result.stderr)


@contextmanager
def started(command, **options):
    """A process that is killed as the block ends, so that a failed test does not wait for it."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _as_bytes(typed):
    return typed if isinstance(typed, bytes) else typed.encode()


def _result(command, status, stdout, stderr):
    assert b"Traceback" not in stderr, stderr.decode()
    return subprocess.CompletedProcess(command, status, stdout.decode(), stderr.decode())


@contextmanager
def _standard_streams(typed):
    """Files stand in for pipes: they have descriptors, are no terminals, and never fill up."""
    with (
        TemporaryFile("w+", encoding="utf-8", newline="\n") as stdin,
        TemporaryFile("w+", encoding="utf-8") as stdout,
        TemporaryFile("w+", encoding="utf-8") as stderr,
        patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
    ):
        stdin.buffer.write(typed)
        stdin.seek(0)
        yield stdout, stderr


def _written_to(stream):
    stream.seek(0)
    return stream.buffer.read()


@contextmanager
def _restoring_globals():
    """Undo all that a command sets for the rest of its process."""
    with ExitStack() as undo:
        undo.enter_context(patch.dict(os.environ))
        undo.enter_context(patch.object(sys, "argv"))
        undo.callback(i18n.set_language, i18n.language())
        undo.callback(gettext.textdomain, gettext.textdomain())
        undo.callback(gc.set_threshold, *gc.get_threshold())
        undo.callback(logging.disable, logging.root.manager.disable)
        yield


def rows_on(board, text):
    """The rows of a text on a board that is given in full."""
    return read_text(Given(board, BOARD_OPTIONS), text).rows


def read_rows(board, data):
    return rows_on(board, text_of(board, data))


def as_json(command, *arguments, **options):
    return json.loads(run("mastermind", command, "--json", *arguments, **options).stdout)


def refusal(program, *arguments, **options):
    """The one sentence with which a program refuses its input."""
    result = run(program, *arguments, **options)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    return result.stderr


def need(*programs):
    """Skip without these programs, except where every test must run."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        (pytest.fail if os.environ.get("MASTERMIND_TEST_EVERYTHING") else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
