"""The manual's shell examples. Its Python examples run as doctests."""

import re
import shlex

import pytest
from support import ROOT, as_json, run

from mastermind.logic.techniques import LEVELS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=list(dict(EXAMPLES)))
def test_an_example_prints_what_the_manual_shows(command, output):
    assert run(*shlex.split(command)).stdout == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        assert (page.parent / target).is_file()
        if anchor:
            titles = re.findall(r"^#+ (.*)", (page.parent / target).read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_each_technique_has_an_example_that_shows_it():
    page = (ROOT / "docs/techniques.md").read_text()
    examples = re.findall(
        r"^### .*?`(.*?)`.*?^`(.*?)`\n\n(.*?)\n\n", page, re.MULTILINE | re.DOTALL
    )
    assert [rule for rule, _rows, _text in examples] == list(LEVELS)
    for rule, rows, text in examples:
        steps = as_json("solve", "--why", *rows.split())["steps"]
        lines = (line.replace("> ", "").split() for line in text.split("\n>\n"))
        said = "\n".join(map(" ".join, lines))
        assert (rule, said) in [(step["rule"], step["text"]) for step in steps]
