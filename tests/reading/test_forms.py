"""Rows in the words and layouts of other games, of people, and of programs."""

import json
from random import Random

import pytest
from support import WAYS, rows_on, true_row

from mastermind import Board, MastermindError
from mastermind.answering import OPEN
from mastermind.app.text.answers import shown_answer
from mastermind.i18n import set_language
from mastermind.reading.answers.forms import parse_answer
from mastermind.reading.typed import parse_entry, parse_row

CLASSIC = Board()
NAMED = Board(symbols="red,green,blue,yellow,black,white")
EXACT, PLACES = Board(answers="exact"), Board(answers="places")

SAID = {
    (0, 0): [
        "nothing is correct",
        "All digits are wrong.",
        "no match",
        "Bagels",
        "Out",
        "none right",
        "00",
        "0S0B",
        "nic nie jest poprawne",
        "żadna cyfra nie jest dobra",
        "wszystkie cyfry są złe",
    ],
    (1, 0): [
        "One number is correct and well placed",
        "one digit is right and in its place",
        "1 right colour and position",
        "one correct, in the right spot",
        "1 in place, 3 wrong",
        "Fermi",
        "a bull",
        "B...",
        "exactly one digit is correct and it is in its place, the rest are wrong",
        "B",
        "+1",
        "1 strike",
        "jedna cyfra jest poprawna i na swoim miejscu",
        "1 dobra we właściwym miejscu",
    ],
    (0, 1): [
        "One number is correct but wrongly placed",
        "one digit is right but isn't in the right place",
        "1 right colour, wrong position",
        "- one misplaced",
        "-1",
        "01",
        "○",
        "A digit is in the code but in a different position",
        "jedna cyfra poprawna, ale w złym miejscu",
        "1 dobra, nie na swoim miejscu",
    ],
    (0, 2): [
        "two digits are right, but both in the wrong place",
        "two right, neither in place",
        "2 correct but wrong-placed",
        "0 correct, 2 misplaced",
        "Pico, Pico",
        "dwie poprawne, obie na złych miejscach",
    ],
    (1, 2): [
        "three right, but only one in place",
        "3 correct, 1 of them in the right position",
        "3 in the code, of which 2 misplaced",
        "1 correct, 2 misplaced",
        "1 exact 2 partial",
        "three are right; one is in place and the others are misplaced",
        "bulls: 1, cows: 2",
        "A1B2",
        "1S2B",
        "1H2B",
        "1 red 2 white",
        "white black white",
        "WBW",
        "⚫⚪⚪",
        "+1 -2",
        "+1-2",
        "2- 1+",
        "1-2",
        "12",
        "+--  1 in the right place, 2 in the wrong place",
        "1 byk, 2 krowy",
        "trzy dobre, w tym jedna na miejscu",
    ],
    (1, None): ["1,?", "1 black, ? white"],
}


@pytest.mark.parametrize(("answer", "text"), [(a, text) for a in SAID for text in SAID[a]])
def test_an_answer_in_words(answer, text):
    assert parse_answer(CLASSIC, text) == answer
    for separator in (": ", " ", "\t"):
        assert rows_on(CLASSIC, f"1122{separator}{text}") == [((0, 0, 1, 1), answer)]


