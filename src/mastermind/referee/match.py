"""The games of a match, and playing them."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from mastermind.codes import Board, Code
from mastermind.errors import IllegalError, LimitError, MastermindError, quoted
from mastermind.fitting import FittingCodes
from mastermind.game import DEFAULT_ROWS, Game, Outcome
from mastermind.i18n import _
from mastermind.notation import parse_code
from mastermind.referee import protocol
from mastermind.referee.players import guesser
from mastermind.referee.program import Program
from mastermind.referee.results import MOST_IN_DETAIL, LostGame, MoveError, Standing
from mastermind.rules import draw_rules
from mastermind.solver.machine import core_count
from mastermind.solver.par import par

_MOST_GAMES = 300_000
_FAILURES_IN_A_ROW = 10
_KNUTH_PAIRS = 2 * 10**9  # Its tree then takes a few seconds.
_guess_in = lru_cache(maxsize=4096)(parse_code)


class Match(NamedTuple):
    """The terms that are the same for every program."""

    board: Board
    games: int
    seed: int = 0
    rows: int = DEFAULT_ROWS
    rules: str = "honest"
    time_limit: float = 10
    """In seconds, for each move."""

    @property
    def par(self) -> float | None:
        """The guesses that perfect play needs on average over all secrets, if that is known."""
        return par(self.board) if self.rules == "honest" else None

    def check(self) -> None:
        """Raise `MastermindError` unless the match can be played."""
        if not 1 <= self.games <= _MOST_GAMES:
            message = _("A match has 1 to 300,000 games, not {}; --games sets their number.")
            raise LimitError(message.format(self.games))
        if not 0 < self.time_limit <= 86_400:
            raise IllegalError(_("The time limit is a number of seconds above 0, up to a day."))
        Game.start(self.board, self.rules, max_rows=self.rows)

    def each_game(self) -> Iterator[Game]:
        """Start the games one by one. A secret comes again only after all the others."""
        rng = Random(self.seed)
        secrets = FittingCodes(self.board).sample(self.games, rng)
        rng.shuffle(secrets)
        keeps_secret = draw_rules(self.rules, rng).keeps_secret
        for secret in islice(cycle(secrets), self.games):
            own = secret if keeps_secret else None
            yield Game.start(self.board, self.rules, secret=own, max_rows=self.rows, rng=rng)


def play_programs(
    match: Match, commands: Sequence[str], progress: Callable[[float], None]
) -> list[Standing]:
    """Play as many programs at once as there are cores. `progress` gets the share that is done."""
    standings = [Standing(command) for command in commands]

    async def play_all() -> None:
        cores = asyncio.Semaphore(core_count())
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(_play_program(match, each, cores)) for each in standings]
            while (await asyncio.wait(tasks, timeout=0.2))[1]:
                done = (match.games if s.stopped else s.solved + len(s.failures) for s in standings)
                progress(sum(done) / (match.games * len(standings)))

    asyncio.run(play_all())
    return standings


async def _play_program(match: Match, standing: Standing, cores: asyncio.Semaphore) -> None:
    async with cores:
        program, start, in_a_row = Program(standing.command, match.time_limit), time.monotonic(), 0
        try:
            for game in match.each_game():
                if in_a_row == _FAILURES_IN_A_ROW:
                    standing.stopped = _("It was given up after ten failures in a row.")
                    break
                in_a_row = 0 if await _play_game(program, game, standing) else in_a_row + 1
        except MastermindError as error:
            standing.stopped = str(error)
        finally:
            standing.seconds = time.monotonic() - start
            await program.close()


async def _play_game(program: Program, game: Game, standing: Standing) -> bool:
    try:
        game = _after(game, await program.ask(protocol.start_line(game.board)))
        while not (outcome := game.outcome):
            game = _after(game, await program.ask(protocol.answer_line(game.rows[-1].answer)))
        if outcome is Outcome.OUT_OF_ROWS:
            raise MoveError("rows", _("It ran out of rows."))
        if outcome is Outcome.FALSE_ACCUSATION:
            raise MoveError("false-accusation", _("It said cheater, but every answer was true."))
    except MoveError as error:
        stderr = await program.stop()
        kept = stderr if len(standing.failures) < MOST_IN_DETAIL else ""
        standing.failures.append(LostGame(game.secret, error.reason, game.rows, str(error), kept))
        return False
    standing.add_solved(game)
    return True


def _after(game: Game, reply: str) -> Game:
    try:
        is_accusation = reply.lower() == protocol.CHEATER and reply.lower() not in game.board.words
        return _move(game, None if is_accusation else _guess_in(game.board, reply))
    except MastermindError as error:
        message = _("{} is no legal guess. {}")
        if any(sign in reply for sign in ":>?") or len(reply) > 4 * game.board.pegs:
            message = _("{} is no guess: print only the pegs, and no prompts or messages.")
        raise MoveError("illegal", message.format(quoted(reply), error)) from None


def _move(game: Game, guess: Code | None) -> Game:
    return game.play(guess) if guess else game.accuse()


def play_references(match: Match) -> list[Standing]:
    """Play `knuth` and perfect play in the same games, on boards where that is quick."""
    board, standings = match.board, []
    is_quick = {"optimal": match.par, "knuth": board.size * board.guesses.size <= _KNUTH_PAIRS}
    for name in filter(is_quick.get, is_quick):
        with suppress(LimitError):  # As with too few rows.
            cap = match.rows if name == "optimal" else None
            guess_after, standing = guesser(board, name, cap), Standing(name)
            for game in match.each_game():
                while not (outcome := game.outcome):
                    game = _move(game, guess_after(game.rows))
                if outcome.won:
                    standing.add_solved(game)
            standings.append(standing)
    return standings
