"""At every size and in both languages, all that is shown can be read and all buttons can be hit."""

import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect
from screens import LAYOUT_FAULTS
from support import LIE_PUZZLE, MANY_GUESSES, ROOT
from visitor import DESKTOP, PHONE, link

from mastermind import Board
from mastermind.codes import make_board

TIGHTEST = [(320, 500), (375, 553), (640, 340), (683, 650)]
# Polish has the longer words, so it is tried at more sizes.
SIZES = {
    "en": [*TIGHTEST, (740, 360), (720, 700)],
    "pl": [*TIGHTEST, (320, 600), (412, 840), (640, 650), (667, 375), (900, 640)],
}
LARGEST = make_board(10, 10, True, True, answers="places")
SLIP = "1122 1,0\n1344 0,1\n3526 1,2\n1462 1,1\n3632 2,1"


def translator(language):
    """Gives a label as the page shows it, without the & that marks its key in the window."""
    with (ROOT / "src/mastermind/locale/pl/LC_MESSAGES/mastermind.po").open("rb") as file:
        pairs = [(each.id, each.string) for each in read_po(file) if not each.pluralizable]
    polish = {english.replace("&", ""): text.replace("&", "") for english, text in pairs}
    return {"en": str, "pl": polish.__getitem__}[language]


def games(tab, _):
    """Yields the name of each state while it is shown."""
    tab.open()
    yield "introduction"
    tab.open(link("12", board=Board(2, 2), max_rows=2)).guess("11")
    yield "smallest"
    tab.open(link("87321", "cheating", Board(5, 8), hidden=True)).guess("11223", "45678")
    tab.press(_("Notes")).place("1").press(_("Done"), _("Hint"), _("Hint"))
    yield "hint and notes"
    tab.press(_("Notes"))
    yield "taking notes"
    aids = [_(name) for name in ("Coach", "Shapes on the pegs", "Show the time")]
    tab.press(_("Done")).options(**dict.fromkeys(aids, True))
    yield "coach, shapes and clock"
    tab.options(**dict.fromkeys(aids, False))
    tab.open(link("1234567890", "cheating", LARGEST, max_rows=30, hidden=True))
    tab.guess(*(digit * 10 for digit in "1234"))
    yield "largest"
    tab.press(_("Notes")).place("1").press(_("Done"), _("Hint"), _("Hint"))
    yield "largest with hint and notes"
    tab.open(link("6543", "cheating", max_rows=30, hidden=True))
    tab.guess(*MANY_GUESSES[:14]).press(_("Hint"))
    yield "many rows"
    tab.press(_("Cheater!"))
    yield "proof"
    tab.press(_("Review"))
    yield "review"


def other_screens(tab, _):
    tab.open(f"#id={LIE_PUZZLE}").guess("1111")
    yield "puzzle"
    tab.keys("Escape").guess("2355")
    yield "false row"
    tab.menu(_("Break my code"))
    yield "assistant"
    tab.press(_("Paste…")).type_rows(f"{SLIP}\n1234 2 right, 1 in place")
    yield "paste box"
    tab.type_rows(SLIP).press(_("Solve"))
    yield "contradiction"
    tab.menu(_("New game")).choose(**{_("Pegs"): 10, _("Colours"): 10})
    tab.choose(**{_("Answers"): _("A mark for each place")}).press(_("Start"))
    yield "marking ten places"
    tab.press(_("Watch…"))
    yield "secret"
    tab.keys("Escape").open(link("3632")).guess("1122", "3632")
    tab.page.locator("main header button").last.click()
    yield "menu"
    tab.keys("Escape")
    for item in ("New game", "How to play", "Statistics", "History", "Calendar"):
        tab.menu(_(item))
        yield item
        tab.keys("Escape")


def resize(tab, size):
    tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))


@pytest.mark.parametrize("states", [games, other_screens])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_everything_can_be_read_and_hit_at_every_size(visitor, language, states):
    tab = visitor(DESKTOP, locale=language)
    faults = {}
    for state in states(tab, translator(language)):
        for size in SIZES[language]:
            resize(tab, size)
            if found := tab.page.evaluate(LAYOUT_FAULTS):
                faults[state, size] = found
    assert not faults, "\n".join(f"{where}: {found[:4]}" for where, found in faults.items())


@pytest.mark.parametrize("size", [(320, 500), (390, 664), (667, 375)])
def test_nothing_moves_under_the_finger(visitor, size):
    def boxes(selector):
        return [each.bounding_box() for each in phone.page.locator(selector).all()]

    phone = visitor(PHONE)
    resize(phone, size)
    phone.open(link("3632")).guess("1144")
    keys, holes = boxes(".palette button, .controls .buttons"), boxes("[data-place]")
    for button in ("Check", "Close", "Hint", "Hint"):
        assert bool(phone.press(button).message()) == (button != "Close")
        assert boxes("[data-place]") == holes
        assert boxes(".palette button, .controls .buttons") == keys
    assert len(phone.guess("1356").rows()) == 2
    assert boxes(".palette button, .controls .buttons") == keys


def test_a_proof_leaves_the_rules_and_the_points_in_sight(desktop):
    resize(desktop, (375, 553))
    desktop.open(link("6543", "cheating", max_rows=30, hidden=True)).guess(*MANY_GUESSES[:14])
    desktop.press("Cheater!")
    for words in ("The code was 6543.", re.compile(r"You score \d+ points")):
        expect(desktop.page.locator(".status").get_by_text(words)).to_be_in_viewport(ratio=1)
    expect(desktop.page.get_by_role("heading", name="proof")).to_be_in_viewport(ratio=1)


def test_a_peg_with_a_shape_also_shows_its_digit(phone):
    digits = "all => all.map((each) => getComputedStyle(each, '::before').content).join('')"
    phone.open(link("3632")).options(shapes=True).guess("1356")
    assert phone.page.locator(".row.played .peg small").evaluate_all(digits) == '"1""3""5""6"'
