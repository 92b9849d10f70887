"""A game judged row by row, against perfect play."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind import Answer, Board, Code, Game, Row, score
from mastermind.app.coach import View
from mastermind.logic.contradictions import first_contradiction
from mastermind.solver.advice import Advice, advise_with, expected_guesses_with


class RowReview(NamedTuple):
    guess: Code
    answer: Answer
    remaining: int
    """The codes that were left after this row."""
    best: Code | None
    """The solver's guess for this row; None once no code fitted."""
    loss: float | None
    """The expected guesses that this guess lost against the best; None where not proven."""
    luck: float | None
    """The expected guesses that this answer saved against the average one."""
    ruled_out_by: int | None
    """The index of an earlier row after which this guess could not win."""
    true_answer: Answer | None


class Review(NamedTuple):
    """In a won game, rows played = `par` + all the losses - all the luck."""

    board: Board
    rows: tuple[RowReview, ...]
    par: float | None
    """The guesses that perfect play needs on average."""
    provable_at: int | None
    """The index of the first row after which no code fitted all the answers."""


def review_rows(board: Board, rows: Sequence[Row]) -> Review:
    """Review a game played elsewhere. Its secret is known if its last row wins."""
    return _review(View(board, tuple(rows)), rows[-1].guess if rows and rows[-1].wins else None)


def review_game(game: Game) -> Review:
    return _review(View.of(game), game.secret if game.outcome else None)


def _review(view: View, secret: Code | None) -> Review:
    board, rows = view.board, view.rows
    advice = [advise_with(*view.upto(0))]
    for count, row in enumerate(rows, 1):
        last = advice[-1]
        if last.remaining > 1 or view.doubt.lies:
            advice.append(advise_with(*view.upto(count)))
        else:
            advice.append(last if last.guess and row.fits(last.guess) else Advice(None, 0))
    reviews = []
    for index, (guess, answer) in enumerate(rows):
        before, after = advice[index : index + 2]
        expected = loss = luck = None
        if before.expected_guesses is not None and guess == before.guess:
            expected = before.expected_guesses
        elif before.remaining == 1:
            expected = 2
        elif before.optimal and not view.doubt.lies:
            expected = expected_guesses_with(board, rows[:index], guess)
        if expected is not None and before.expected_guesses is not None:
            loss = expected - before.expected_guesses
            still_needed = 0 if answer == board.win and after.remaining else after.expected_guesses
            luck = None if still_needed is None else expected - 1 - still_needed
        ruled_out_by = view.upto(index).ruled_out_by(guess)
        truth = score(secret, guess) if secret else None
        reviews.append(
            RowReview(guess, answer, after.remaining, before.guess, loss, luck, ruled_out_by, truth)
        )
    par = advice[0].expected_guesses
    return Review(board, tuple(reviews), par, first_contradiction(board, rows))
