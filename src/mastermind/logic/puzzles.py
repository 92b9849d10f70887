"""Making puzzles: rows that leave one code, or that hold one lie."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from mastermind.answering import PLACES
from mastermind.codes import Board, Code, Row
from mastermind.errors import IllegalError, LimitError, check_type, quoted, whole_number
from mastermind.i18n import _, listed
from mastermind.logic import phrases
from mastermind.logic.claims import Clue, Known
from mastermind.logic.code_sets import MOST_CODES, CodeSets
from mastermind.logic.deducing import HARDEST, Proof, clues_of, deduce, shortened
from mastermind.logic.reasons import Step, in_words, reasons_from
from mastermind.logic.techniques import LEVELS, easiest
from mastermind.stopping import checkpoint

Kind = Literal["code", "lie"]
KINDS: tuple[Kind, ...] = ("code", "lie")
USUAL_LEVEL = 2
_MOST_PUZZLES = 200
_DRAWS = 60  # Guesses that are tried for one row, and lies for one puzzle.


class Puzzle(NamedTuple):
    """Rows that leave exactly one code, perhaps once a false row has been found."""

    board: Board
    rows: tuple[Row, ...]
    solution: Code
    false_row: int | None
    """The index of the row whose answer is false, if one is."""
    level: int

    @property
    def kind(self) -> Kind:
        """The kind of puzzle: "lie" if one of its rows is false, and else "code"."""
        return "code" if self.false_row is None else "lie"

    def steps(self) -> tuple[Step, ...]:
        """Return the worked solution. In a puzzle with a lie, the false row is found first."""
        steps, suspects = list[Step](), set(range(len(self.rows)))
        for proof in _lie_proofs(self):
            rows, suspects = sorted(proof.rows), suspects & proof.rows
            part = list(in_words(self.board, proof).steps)
            opening = (
                _("Suppose that {} are true.") if len(rows) > 1 else _("Suppose that {} is true.")
            )
            part[0] = part[0]._replace(text=f"{opening.format(phrases.rows(rows))} {part[0].text}")
            numbers = listed([str(row + 1) for row in sorted(suspects)], _("{} or {}"))
            closing = _("The false row is row {}.").format(numbers)
            steps += [*part[:-1], part[-1]._replace(text=f"{part[-1].text} {closing}")]
        first, *rest = reasons_from(self.board, _true_clues(self)).steps
        if steps:
            first = first._replace(
                text=_("Now start afresh with the other rows.") + " " + first.text
            )
        return (*steps, first, *rest)


def make_puzzle(
    board: Board, kind: Kind = "code", level: int = USUAL_LEVEL, rng: Random | None = None
) -> Puzzle:
    """Make a puzzle that needs a technique of `level`, and none above it.

    Raises `LimitError` for a board of over two million codes, or one too small to give that level.
    """
    check_request(board, kind, level)
    rng = rng or Random()
    if kind == "lie":
        # A lie is added to a puzzle of the other kind, which the same seed would give away.
        rng = Random(f"lie {level} {rng.getrandbits(64)}")
    for _attempt in range(_attempts(board)):
        checkpoint()
        secret = board.random_code(rng)
        rows = _without_spare_rows(board, _rows_leaving_one_code(board, secret, level, rng), level)
        if len(rows) >= _fewest_rows(board) and _level_of(board, rows, level) == level:
            puzzle = Puzzle(board, tuple(rows), secret, None, level)
            if kind == "code":
                return puzzle
            if with_a_lie := _with_a_lie(puzzle, rng):
                return with_a_lie
    message = _("No such puzzle of level {} was found on this board: try another level or board.")
    raise LimitError(message.format(level))


def make_puzzles(board: Board, kind: Kind, level: int, count: int, rng: Random) -> list[Puzzle]:
    """Make `count` different puzzles, or raise `LimitError` if the board has too few."""
    check_count(count)
    puzzles: dict[Puzzle, None] = {}
    for _draw in range(3 * count + 20):
        puzzles[make_puzzle(board, kind, level, rng_for_one(rng))] = None
        if len(puzzles) == count:
            return list(puzzles)
    raise LimitError(_("This board does not have {} such puzzles.").format(count))


def usual_level(board: Board) -> int:
    """Return the level of a puzzle on `board` when none is asked for.

    Marks for each place say so much that they leave little for the techniques above level 1.
    """
    return 1 if board.answers == PLACES else USUAL_LEVEL


def rng_for_one(rng: Random) -> Random:
    """Derive a generator for one puzzle from that of a series.

    A search that is given up then changes none of the later puzzles.
    """
    # A float as the seed would be hashed to the machine's word. This is its hash on 64 bits.
    return Random(int(rng.random() * 2**61))


def check_count(count: int) -> None:
    """Raise `LimitError` unless `count` puzzles may be asked for at once."""
    if not 1 <= count <= _MOST_PUZZLES:
        raise LimitError(_("The count of puzzles is 1 to {}, not {}.").format(_MOST_PUZZLES, count))


def check_request(board: Board, kind: str, level: int) -> None:
    """Raise an error for an unknown kind or level, or a board that is too large for puzzles."""
    check_type(board, Board, _("a Board"))
    if kind not in KINDS:
        raise IllegalError(_("A puzzle's kind is code or lie, not {}.").format(quoted(str(kind))))
    if not 1 <= whole_number(level) <= HARDEST:
        raise IllegalError(_("A puzzle's level is 1 to 5, not {}.").format(level))
    if board.colors**board.pegs > MOST_CODES:
        message = _("This board is too large for puzzles: 6 pegs by 10 colours or 7 by 8 will do.")
        raise LimitError(message)


def _true_clues(puzzle: Puzzle) -> list[Clue]:
    return [c for c in clues_of(puzzle.board, puzzle.rows) if c.number != puzzle.false_row]


def _lie_proofs(puzzle: Puzzle) -> Iterator[Proof]:
    """Contradictions that have only the false row in common, and so single it out."""
    clues = clues_of(puzzle.board, puzzle.rows)
    suspects = {clue.number for clue in _true_clues(puzzle)} if puzzle.kind == "lie" else set()
    while suspects:
        cleared = min(suspects)
        proof = deduce(puzzle.board, [c for c in clues if c.number != cleared], puzzle.level)
        proof = shortened(puzzle.board, proof) if proof.is_contradiction else proof
        yield proof
        suspects &= proof.rows


def _attempts(board: Board) -> int:
    """Enough for the rarest level, and at most some seconds of work."""
    return max(40, min(600, 10**8 // board.colors**board.pegs))


def _fewest_rows(board: Board) -> int:
    """Puzzles of two rows are all much alike, but a small board may have no others."""
    return 3 if board.size >= 500 else 1


@lru_cache(maxsize=1)
def _sets(board: Board) -> tuple[CodeSets, int]:
    start = Known.at_first(board)
    sets = CodeSets(start)
    return sets, sets.agreeing(start.verdicts)


def _count(board: Board, rows: Sequence[Row]) -> int:
    sets, every = _sets(board)
    return sets.fitting(every, (Clue.of(board, 0, row) for row in rows)).bit_count()


def _guess_for(board: Board, secret: Code, rng: Random) -> Code:
    """On a large board, a guess that is drawn evenly would seldom share much with the secret."""
    others = [color for color in range(board.colors) if color not in secret]
    pools = [secret, others or secret, range(board.colors), [*secret, *secret, *others]]
    [pool] = rng.choices(pools, weights=(1, 2, 4, 4))
    guess = tuple(
        rng.sample(pool, board.pegs) if pool is secret else rng.choices(pool, k=board.pegs)
    )
    is_legal = board.guesses.repeats or len(set(guess)) == board.pegs
    return guess if is_legal else board.random_code(rng)


def _rows_leaving_one_code(board: Board, secret: Code, level: int, rng: Random) -> list[Row]:
    """Rows until one code is left. For the easy levels, each must give those techniques a step."""
    rows, known = list[Row](), Known.at_first(board)
    for _draw in range(_DRAWS * board.pegs):
        guess = _guess_for(board, secret, rng)
        more = [*rows, Row(guess, board.score(secret, guess))]
        if guess == secret or _count(board, more) == _count(board, rows):
            continue
        clues, before = clues_of(board, more), known
        while level < LEVELS["suppose"] and (move := easiest(known, clues, level)):
            known = known.learning(move.learned)
        if known != before or level >= LEVELS["totals"]:
            rows = more
            if _count(board, rows) == 1:
                return rows
    return []


def _without_spare_rows(board: Board, rows: list[Row], level: int) -> list[Row]:
    """Drop the rows that are not needed, first those that the level's techniques can spare."""
    passes = (True, False) if level < LEVELS["suppose"] else (False,)
    for keeps_level in passes:
        for row in rows.copy():
            others = [other for other in rows if other != row]
            if _count(board, others) == 1 and (not keeps_level or _level_of(board, others, level)):
                rows = others
    return rows


def _level_of(board: Board, rows: Sequence[Row], most: int) -> int | None:
    proof = deduce(board, clues_of(board, rows), most)
    if not proof.known.code or proof.level < most:
        return proof.level if proof.known.code else None
    return shortened(board, proof).level


def _with_a_lie(puzzle: Puzzle, rng: Random) -> Puzzle | None:
    board, rows, secret = puzzle[:3]
    for _draw in range(_DRAWS):
        guess, decoy = _guess_for(board, secret, rng), _guess_for(board, secret, rng)
        lie = Row(guess, board.score(decoy, guess))
        if board.fits(lie, secret) or guess in (secret, decoy, *dict(rows)):
            continue
        if any(_count(board, [lie, *rows[:n], *rows[n + 1 :]]) for n in range(len(rows))):
            continue
        place = rng.randrange(len(rows) + 1)
        lying = puzzle._replace(rows=(*rows[:place], lie, *rows[place:]), false_row=place)
        if all(proof.is_contradiction for proof in _lie_proofs(lying)):
            return lying
    return None
