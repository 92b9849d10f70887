"""The game on the page, by touch and by keys."""

import json
import re

import oracle
import pytest
from playwright.sync_api import expect
from support import MANY_GUESSES, id_of
from visitor import DESKTOP, PHONE, link

from mastermind import Board, parse_code


@pytest.fixture
def motion():
    """The game itself is played with its animations."""
    return "no-preference"


def as_rows(visitor, board=None):
    return [(parse_code(board or Board(), guess), (b, w)) for guess, b, w in visitor.rows()]


def test_a_first_visit_by_touch(phone):
    phone.open()
    assert "Beware: the computer may be lying" in phone.text()
    phone.press("Play")
    assert "Beware" not in phone.text() and "This computer sometimes cheats" in phone.text()
    phone.open(link("3632")).guess("1122", "1344", "3632")
    assert phone.rows() == [("1122", 1, 0), ("1344", 0, 1), ("3632", 4, 0)]
    assert "1 in the right place, 0 in the wrong place" in phone.text()
    assert "YOU WON" in phone.text() and "The code was 3632." in phone.text()
    phone.press("Reset").reload()
    assert "Row 1 of 12" in phone.text() and "Beware" not in phone.text()


def test_the_keys_edit_a_row(desktop):
    desktop.open(link())
    steps = [
        (["1", "2", "9", "3"], "123_"),
        (["Backspace"], "12__"),
        (["Enter"], "12__"),
        (["f"], "1233"),
        (["Home", "ArrowUp"], "2233"),
        (["ArrowRight", "Delete"], "2_33"),
        (["6", "Enter", "d"], "2633"),
        (["Escape"], "____"),
    ]
    assert [desktop.keys(*keys).row() for keys, _row in steps] == [row for _keys, row in steps]
    assert desktop.rows() == [("2633", 2, 2)]
    assert "Too short" in desktop.keys("1", "Enter").message()
    assert desktop.keys("r").rows() == [] and desktop.row() == "____"


def test_a_game_by_tab_and_space_alone(desktop):
    def reach(name):
        for _press in range(40):
            desktop.keys("Tab", wait=False)
            focused = "document.activeElement.ariaLabel ?? document.activeElement.innerText"
            if desktop.page.evaluate(focused) == name:
                return desktop.keys("Space")
        raise AssertionError(f"Tab does not reach {name}")

    desktop.open(link("1122"))
    for name in ("1 red", "1 red", "2 yellow", "2 yellow", "Check"):
        reach(name)
    assert "YOU WON" in desktop.text()


def test_pegs_are_dragged_by_a_finger(phone):
    touch = phone.open().press("Play").context.new_cdp_session(phone.page)

    def drag(source, target):
        boxes = source.bounding_box(), target.bounding_box()
        ends = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
        for kind, points in ("touchStart", ends[:1]), ("touchMove", ends[1:]), ("touchEnd", []):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return phone.settle().row()

    hole = phone.page.locator("[data-place]").nth
    assert drag(phone.button("3 blue"), hole(2)) == "__3_"
    assert drag(phone.button("1 red"), hole(0)) == "1_3_"
    assert drag(hole(0), hole(2)) == "3_1_"
    assert drag(hole(0), phone.page.locator("h1")) == "__1_"


@pytest.mark.parametrize(
    ("rules", "reply"), [("honest", "Tere fere."), ("cheating", "You caught me!")]
)
def test_an_accusation(phone, rules, reply):
    phone.open(link("6543", rules, hidden=True)).guess("1122").press("Cheater!")
    assert reply in phone.text() and "The code was 6543." in phone.text()
    assert ("False! In truth" in phone.page.content()) == (rules == "cheating")


