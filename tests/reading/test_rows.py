"""Rows as people type and save them."""

import pytest

from mastermind import Board, MastermindError
from mastermind.reading.row_file import read_rows
from mastermind.reading.typed import parse_answer, parse_row

CLASSIC, DIGITS = Board(), Board(4, 10)
ROWS = [((0, 0, 1, 1), (1, 2)), ((2, 3, 4, 5), (0, 0)), ((0, 2, 3, 3), (0, 1))]
CSV = "guess,black,white\n1122,1,2\n3456,0,0\n1344,0,1\n"


@pytest.mark.parametrize(
    "answer",
    [
        "+--",
        "-+-",
        "+ - -",
        "1,2",
        "1 2",
        "(1, 2)",
        "1b2w",
        "2W1B",
        "1A2B",
        "2b1a",
        "１Ａ２Ｂ",
        "1 black 2 white",
        "2 whites and 1 black",
        "1 bull, 2 cows",
        "+−−",
    ],
)
@pytest.mark.parametrize("separator", ["=", " = ", " ", "\t", ":", ",", "; ", "->", " → ", "=>"])
@pytest.mark.parametrize("guess", ["1122", " 1 1 2 2", "1,1,2,2", "1-1-2-2", "１１２２"])
def test_every_way_to_type_a_row(guess, separator, answer):
    assert parse_row(CLASSIC, guess + separator + answer) == ROWS[0]


@pytest.mark.parametrize("text", ["3456=", "3456 ", "3456,", "3456:0", "3456 none", "3456=0A0B"])
def test_no_match(text):
    assert parse_row(CLASSIC, text) == ROWS[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122=2b", "could mean 2 black 0 white or 0 black 2 white"),
        ("1122=2", "could mean 2 black 0 white or 0 black 2 white"),
        ("1122=+—", "could mean 1 black 1 white or 1 black 2 white"),
        ("1122--", 'could mean "1122=--" or'),
        ("1122-1,1", "Too long"),
        ("112,2", "Too short"),
        ("112,2,0", "Too short"),
        ("1122=1.1", "not an answer"),
        ("1122=1b1b", "not an answer"),
        ("1122=+++-", "No guess can get 3 black 1 white"),
        ("1122=3,2", "No guess can get"),
    ],
)
def test_a_doubtful_row_is_refused(text, cause):
    with pytest.raises(MastermindError, match=cause):
        parse_row(CLASSIC, text)


def test_one_named_count_leaves_the_other_zero():
    assert [parse_answer(CLASSIC, text) for text in ("2 black", "1w", "3A")] == [
        (2, 0),
        (0, 1),
        (3, 0),
    ]


@pytest.mark.parametrize(
    "data",
    [
        *(
            CSV.replace("\n", "\r\n").encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")
        ),
        ("Caf\xe9 game;;\r\r" + CSV.replace(",", ";").replace("\n", "\r")).encode("cp1252"),
        CSV.replace(",", "\t").replace("3456", "\n# a comment\n\t\t\n3456").encode(),
        CSV.replace(",", "   ").encode(),
        b'sep=;\nTurn;Whites;Blacks;Guess;Note\n1;2;1;1122;"a;\nb"\n2;0;0;3456\n3;1.0;0.0;1344.0;',
        b'Guess,Mark\n"1122",\'+--\n3456\n="1344",-\n',
        b"guess,answer\n1122,1,2\nguess,answer\n3456,0,0\n1344,0,1\n",
        b"guess,A,B\n1122,1,2\n3456,0,0\n1344,0,1\n",
        b"1122=+--\nguess,black,white,mark\n3456,0,0,\n1344,0,1,-\n",
        b'"1122","1","2"\n,,\n3456,0,0,,\n1344,0,1',
        b"1122 +--  # the opening\n3456\n1344 -\n",
        b"```csv\n########\n" + CSV.encode() + b"```\n",
        b'1. 1122 +--\n"3456","0,0"\nguess,mark\n1344,-\n',
        b"#,guess,black,white\n1,1122,1,2\n2,3456,0,0\n3,1344,0,1\n",
        b"Guess #,Guess,Black,White\n1,1122,1,2\n2,3456,0,0\n3,1344,0,1\n",
        b"1122=1,2\n3456=\n1344=0,1\n",
        b"1. 1122 +--\n2. 3456\n3. 1344 -\n",
    ],
)
def test_every_way_to_save_rows(data):
    assert read_rows(CLASSIC, data) == ROWS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"guess,black,white\n1122,1,\n", "Line 2: An empty cell could mean"),
        (b"guess,mark\n1122,#NAME?\n", "Line 2: .* is not an answer"),
        (b"guess,mark\n#REF!,+\n1344,-\n", 'Line 2: "#" is not a colour'),
        (b"1122,+\n####,-\n", 'Line 2: "#" is not a colour'),
        (
            b"guess,black,white\n1122,1,0\nguess,white,black\n1344,1,0\n",
            "Line 3: This header differs",
        ),
        (b"1122,1,0\n1344,,\n", "Line 2: .* could mean no match"),
        (b"1122 1 0\n1344 \n3344 0 1\n", "Line 2: .* could mean no match"),
        (b'guess,answer\n1122,"1,0"\n1344,\n', "Line 3: .* could mean no match"),
        (b"guess,answer,note\n1122,0,2\n", 'Line 2: "0,2" could mean'),
        (b"guess,black\n1122,1\n", "Line 1: A header needs"),
        (b"1122\t#NAME?\n", "Line 1: .* is not an answer"),
        (b"guess,black,white,mark\n1122,1,0,-\n", "Line 2: .* could mean"),
        (b"guess,black,white\n1122,1,0,1344,0,1\n", "Line 2: There are more cells"),
        (b'guess,mark,note\n1122,+,"open\n1344,-,\n', "Line 2: A quotation mark"),
        (b"1122=+\n\n1344\n", "Line 3: .* could mean no match"),
        (b"1127=+\nguess,mark\n1344,-\n", 'Line 1: "7" is not a colour'),
        (b"guess,mark\n1344,-\nTotal,1\n", 'Line 3: "T" is not a colour'),
        (b"PK\x03\x04\x00\x00\x00\x00\x00", "not a text file"),
        (b"1122=+\n" * 101, "Line 101: There are at most 100 rows"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line(data, cause):
    with pytest.raises(MastermindError, match=cause):
        read_rows(CLASSIC, data)


@pytest.mark.parametrize("data", [b"123=1,1\n", b"guess,mark\n0456,+\n123,+\n"])
def test_a_short_guess_that_no_spreadsheet_made_is_not_padded(data):
    with pytest.raises(MastermindError, match="could mean 0123 without its leading zero"):
        read_rows(DIGITS, data, warn=print)
