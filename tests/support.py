"""Ways to drive the product, and random inputs for it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from mastermind import Board

BIN = Path(sys.executable).parent
ROOT = Path(__file__).parent.parent

small_boards = (
    st.tuples(st.integers(2, 6), st.integers(2, 10), st.booleans())
    .filter(lambda shape: shape[1] ** shape[0] <= 1300 and (shape[2] or shape[1] >= shape[0]))
    .map(lambda shape: Board(*shape))
)
rngs = st.integers(0, 2**32).map(Random)


def run(program, *arguments, typed="", env=None, **options):
    """Run one of the installed programs to its end; it must never print a traceback."""
    result = subprocess.run(
        [BIN / program, *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=150,
        **options,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert "Traceback" not in result.stderr, result.stderr
    return result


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
