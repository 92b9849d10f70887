"""Answers and rows as people type them. What could mean two things is refused with both."""

import re
import unicodedata

from mastermind import notation
from mastermind.codes import Answer, Board, Code, Row, fold
from mastermind.errors import LimitError, MastermindError, NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import check_answer, check_length, color_of, parse_code, peg_characters

MAX_ROWS_READ = 100

STRONG_SEPARATOR = re.compile(r"[=\-–—]{0,2}>|[=:→⇒⟶➔➜]")
_SEPARATORS = " \t,;|"
_TWO_NUMBERS = re.compile(r"([0-9]{1,3})(?:\s*[,;/|]\s*|\s+)([0-9]{1,3})")
_COUNT_OF = r"([0-9]{1,3})\s*([a-z]+)(?: pegs?)?"
_NAMED_COUNTS = re.compile(rf"{_COUNT_OF}(?:[\s,;]*(?:and\s+)?{_COUNT_OF})?")
BLACK_WORDS = ("black", "blacks", "bull", "bulls", "a", "czarny", "czarne", "czarnych")
WHITE_WORDS = ("white", "whites", "cow", "cows", "w", "c", "bialy", "biale", "bialych")


def check_row_count(count: int) -> None:
    if count > MAX_ROWS_READ:
        raise LimitError(_("There are at most {} rows.").format(MAX_ROWS_READ))


def ambiguous(text: str, one: str, other: str) -> NotationError:
    return NotationError(_("{} could mean {} or {}.").format(quoted(text), one, other))


def parse_answer(board: Board, text: str) -> Answer:
    """Read an answer: `+-` in any order, `1,1`, `1 1`, `1b1w`, `1A1B` or `1 black 1 white`.

    >>> parse_answer(Board(), "2 blacks, 1 white")
    Answer(blacks=2, whites=1)
    """
    check_length(text)
    answer = _read_answer(text.strip())
    check_answer(board, answer)
    return answer


def is_answer(board: Board, text: str) -> bool:
    try:
        parse_answer(board, text)
    except MastermindError:
        return False
    return True


def names_pegs(text: str) -> bool:
    """Whether `text` has a word for answer pegs in it, or for none."""
    words = re.findall(r"[a-z]{3,}", fold(text).replace("ł", "l"))
    return any(word in (*BLACK_WORDS, *WHITE_WORDS, "none", "nothing", "nic") for word in words)


def is_code(board: Board, text: str) -> bool:
    pegs = [color_of(board, peg) for peg in peg_characters(text.strip("\"'=[]() "))]
    return len(pegs) == board.pegs and None not in pegs


def resembles_code(board: Board, text: str) -> bool:
    """Whether `text` is a code but for one peg that is wrong, missing or spare."""
    pegs = peg_characters(text.strip("\"'=[]() "))
    right = sum(color_of(board, peg) is not None for peg in pegs)
    return right >= 2 and max(len(pegs), board.pegs) - min(right, board.pegs) <= 1


def _read_answer(text: str) -> Answer:
    plain = fold(text).replace("−", "-").replace("ł", "l").strip("()[]'\" ")
    if plain in ("0", "none"):
        return Answer(0, 0)
    if not plain.strip("+-–— "):
        answer = Answer(plain.count("+"), plain.count("-"))
        if long_dashes := plain.count("–") + plain.count("—"):
            # Editors turn both "-" and "--" into a long dash.
            readings = (answer._replace(whites=answer.whites + n * long_dashes) for n in (1, 2))
            raise ambiguous(text, *map(notation.answer_in_pegs, readings))
        return answer
    if match := _TWO_NUMBERS.fullmatch(plain):
        return Answer(int(match[1]), int(match[2]))
    if re.fullmatch("[1-9] ?b?", plain):  # The B of 1b1w is a black, and that of 1A1B a white.
        count = int(plain[0])
        raise ambiguous(
            text,
            notation.answer_in_pegs(Answer(count, 0)),
            notation.answer_in_pegs(Answer(0, count)),
        )
    if (match := _NAMED_COUNTS.fullmatch(plain)) and (named := _named(match)):
        return named
    message = _("{} is not an answer: write one like +- or 1,1 or 1 black 1 white.")
    raise NotationError(message.format(quoted(text)))