def test_nothing_tells_the_secret_or_the_rules_before_the_end(visitor):
    """Games that differ in nothing else must look the same, in the DOM and in every message."""
    seen = []
    for secret, rules, seed in (
        ("3456", "honest", 1),
        ("6543", "honest", 2),
        ("1213", "cheating", 0),
    ):
        desktop = visitor(DESKTOP).open(link(secret, rules, hidden=True, seed=seed))
        desktop.keys("h").menu("Statistics").keys("Escape").menu("History").keys("Escape")
        replies = json.dumps([each for each in desktop.heard() if "reply" in each])
        kept = desktop.page.evaluate(
            "JSON.stringify([localStorage, sessionStorage, history.state])"
        )
        everything = replies + kept + desktop.page.content()
        everything = everything.replace(desktop.page.url.partition("#")[2], "the link")
        seen.append(
            re.sub(r'[0-9a-f]{16}|(seconds|updated)\\?": ?[\d.]+|\d\d?:\d\d', "", everything)
        )
    assert seen[0] == seen[1] == seen[2]


def test_a_guess_that_is_checked_early_waits_for_the_engine(phone):
    held = []
    phone.context.route("**/python-*.wasm", lambda route: held.append(route))
    phone.open(link("3632"), wait=False).guess("1122", "1344", wait=False).place("35")
    assert "will be answered as soon as" in phone.message() and phone.rows() == []
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    assert phone.settle().rows() == [("1122", 1, 0), ("1344", 0, 1)] and phone.row() == "35__"


def test_hints_win_and_the_review_finds_them_perfect(desktop):
    desktop.open(link("3632"))
    assert "Try 1123. Codes left: 1296 now, at most 276" in desktop.keys("h").message()
    assert any("YOU WON" in desktop.hint().keys("Enter").text() for _row in range(6))
    rows = as_rows(desktop)
    desktop.press("Review")
    assert desktop.text().count("perfect guess") == len(rows) <= 6
    counts = [len(oracle.fitting(Board(), rows[:n])) for n in range(len(rows) + 1)]
    chart = desktop.page.get_by_role("img", name="Codes left")
    assert chart.get_attribute("aria-label").endswith(", ".join(map(str, counts)))


def test_the_coach_counts_and_warns_once(desktop):
    desktop.open(link("3632")).options(coach=True).guess("1122")
    assert "256 codes left" in desktop.text()
    assert "Row 1 rules out 1123" in desktop.guess("1123").message()
    assert desktop.keys("Enter").guesses() == ["1122", "1123"]


def test_a_hint_proves_the_cheating(desktop):
    desktop.open(link("6543", "cheating", hidden=True, max_rows=30))
    for guess in MANY_GUESSES:
        if not oracle.fitting(Board(), as_rows(desktop.guess(guess))):
            break
    assert "caught cheating" in desktop.keys("h").keys("h").message()


def test_a_long_job_leaves_the_page_alive_and_can_be_cancelled(phone):
    board = Board(4, 10, repeats=False)
    phone.open(link("3456", board=board)).guess("1234").press("Hint", "Hint")
    phone.press("Hint", wait=False).place("56")
    assert phone.row() == "56__"
    assert phone.press("Cancel").message() == "Cancelled."
    screens = [each["reply"]["view"]["screen"] for each in phone.heard() if "reply" in each]
    assert not any(screen["draft"]["is_offered"] for screen in screens)
    assert phone.guess("78").guesses() == ["1234", "5678"]


def test_a_double_tap_does_not_press_what_its_first_half_uncovers(phone):
    phone.open(link("3632")).guess("1122").place("35").menu("Break my code")
    phone.double_tap("Back")
    assert "Row 2 of 12" in phone.text() and phone.row() == "35__"


def test_an_early_guess_for_another_board_is_not_dropped_in_silence(phone):
    held = []
    phone.context.route("**/python-*.wasm", lambda route: held.append(route))
    phone.open(link("12345", board=Board(5, 8)), wait=False).guess("1122", wait=False)
    held[0].continue_()
    assert phone.settle().message().startswith("1122 was not played") and phone.rows() == []


