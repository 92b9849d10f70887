"""Whole texts of the kinds that people post and programs print, read with no options."""

from random import Random

import pytest
from support import true_row

from mastermind import Board, LimitError, MastermindError
from mastermind.reading.boards import Given
from mastermind.reading.lines import MAX_CHARACTERS, MAX_LINES
from mastermind.reading.row_text import read_text


def understood(text):
    """The rows of a text, as in "1122=1,0 1344=?", where the second answer is asked for."""
    reading = read_text(Given(), text)
    guesses = (reading.board.format(row.guess).replace(" ", "-") for row in reading.found)
    answers = (
        "?"
        if row.doubt
        else row.answer
        if isinstance(row.answer, str)
        else "{},{}".format(*row.answer)
        for row in reading.found
    )
    return " ".join(map("=".join, zip(guesses, answers, strict=True)))


TEXTS = {
    "a post with a date, a link and a count of views": (
        "Posted 2026-03-14 18:30:05, 1520 views\nhttps://example.org/riddles/4471\n"
        "My aunt's suitcase has a 3-digit lock (000-999).\n"
        "147 - one digit is right but in the wrong place\n"
        "189 - one digit is right and in the right place\n"
        "964 - two digits are correct but both are in the wrong place\n"
        "523 - all digits are wrong\nAny ideas?",
        "147=0,1 189=1,0 964=0,2 523=0,0",
    ),
    "Markdown with headings and emphasis": (
        "# The vault\n\n## Clues\n\n1. **291**: *one number is correct and well placed*\n"
        "2. **245**: *one number is correct but wrongly placed*\n"
        "3. `578`: nothing is correct\n\n> Good luck!",
        "291=1,0 245=0,1 578=0,0",
    ),
    "an HTML list": (
        "<ul>\n<li><b>1122</b> &ndash; 1 black, 0 white</li>\n"
        "<li><b>1344</b> &ndash; 0 black, 1 white</li>\n</ul>",
        "1122=1,0 1344=0,1",
    ),
    "a wrapped sentence": (
        "548: one number is correct\nand well placed\n157: two numbers are correct\n"
        "but wrongly placed",
        "548=1,0 157=0,2",
    ),
    "a dialogue of Bulls and Cows": (
        "Welcome to Bulls and Cows!\nI have thought of a number with 4 digits.\n"
        "Enter your guess: 1234\nBulls: 0, Cows: 2\nEnter your guess: 5678\nBulls: 1, Cows: 1\n"
        "Enter your guess: 2679\nBulls: 1, Cows: 2\nEnter your guess:",
        "1234=0,2 5678=1,1 2679=1,2",
    ),
    "a count on each line": (
        "Turn 1/10\n> 1 1 2 2\nBlack pegs: 1\nWhite pegs: 0\n\n"
        "Turn 2/10\n> 1 3 4 4\nBlack pegs: 0\nWhite pegs: 1\n",
        "1122=1,0 1344=0,1",
    ),
    "a guess that the program did not take": (
        "Your guess: 1123\nInvalid guess, digits must differ\nYour guess: 1243\n1 bull 1 cow\n"
        "Your guess: 5643\n0 bulls 2 cows",
        "1243=1,1 5643=0,2",
    ),
    "a log that shows the secret": (
        "Secret code: 3632\nGuess 1: 1122 -> 1 black, 0 white\nGuess 2: 1344 -> 0 black, 1 white\n",
        "1122=1,0 1344=0,1",
    ),
    "a solver's log": (
        "1296 possibilities\nguess 1122 score (1, 0)\n256 possibilities\n"
        "guess 1344 score (0, 1)\n44 possibilities",
        "1122=1,0 1344=0,1",
    ),
    "a win in words": (
        "Guess #1: 123\nPico\nGuess #2: 456\nBagels\nGuess #3: 701\nYou got it!",
        "123=0,1 456=0,0 701=3,0",
    ),
    "guesses left beside each answer": (
        "RGBY\n2 black, 1 white. 9 guesses left.\nRGYO\n3 black, 0 white. 8 guesses left.",
        "RGBY=2,1 RGYO=3,0",
    ),
    "key pegs under letters": (
        "Guess: AABB\nResult: BW\nGuess: ACCD\nResult: BBWW",
        "AABB=1,1 ACCD=2,2",
    ),
    "a drawn table": (
        "┌───┬───────┬───────┬──────┐\n│ # │ Guess │ Bulls │ Cows │\n├───┼───────┼───────┼──────┤\n"
        "│ 1 │ 9305  │ 1     │ 0    │\n│ 2 │ 1247  │ 0     │ 3    │\n└───┴───────┴───────┴──────┘",
        "9305=1,0 1247=0,3",
    ),
    "a table with totals": (
        "Guess\tWhite\tBlack\n1122\t0\t1\n1344\t1\t0\nTotal\t1\t1",
        "1122=1,0 1344=0,1",
    ),
    "coloured circles": (
        "🔴🔴🔵🔵 ⚫⚪\n🟢🟡🔴🟣 ⚪",
        "red-red-blue-blue=1,1 green-yellow-red-purple=0,1",
    ),
    "Polish colours": (
        "Próba 1: czerwony, zielony, żółty, żółty – 1 czarny, 2 białe\n"
        "Próba 2: niebieski, zielony, biały, żółty – 0 czarnych, 1 biały",
        "czerwony-zielony-żółty-żółty=1,2 niebieski-zielony-biały-żółty=0,1",
    ),
    "a Polish riddle": (
        "Jaki jest kod do kłódki?\n6 8 2 – jedna cyfra jest poprawna i na swoim miejscu\n"
        "7 3 8 – nic nie jest poprawne\n2 0 6 – dwie cyfry poprawne, ale w złych miejscach",
        "682=1,0 738=0,0 206=0,2",
    ),
    "Chinese counts": (
        "第1次猜测：1234 结果：1A2B\n第2次猜测：5678 结果：0A1B",
        "1234=1,2 5678=0,1",
    ),
    "pegs with the other meanings": (
        "A white peg means a colour in the right place.\n"
        "A black peg means a colour in the wrong place.\n1122: 1 white\n1344: 2 black",
        "1122=1,0 1344=0,2",
    ),
    "rows from the last up": ("3632 4,0\n1344 0,1\n1122 1,0", "3632=4,0 1344=0,1 1122=1,0"),
    "German": (
        "Knackst du den Code?\n682: Eine Zahl stimmt und steht richtig\n738: Nichts stimmt",
        "682=? 738=?",
    ),
    "Russian, with each answer below": (
        "Ход 1: 1234\nодин бык, две коровы\nХод 2: 5678\nодна корова",
        "1234=? 5678=?",
    ),
    "one answer in words of its own": (
        "1122 1,0\n1344 warmer than before\n3526 1,2",
        "1122=1,0 1344=? 3526=1,2",
    ),
    "a hedged answer": ("1122: at least one in place\n1344: 1 white", "1122=? 1344=0,1"),
    "a blank to fill in": ("6856: un bien placé\nAnswer: ____", "6856=?"),
    "a line under a row": ("eins daneben, eins genau: 4, 2, 3, 7, 4\n-----", "42374=?"),
    "a year above letters": ("Mastermind 2026\nI tried DCED -> 2A1B", "DCED=2,1"),
    "five spaced pegs": ("8 7 1 5 6\nFeedback: 1A1B", "87156=1,1"),
    "numbers with #": ("#1 1 0 4 = 0,1\n#2 3 3 8 = 0,0", "104=0,1 338=0,0"),
    "counts first": ("1 white: 6353\n2 white: 6524\n1 white: 5615", "6353=0,1 6524=0,2 5615=0,1"),
    "letters like headings": ("E, E, B, A | (1, 2)\nE, D, D, C | (0, 2)", "EEBA=1,2 EDDC=0,2"),
    "headings in German": ("Tipp;Weiß;Schwarz\n1122;0;1\n1344;1;0", "1122=? 1344=?"),
    "other headings": ("Guess Digits Places\n1234 2 0\n1356 2 1", "1234=? 1356=?"),
    "a legend": (
        "Legend: - means correct position, + means wrong position\n1122 -\n3526 -++",
        "1122=1,0 3526=1,2",
    ),
    "a red for a white": (
        "In our set white = right place, red = wrong place.\n1122: 1 white\n1344: 1 red",
        "1122=1,0 1344=0,1",
    ),
    "a word that looks like a code": (
        "Number: 1234\nYou did get 2 digit(s) correct!\nNumber: 1256\nYou did get 1 correct!",
        "1234=? 1256=?",
    ),
    "French colours": (
        "rouge bleu vert jaune : 1 bien placé\nrouge rouge noir blanc : 2 mal placés",
        "rouge-bleu-vert-jaune=? rouge-rouge-noir-blanc=?",
    ),
    "a process number": ("INFO pid=4412 guess=1122 exact=1 partial=0", "1122=1,0"),
    "a list under any name": (
        '{"colors": 8, "history": [{"guess": [1, 1, 2, 2], "white": 0, "black": 1}]}',
        "1122=1,0",
    ),
    "a row not yet answered": ("Guess 1: 1122 -> 1,0\nGuess 2: 1344", "1122=1,0 1344=?"),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_the_rows_of_a_text(kind):
    text, rows = TEXTS[kind]
    assert understood(text) == understood(text.replace("\n", "\r\n")) == rows


@pytest.mark.parametrize(
    ("text", "pegs", "colors", "repeats", "how"),
    [
        ("1122 1,0", 4, 6, True, "usual"),
        ("1172 1,0", 4, 10, True, "assumed"),
        ("123 1,0", 3, 10, True, "assumed"),
        ("red red blue blue 1,0", 4, 6, True, "assumed"),
        ("ABCH 1,0", 4, 8, True, "assumed"),
        ("There are 8 colours.\n1122 1,0", 4, 8, True, "stated"),
        ("The digits are 1-9, with no repeats.\n123 1,0", 3, 9, False, "stated"),
        ("Possible colours: red, blue, green\nred blue blue red = 1,0", 4, 3, True, "stated"),
    ],
)
def test_the_board_is_the_stated_one_the_usual_one_or_a_generous_one(
    text, pegs, colors, repeats, how
):
    reading = read_text(Given(), text)
    assert (*reading.board[:3], reading.colors) == (pegs, colors, repeats, how)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Game 1\n1122 1,0\n1344 0,1\nGame 2\n3456 1,1", "Line 5: Another game starts here"),
        ("1. 1122 1,0\n2. 1344 0,1\n\n1. 3456 1,1", "Line 4: Another game starts here"),
        ("1122 1,0\n3632 4,0\n1122 0,0", "Line 3: Another game starts here"),
        ("1122 1,0\nPlay again? y\n3456 1,1", "Line 3: Another game starts here"),
        ("Partie 1\n1122 +\n1344 -\nPartie 2\n1234 --", "Line 5: Another game starts here"),
        ("1122 1 black\nWe started over\n1234 2 white", "Line 3: Another game starts here"),
        ("Ann: 1234\nTom: 1 bull\nTom: 5678\nAnn: 2 cows", "Line 3: Another game starts here"),
        ("My game\n1122 1,0\n134 0,1\n3526 1,2", "Line 3: Too short"),
        ("My game\n1122 1,0\n13O4 0,1\n3526 1,2", 'Line 3: "O" is not a colour'),
        ("1122\n1 black\n2 black, 1 white", "Line [13]: "),
        ("PLANET ⬛⬛🟨⬛🟩⬛\nSTRONG ⬛🟩⬛⬛⬛⬛", 'Line 1: "PLANET" looks like a word game'),
        ("My Jotto\nplant 2\nhouse 1", "Line 2: .* choose --answers common"),
        ("Can you crack the code?\nIt has three digits.", "There is no row in this text"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(MastermindError, match=cause):
        _rows = read_text(Given(), text).rows


def test_colours_in_another_language_are_not_filled_up_with_their_own_translations():
    board = read_text(Given(), "rot blau grün gelb = 1,1\nrot rot blau blau = 1,0").board
    assert board.names[4:] == ("otherA", "otherB")


def test_the_limits_of_a_text():
    assert understood("A remark.\n" * (MAX_LINES - 1) + "\n" * 9 + "1122 1,0") == "1122=1,0"
    for filler in "A remark.\n" * MAX_LINES, "x" * MAX_CHARACTERS + "\n":
        with pytest.raises(LimitError, match="keep just the part with the rows"):
            read_text(Given(), filler + "1122 1,0")


TITLES = [
    *("", "Can you crack the code?", "## Puzzle of the week", "🔐 OPEN THE SAFE 🔐", "Zagadka 7"),
    *("Sunday, 12.04.2026", "Help! I have 3 tries left", "Mastermind 2026", "=== My game ==="),
    *("Trouvez le code", "See https://example.org/p/1234", "Only 1 in 100 can solve this"),
]
ENDINGS = ["", "What is the code?", "Thanks!", "-----", "Answer: ____", "2 guesses left", "😀"]
LABELS = [
    *("", "- ", "* ", "• ", "> ", "👉 ", "{n}. ", "{n}) ", "#{n} ", "[{n}] ", "{letter}) "),
    *("Clue {n}: ", "Guess #{n} - ", "Próba {n}: ", "Round {n}/10: ", "I tried ", "Essai {n} : "),
]
GUESSES = ["{}", "**{}**", "`{}`", "[{}]", "({})", '"{}"', "<b>{}</b>", "_{}_"]
GAPS = [" ", ": ", " = ", " -> ", " → ", " – ", "\t", " | ", " 👉 ", "\n", "\n  Feedback: "]
ANSWERS = [
    *("{b},{w}", "({b}, {w})", "{b}A{w}B", "{b} black, {w} white", "{w} white and {b} black"),
    *("Bulls: {b} Cows: {w}", "*{b} well placed, {w} misplaced*", "{b} czarne, {w} białe ✅"),
    *("{b} bien placés, {w} mal placés", "{w}볼 {b}스트라이크", "{w} daneben, {b} genau"),
]
BOARDS = [Board(), Board(3, 10), Board(4, 10), Board(5, 8), Board(symbols="ABCDEF")]


def wrapped(board, rows, rng):
    label, markup, gap, answer = map(rng.choice, (LABELS, GUESSES, GAPS, ANSWERS))
    between_pegs = rng.choice(["", "", " ", ", ", "-"])
    gap = ": " if gap == between_pegs else gap  # Else a count could be one more peg.
    is_answer_first = "\n" not in gap and rng.random() < 0.15
    lines = [rng.choice(TITLES)]
    for n, (guess, (b, w)) in enumerate(rows, 1):
        parts = [markup.format(between_pegs.join(board.format(guess))), answer.format(b=b, w=w)]
        row = gap.join(reversed(parts) if is_answer_first else parts)
        lines.append(label.format(n=n, letter="abcde"[n - 1]) + row)
    return rng.choice(["\n", "\n\n"]).join([*lines, rng.choice(ENDINGS)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_wrapped_rows_give_the_same_rows_or_a_question(seed):
    rng, answered, refused = Random(seed), 0, 0
    for _case in range(500):
        board = rng.choice(BOARDS)
        secret = board.random_code(rng)
        rows = [
            true_row(board, secret, board.random_code(rng)) for _row in range(rng.randint(1, 5))
        ]
        text = wrapped(board, rows, rng)
        try:
            found = understood(text).split()
        except MastermindError:
            refused += 1
            continue
        if "1 in 100" in text and board.pegs == 3:  # That could be a guess.
            assert found.pop(0) == "100=?", text
        for row, (guess, (b, w)) in zip(found, rows, strict=True):
            assert row in (f"{board.format(guess)}={b},{w}", f"{board.format(guess)}=?"), text
        answered += "?" not in "".join(found)
    assert answered > 300 and refused < 3
