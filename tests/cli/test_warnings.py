"""Options that are obeyed, but with a warning."""

import json

import pytest
from support import LIE_PUZZLE, as_json, run

TREE = "analyze --strategy knuth --pegs 2 --tree"
CHECKPOINT = "analyze --strategy knuth --pegs 2 --checkpoint"


@pytest.mark.parametrize(
    ("command", "name", "start", "warning"),
    [
        ("puzzle --sheet", "x.pdf", b"<!doctype", "will hold HTML, not PDF: for a PDF, print"),
        ("puzzle --sheet", "x.DOCX", b"<!doctype", "will hold HTML, not Word"),
        ("puzzle --sheet", "x.json", b"<!doctype", "will hold HTML, not JSON"),
        (TREE, "x.svg", b"{", "will hold JSON, not SVG"),
        (CHECKPOINT, "x.json", b"\x1f\x8b", "will hold gzip, not JSON"),
        ("export", "x.csv", b"{", "will hold JSON, not CSV"),
        *(("puzzle --sheet", name, b"<!doctype", None) for name in ("x", "x.htm", "x.txt")),
        *((TREE, name, b"{", None) for name in ("x", "x.json", "tree.txt", "4x6.v2")),
        (TREE, "x.GV", b"digraph", None),
        (TREE, "x.html", b"<!doctype", None),
        (CHECKPOINT, "x.gz", b"\x1f\x8b", None),
    ],
)
def test_a_file_is_written_whatever_its_ending(command, name, start, warning, tmp_path):
    path = tmp_path / name
    result = run("mastermind", *command.split(), path)
    assert result.returncode == 0 and path.read_bytes().startswith(start)
    if warning:
        [line] = result.stderr.splitlines()
        assert line.startswith(f'"{path}" {warning}')
    else:
        assert result.stderr == ""


@pytest.mark.parametrize(
    ("command", "earlier", "last"),
    [
        ("puzzle --seed 1", "--level 1 --level=2", "--level 3"),
        ("puzzle", "--id NONE", f"--id {LIE_PUZZLE}"),
        ("solve 1122=+", "--colors 5", "--colors 4"),
        ("solve --colors 3 1122=+", "--lies 0", "--lies 1"),
        ("analyze --strategy knuth --pegs 2", "--first 11", "--first 12"),
    ],
)
def test_the_last_value_of_a_repeated_option_counts(command, earlier, last):
    result = run("mastermind", *f"{earlier} {command} --json {last}".split())
    flag = last.split()[0]
    assert result.stderr == f"{flag} is given more than once; only its last value counts.\n"
    assert json.loads(result.stdout) == as_json(*command.split(), *last.split())


@pytest.mark.parametrize(
    "words",
    [
        "solve --colors 4 1122=+ --colors 4 1233=- --json --json",
        "solve --no-repeats --repeats --colors 3 --lies 1 1122=+",
        "analyze --pegs 2 --strategy knuth --strategy simple",
    ],
)
def test_a_repeat_that_loses_no_value_is_silent(words):
    result = run("mastermind", *words.split())
    assert (result.returncode, result.stderr) == (0, "")