def test_a_new_game_with_blanks_and_a_friends_secret(phone):
    phone.open().new_game(pegs=3, rows=2, empty_holes=True, opponent="Honest", friend=True)
    phone.place("5_2")
    assert phone.page.locator("dialog .hidden-code [data-mark]").count() == 0
    phone.press("Start").guess("2", "111")
    assert phone.rows() == [("2__", 1, 1), ("111", 0, 0)]
    assert "YOU LOSE" in phone.text() and "The code was 5_2." in phone.text()


def test_an_impossible_board_is_refused_and_loses_nothing(desktop):
    desktop.open(link()).guess("1122").new_game(pegs=7, no_colour_twice=True)
    assert "7" in desktop.top.get_by_role("alert").inner_text()
    assert desktop.press("Cancel").guesses() == ["1122"]


def test_back_and_forward(phone):
    phone.open(link("3632")).guess("1122").open(link("1111")).guess("1111").press("Review")
    phone.menu("Statistics")
    seen = []
    for move in [phone.page.go_back] * 3 + [phone.page.go_forward] * 2:
        move()
        seen.append(phone.settle().text().splitlines()[0])
    assert seen == ["Review", "YOU WON", "Row 2 of 12", "YOU WON", "Review"]


def test_share_gives_a_link_to_the_same_game(visitor):
    desktop = visitor(DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    desktop.open().guess("1122").menu("Share")
    address = desktop.page.evaluate("navigator.clipboard.readText()")
    assert "Copied" in desktop.message() and address.startswith(desktop.url + "#id=")

    phone = visitor(PHONE)
    phone.page.add_init_script("navigator.share = async (data) => (window.shared = data.text)")
    assert phone.open(address.removeprefix(phone.url)).guess("1122").rows() == desktop.rows()
    phone.page.get_by_role("button", name=re.compile("Cheater!|Reset")).first.tap()
    phone.settle().menu("Share")
    assert phone.page.evaluate("shared").splitlines()[-1].startswith(phone.url + "#id=")


def test_a_bad_link_or_id_gets_a_sentence_and_loses_no_game(desktop):
    desktop.open(link()).guess("1122")
    for fragment, sentence in ("#id=ABCD-EFGH", "not a game ID"), ("#%zz<b>", "leads nowhere"):
        tab = desktop.other_tab().open(fragment)
        assert sentence in tab.message() and tab.guesses() == ["1122"]
    desktop.menu("Play a game ID").top.get_by_role("textbox").fill("nonsense")
    assert "not a game ID" in desktop.press("Start").text()
    desktop.top.get_by_role("textbox").fill(id_of("1111").lower())
    assert "YOU WON" in desktop.press("Start").guess("1111").text()


def test_language_and_theme_follow_the_browser_until_they_are_chosen(visitor):
    desktop = visitor(DESKTOP, locale="pl-PL", color_scheme="dark").open(link()).guess("1122")
    scheme = "getComputedStyle(document.documentElement).colorScheme"
    assert "Rząd 2 z 12" in desktop.text() and desktop.page.evaluate(scheme) == "dark"
    desktop.options(motyw="Jasny", język="English").reload()
    assert "Row 2 of 12" in desktop.text() and desktop.page.evaluate(scheme) == "light"


@pytest.mark.parametrize(
    ("way", "title", "words"),
    [
        ("exact", "Blacks only", ": 1 in the right place"),
        ("places", "A mark for each place", ": right, wrong, elsewhere, elsewhere"),
    ],
)
def test_other_ways_of_answering(desktop, way, title, words):
    desktop.open().new_game(answers=title)
    assert title.lower() in desktop.reload().text()
    desktop.open(link("3632", board=Board(answers=way))).guess("3526")
    assert desktop.page.get_by_role("log").get_by_role("listitem").text_content().endswith(words)
    assert "YOU WON" in desktop.hint().keys("Escape").guess("3632").press("Review").text()