@pytest.mark.parametrize(
    ("board", "text", "cause"),
    [
        (CLASSIC, "1122: two right", "could mean 2 black 0 white or 0 black 2 white"),
        (CLASSIC, "1122: 2 correct, 1 misplaced", "1 black 1 white or 2 black 1 white"),
        (CLASSIC, "1122: 3 right, 1 in place", "1 black 2 white or 1 black 3 white"),
        (CLASSIC, "1122: 1 in place, 2 wrong", "1 black 1 white or 1 black 2 white"),
        (CLASSIC, "1122 - 1", "could mean"),
        (CLASSIC, "1122: one right but two of them in place", "not an answer"),
        (CLASSIC, "1122: 1 black 1 red", "not an answer"),
        (CLASSIC, "1122: at least one in place", "not an answer"),
        (CLASSIC, "1122,2,W", "not an answer"),
        (CLASSIC, "1122: not 1 black", "not an answer"),
        (CLASSIC, "1122: ++ 1 black", "not an answer"),
        (CLASSIC, "[1, 1, 2] 2 1,0", "Too short"),
        (CLASSIC, "1 2 3 4 5 = 1,0\n2 2 3 3 1 = 0,1", "Too long"),
        (CLASSIC, '[{"guess": "1122", "answer": [1, 0]}, {"guess": "1344"}]', "Row 2: A row needs"),
        (CLASSIC, '[["1122", 1, 0], ["1344"]]', "Row 2: .* without its answer"),
        (CLASSIC, '{"games": [{"rows": []}, {"rows": []}]}', "several games"),
        (Board(10, 6), "1122334455 10", "1 black 0 white or 10 black 0 white"),
        (Board(3, 10), "[[42, 1, 0]]", "042 without its leading zero"),
        (NAMED, "red red green green white", "or a guess that is too long"),
        (NAMED, "red bl green green = +", "could mean blue or black"),
        (EXACT, "1122 1 black 1 white", "write the number of pegs in the right place"),
        (PLACES, "1122 GY-", "like GY--"),
        (PLACES, "1234 GGGY", "No guess can get GGGY"),
    ],
)
def test_what_is_doubtful_is_refused(board, text, cause):
    with pytest.raises(MastermindError, match=cause):
        rows_on(board, text)


@pytest.mark.parametrize(
    ("board", "text", "row"),
    [
        (EXACT, "1122 2 correct", ((0, 0, 1, 1), 2)),
        (EXACT, "1122 ++", ((0, 0, 1, 1), 2)),
        (EXACT, "1122=", ((0, 0, 1, 1), 0)),
        (EXACT, "11??=?", ((0, 0, OPEN, OPEN), None)),
        (PLACES, "1122 🟩⬜🟨⬛", ((0, 0, 1, 1), "G-Y-")),
        (PLACES, "1122 - - y g", ((0, 0, 1, 1), "--YG")),
        (PLACES, "1122: green, grey, grey, yellow", ((0, 0, 1, 1), "G--Y")),
        (PLACES, "1122 g__y", ((0, 0, 1, 1), "G--Y")),
        (NAMED, "Red GREEN blu bla 1 black 1 white", ((0, 1, 2, 4), (1, 1))),
        (NAMED, "['red', 'red', 'white', 'white'] -> (1, 0)", ((0, 0, 5, 5), (1, 0))),
        (NAMED, "RGYW BW", ((0, 1, 3, 5), (1, 1))),
        (Board(2, symbols="?!"), "?!=1,0", ((0, 1), (1, 0))),
    ],
)
def test_a_row_on_another_board(board, text, row):
    assert parse_row(board, text) == row


@pytest.mark.parametrize(
    "text",
    [
        "A) [1][1][2][2] 1,0\nB) [1][3][4][4] 0,1",
        "* 1122 1,0\n* 1344 0,1",
        "1st guess: 1122, Result: 1 bull\n2nd guess: 1344, Result: 1 cow",
        'rows = [("1122", (1, 0)), ("1344", (0, 1))]',
        '["1122 +", "1344 -"]',
        '[["guess", "white", "black"], ["1122", 0, 1], ["1344", 1, 0]]',
        '{"code": 1122, "bulls": 1, "cows": 0}\n{"code": 1344, "bulls": 0, "cows": 1}',
        '{"1122": [1, 0], "1344": {"white": 1, "black": 0}}',
        "| Guess | Correct | Misplaced |\n|-|-|-|\n| 1122 | 1 | 0 |\n| 1344 | 0 | 1 |",
    ],
)
def test_other_layouts(text):
    assert rows_on(CLASSIC, text) == [((0, 0, 1, 1), (1, 0)), ((0, 2, 3, 3), (0, 1))]


def test_in_the_assistant_a_guess_goes_before_key_pegs_and_joined_counts():
    assert parse_entry(Board(symbols="RGBYWO"), "BBWW").guess == (2, 2, 4, 4)
    assert parse_entry(Board(symbols="RGBYWO"), "=BBWW").answer == (2, 2)
    assert parse_entry(Board(2, 10), "10").guess == (0, 9)
    with pytest.raises(MastermindError, match="the answer =GGYY or the guess GGYY"):
        parse_entry(Board(symbols="RGBYWO", answers="places"), "GGYY")