def _named(match: re.Match[str]) -> Answer | None:
    pairs = (match.group(1, 2), match.group(3, 4))
    counts = [(word, int(number)) for number, word in pairs if word]
    b_is_white = any(word == "a" for word, _count in counts)
    blacks = [n for word, n in counts if word in BLACK_WORDS or (word == "b" and not b_is_white)]
    whites = [n for word, n in counts if word in WHITE_WORDS or (word == "b" and b_is_white)]
    if len(blacks) > 1 or len(whites) > 1 or len(blacks) + len(whites) < len(counts):
        return None
    return Answer(sum(blacks), sum(whites))


def split_row(board: Board, text: str) -> tuple[str, str | None]:
    """The guess and the answer in `text`. The answer is None if not even a separator follows."""
    check_length(text)
    # Only separators are folded here, as a guess's symbols are quoted back in messages.
    text = "".join(_plain_separator(char) for char in text).lstrip(" \t")
    if match := STRONG_SEPARATOR.search(text):
        return text[: match.start()].strip(_SEPARATORS), text[match.end() :].strip(_SEPARATORS)
    # Spaces and commas may also stand between pegs, but then they stand evenly.
    words = list(re.finditer(f"[^{_SEPARATORS}]+", text))
    sizes = [len(peg_characters(word[0])) for word in words]
    count = board.pegs // sizes[0] if sizes and sizes[0] else 1
    if not words or sizes[:count] != [sizes[0]] * count or sizes[0] * count != board.pegs:
        count = 1
    end = words[count - 1].end() if words else 0
    guess, rest = text[:end], text[end:]
    if guess.endswith("-") and guess.strip("-"):
        answer = guess[len(guess.rstrip("-")) :] + rest
        readings = (f"{guess.rstrip('-')}={answer}", f"{guess[:-1]}={rest}")
        raise ambiguous(text, *map(quoted, readings))
    if dash := re.match(r" +[-−]+ +(?=[-−+])", rest):  # People also write "guess - answer".
        readings = (rest.strip(), rest[dash.end() :])
        raise ambiguous(text, *(quoted(f"{guess}={answer}") for answer in readings))
    guess = re.sub("[;|]", " ", guess)
    return guess, rest.strip(_SEPARATORS) if rest else None


def _plain_separator(char: str) -> str:
    plain = unicodedata.normalize("NFKC", char)
    return plain if plain in tuple(" ,;:=|>-") else char


def parse_row(board: Board, text: str, marks: str | None = None) -> Row:
    """Read `GUESS=ANSWER`. A space, tab, colon, comma, semicolon or arrow may stand for `=`.

    A guess alone gets `marks` as its answer, if they are given.

    >>> parse_row(Board(), "1 1 2 2 -> +-")
    Row(guess=(0, 0, 1, 1), answer=Answer(blacks=1, whites=1))
    """
    guess, answer = split_row(board, text if marks is None else text.strip())
    code = parse_code(board, guess)
    answer = marks if answer is None else answer
    if answer is None:
        raise unanswered(board.format(code))
    return Row(code, parse_answer(board, answer))


def parse_entry(board: Board, text: str) -> Row | Code | Answer:
    """Read a row, a guess alone or an answer alone, as they are typed to the assistant."""
    try:
        guess, answer = split_row(board, text.strip())
        entry = parse_code(board, guess) if answer is None else parse_row(board, text)
    except MastermindError:
        starts_like_a_guess = resembles_code(board, re.split(r"[\s,;:]", text.strip())[0])
        if is_answer(board, text) or not (starts_like_a_guess or STRONG_SEPARATOR.search(text)):
            return parse_answer(board, text)
        raise
    if is_answer(board, text):
        as_answer = _("the answer {}").format(notation.answer_in_pegs(parse_answer(board, text)))
        raise ambiguous(text, as_answer, _("the guess {}").format(guess))
    return entry


def unanswered(guess: str) -> NotationError:
    return ambiguous(
        guess, _("no match (write {}=0,0)").format(guess), _("a guess without its answer")
    )
