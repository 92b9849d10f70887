"""Good guesses on boards where the guesses are too many to weigh them all."""

from collections.abc import Iterator, Sequence
from random import Random

from mastermind.codes import Board, Code, Row
from mastermind.fitting import is_allowed
from mastermind.solver.kernels import kernel
from mastermind.solver.position import Position, is_listed, pack
from mastermind.solver.strategies.metrics import GUESSES_LEFT, Metric, metric_for
from mastermind.solver.strategies.optimal import ranked_openings

SAMPLE = 5000
_OPENING_SAMPLE = 30_000
_STARTS = 2000
_MOST_CLIMBS = 80
_STEPS = 12
_PLAIN_PAIRS, _LISTED_PAIRS = 500_000, 6 * 10**7
_PLAIN_SAMPLE = 400


def best_opening(board: Board, rng: Random) -> Code:
    """Return the kind of first guess that splits a random sample of the codes best."""
    sample = pack(board.random_code(rng) for _draw in range(_OPENING_SAMPLE))
    return ranked_openings(Position(board, b"", sample))[0]


def best_for_sample(
    board: Board, rows: Sequence[Row], sample: list[Code], is_whole: bool, rng: Random
) -> Code:
    """Find a good guess after `rows` for `sample`, by hill climbing from several starts.

    `is_whole` says that the sample holds every code that fits.
    """
    if is_listed(board):
        return _best_of_some(board, rows, sample, rng)
    position = Position(board, b"", pack(sample))
    # Being in a mere sample does not make a guess any likelier to win.
    metric = GUESSES_LEFT if is_whole else GUESSES_LEFT._replace(fit_bonus=0)
    fitting = rng.sample(sample, min(len(sample), _STARTS))
    best = kernel.best_guess(position, metric, sorted(fitting))
    if is_perfect(position, best):
        return best
    guesses = board.guesses
    climbs = min(_MOST_CLIMBS, 2 * SAMPLE // len(sample) + 1)
    others = (rng.choice(fitting) if n % 2 else guesses.random_code(rng) for n in range(climbs - 1))
    summits = [_climb(position, metric, start) for start in (best, *others)]
    return kernel.best_guess(position, metric, summits)


def listed_pairs(board: Board) -> int:
    """Return how many pairs of a listed guess and a code can be scored while a player waits."""
    return _LISTED_PAIRS if board.answers.is_built_in else _PLAIN_PAIRS


def _best_of_some(board: Board, rows: Sequence[Row], sample: list[Code], rng: Random) -> Code:
    """A listed guess has no neighbours to climb to, so the guesses are drawn."""
    few = rng.sample(
        sample, min(len(sample), SAMPLE // 2 if board.answers.is_built_in else _PLAIN_SAMPLE)
    )
    count = min(listed_pairs(board) // len(few) // 10, SAMPLE)
    others = [board.guesses.random_code(rng) for _draw in range(count)]
    allowed = [guess for guess in (*few, *others) if is_allowed(board, rows, guess)]
    return kernel.best_guess(Position(board, b"", pack(few)), metric_for(board), allowed or few)


def is_perfect(position: Position, guess: Code) -> bool:
    """Return whether `guess` may win, and else leaves one code. No guess can do better."""
    sizes = kernel.part_sizes(position, guess)
    return len(sizes) == sum(sizes) == position.size - 1


def _climb(position: Position, metric: Metric, guess: Code) -> Code:
    for _step in range(_STEPS):
        nearby = [guess, *_neighbours(position.board.guesses, guess)]
        better = kernel.best_guess(position, metric, nearby)
        if better == guess:
            break
        guess = better
    return guess


def _neighbours(board: Board, code: Code) -> Iterator[Code]:
    """The codes with one peg changed, or two exchanged."""
    for place, own in enumerate(code):
        for color in range(board.colors):
            if color != own and (board.repeats or color not in code):
                yield (*code[:place], color, *code[place + 1 :])
        for other in range(place):
            pegs = list(code)
            pegs[place], pegs[other] = pegs[other], own
            yield tuple(pegs)