BOARDS = [CLASSIC, NAMED, Board(3, 10), Board(5, symbols="ABCDEFG_"), Board(2, 4)]
ANSWERS = [
    lambda b, w: f"{b}{w}",
    lambda b, w: f"+{b} -{w}",
    lambda b, w: f"{b}S{w}B",
    lambda b, w: f"{b} strikes and {w} balls",
    lambda b, w: f"cows {w} bulls {b}",
    lambda b, w: "B" * b + "W" * w or "none",
    lambda b, w: "○" * w + "●" * b or "0",
    lambda b, w: " ".join(["Fermi"] * b + ["Pico"] * w) or "Bagels",
    lambda b, w: f"{b + w} right, {b} of them in place",
    lambda b, w: f"{w} misplaced, {b} well placed",
]
LAYOUTS = [
    ("", "{guess}: {answer}"),
    ("", "{n}: {guess} = {answer}"),
    ("", "{n}\t{guess}\t{answer}"),
    ("", "Attempt {n} {guess} → {answer}"),
    ("", "Próba {n}: [{pegs}] {answer}"),
    ("", "- ({pegs}) => {answer}"),
    ("", "Guess {n} - {guess}\nFeedback: {answer}"),
    ("", "| {n} | {guess} | {answer} |"),
    ("| # | Guess | Clue |\n|--:|:-:|---|\n", "| {n} | `{guess}` | {answer} |"),
]
PIECES = [*"0123 ,;:=+-?|[](){}\n'\"●BW", "not ", "but ", "right ", "both ", "wrong ", ""]


def random_rows(rng):
    board = rng.choice(BOARDS).replace(answers=rng.choice(WAYS))
    secret = board.random_code(rng)
    return board, [true_row(board, secret, board.random_code(rng)) for _row in range(3)]


def random_text(board, rows, rng):
    if rng.random() < 0.25:
        guess = rng.choice([board.format, lambda code: [*map(board.name, code)]])
        item = rng.choice([lambda g, a: (g, a), lambda g, a: {"guess": g, "answer": a}])
        items = [item(guess(g), tuple(a) if isinstance(a, tuple) else a) for g, a in rows]
        return rng.choice([repr, json.dumps, lambda v: json.dumps({"rows": v}, indent=1)])(items)
    forms = [lambda answer: shown_answer(board, answer).typed]
    if board.answers.name != "places":
        forms.append(lambda answer: shown_answer(board, answer).words)
    if isinstance(board.win, tuple):
        forms += [lambda answer, form=form: form(*answer) for form in ANSWERS]
    (text, layout), form = rng.choice(LAYOUTS), rng.choice(forms)
    for n, (guess, answer) in enumerate(rows, 1):
        pegs = ", ".join(map(board.name, guess))
        text += layout.format(n=n, guess=board.format(guess), pegs=pegs, answer=form(answer)) + "\n"
    return text


@pytest.mark.parametrize("language", ["en", pytest.param("pl", marks=pytest.mark.slow)])
def test_random_rows_in_every_form_are_read_back(language):
    rng = Random(language)
    set_language(language)
    try:
        for _case in range(700):
            board, rows = random_rows(rng)
            text = random_text(board, rows, rng)
            assert rows_on(board, text) == rows, text
    finally:
        set_language("en")


@pytest.mark.slow
def test_one_slip_changes_at_most_one_row_and_loses_none_in_silence():
    rng, compared = Random(1), 0
    for _case in range(2000):
        board, rows = random_rows(rng)
        if len(set(rows)) < 3:  # A row that is written again in another way counts once.
            continue
        text = random_text(board, rows, rng)
        place = rng.randrange(len(text))
        slipped = text[:place] + rng.choice(PIECES) + text[place + rng.randrange(2) :]
        try:
            read = rows_on(board, slipped)
        except MastermindError as error:
            assert str(error).isprintable() and str(error).endswith(".")
            continue
        assert len(read) == 3 and sum(map(tuple.__ne__, read, rows)) <= 1, slipped
        compared += 1
    assert compared > 200
