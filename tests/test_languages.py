import ast
import gettext
import re
import string

import pytest
from babel.messages.pofile import read_po
from support import ROOT, refusal, run

from mastermind import i18n
from mastermind.solver import STRATEGIES

PACKAGE = ROOT / "src/mastermind"
ERRORS = ("MastermindError", "IllegalError", "LimitError", "NotationError", "StorageError")


def marked_texts():
    with open(PACKAGE / "locale/borrowed.pot") as borrowed:
        yield from (message.id for message in read_po(borrowed) if message.id)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in ("_", "N_", "ngettext") and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value


def fields(text):
    return sorted(
        {field for _text, field, *_rest in string.Formatter().parse(text)} - {None}
    ), text.count("{}")


@pytest.mark.parametrize("language", i18n.LANGUAGES[1:])
def test_every_text_is_translated_and_compiled(language):
    with (
        open(PACKAGE / f"locale/{language}/LC_MESSAGES/mastermind.po") as po,
        open(PACKAGE / f"locale/{language}/LC_MESSAGES/mastermind.mo", "rb") as mo,
    ):
        messages, compiled = [each for each in read_po(po) if each.id], gettext.GNUTranslations(mo)
    assert {each.id[0] if each.pluralizable else each.id for each in messages} == set(
        marked_texts()
    )
    for message in messages:
        if message.pluralizable:
            english, forms = message.id[0], message.string
            assert {compiled.ngettext(*message.id, count) for count in range(30)} == set(forms)
        else:
            english, forms = message.id, [message.string]
            assert compiled.gettext(english) == message.string
        assert all(form and fields(form) == fields(english) for form in forms)


@pytest.mark.parametrize(
    ("arguments", "env", "welcome"),
    [
        ([], {"LC_ALL": "", "LANG": "pl_PL.UTF-8"}, "Witaj"),
        ([], {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de:pl"}, "Witaj"),
        ([], {"LC_ALL": "de_DE.UTF-8"}, "Welcome"),
        ([], {"LC_ALL": "C", "LANG": "pl_PL.UTF-8", "LANGUAGE": "pl"}, "Welcome"),
        (["--lang", "pl"], {}, "Witaj"),
        (["--lang", "en"], {"LC_ALL": "pl_PL.UTF-8"}, "Welcome"),
    ],
)
def test_the_locale_or_the_flag_chooses(arguments, env, welcome):
    assert run("codebreaker", *arguments, env=env).stdout.startswith(welcome)


def test_polish_plurals_and_unchanged_marks():
    typed = "1122\n1344\n1344\n3526\n1462\n1462\n3632\n"
    arguments = ["--lang", "pl", "--secret", "3632", "--coach", "--show-code"]
    lines = run("codebreaker", *arguments, typed=typed).stdout.splitlines()
    assert {
        "Zostało 256 kodów.",
        "Zostały 44 kody.",
        "Został 1 kod.",
        "WYGRANA. Kod to 3632.",
    } <= set(lines)
    assert {"Code: 3632", "+--", "++++"} <= set(lines)


@pytest.mark.parametrize(
    "arguments",
    [
        "--pegs four",
        "--peg 5",
        "--pegs",
        "--daily jutro",
        "--daily --resume",
        "--daily --pegs 5",
        "solve --file /nie/ma",
        "solve --json=1",
        "solve --symbols=",
        "review",
        "review --pegs 5",
        "export /nie/ma/gry.json",
        "import /",
        "analyze",
        "analyze --strategy naj",
        "analyze --strategy knuth --threads 0",
        "analyze --strategy knuth --max-guesses 4",
        "analyze --strategy knuth --pegs 10 --colors 10",
    ],
)
@pytest.mark.slow
def test_errors_are_in_polish_wherever_the_flag_stands(arguments):
    english = set(re.findall(r"(?<![-\w])[a-z]{3,}", refusal("mastermind", *arguments.split())))
    names = {*re.findall("[a-z]+", " ".join([arguments, *STRATEGIES])), "mastermind", "limit"}
    for words in (["--lang", "pl", *arguments.split()], [*arguments.split(), "--lang=pl"]):
        polish = set(re.findall(r"(?<![-\w])\w+", refusal("mastermind", *words)))
        assert polish & english <= {*names, "argument"}


def test_no_error_is_raised_in_untranslated_words():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ERRORS:
                parts = getattr(node.args[0], "values", node.args[:1])
                texts = [part.value for part in parts if isinstance(part, ast.Constant)]
                assert not re.search("[a-z]", "".join(texts)), path


def test_json_is_the_same_in_every_language():
    rows = ["solve", "--json", "1122=1 czarny 0 białych", "1344=0,1"]
    assert run("mastermind", *rows, "--lang", "pl").stdout == run("mastermind", *rows).stdout != ""


def test_the_window_in_polish(window):
    player = window("--lang", "pl", "--rules", "cheating", "--pegs", 10, "--colors", 10)
    assert "10 pionków" in player.reading()
    assert player.window.sizeHint().width() <= 1366
    player.click("Oszust!")
    assert "Masz mnie!" in player.reading()
