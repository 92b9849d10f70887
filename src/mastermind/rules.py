"""How the computer answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from mastermind.codes import Answer, Board, Code, Row, score
from mastermind.fitting import FittingCodes
from mastermind.possible import NO_DOUBT, Doubt


class GameRules(ABC):
    """A way to answer guesses. Rules hold no state: all that they know is passed in."""

    name: ClassVar[str]
    doubt: ClassVar[Doubt] = NO_DOUBT
    """How far a player who knows these rules should doubt their answers."""

    def answer(
        self, board: Board, secret: Code, rows: Sequence[Row], guess: Code, rng: Random
    ) -> Answer:
        """The answer to `guess`. The secret always wins, and a repeated guess learns nothing."""
        if guess == secret:
            return board.win
        for row in rows:
            if row.guess == guess:
                return row.answer
        return self.answer_wrong_guess(board, secret, rows, guess, rng)

    @abstractmethod
    def answer_wrong_guess(
        self, board: Board, secret: Code, rows: Sequence[Row], guess: Code, rng: Random
    ) -> Answer:
        """The answer to a new guess that is not the secret. It must not be the winning one."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class HonestRules(GameRules):
    """Every answer is true."""

    name = "honest"

    def answer_wrong_guess(
        self, board: Board, secret: Code, rows: Sequence[Row], guess: Code, rng: Random
    ) -> Answer:
        return score(secret, guess)


class CheatingRules(GameRules):
    """Every answer to a wrong guess is false, and consistent for as long as that is possible."""

    name = "cheating"

    def answer_wrong_guess(
        self, board: Board, secret: Code, rows: Sequence[Row], guess: Code, rng: Random
    ) -> Answer:
        return _lie(board, rows, Row(guess, score(secret, guess)), rng)


def _lie(board: Board, story: Sequence[Row], truth: Row, rng: Random) -> Answer:
    """A false answer that fits the story, else any false one, else (on a tiny board) the truth."""
    decoy = _decoy(board, story, truth, rng) or _decoy(board, (), truth, rng)
    return score(decoy, truth.guess) if decoy else truth.answer


def _decoy(board: Board, story: Sequence[Row], truth: Row, rng: Random) -> Code | None:
    """An even draw from the codes that fit the story and would answer neither truly nor a win."""
    codes = FittingCodes(board, story)
    batch = 64

    def draw() -> Code | None:
        drawn = (codes[index] for index in rng.sample(range(len(codes)), min(batch, len(codes))))
        return next((code for code in drawn if code != truth.guess and not truth.fits(code)), None)

    decoy = draw()
    if decoy or len(codes) <= batch:
        return decoy
    # Drawing on would never end if there were no decoy, so count them first.
    if len(codes) == len(FittingCodes(board, [*story, truth])) + (truth.guess in codes):
        return None
    while not decoy:
        decoy = draw()
    return decoy


RULES: dict[str, GameRules] = {rules.name: rules for rules in (HonestRules(), CheatingRules())}
RANDOM = "random"
RULE_NAMES = (*RULES, RANDOM)


def draw_rules(name: str, rng: Random) -> GameRules:
    """The rules called `name`; for `random`, honest or cheating ones at even odds."""
    return RULES[rng.choice(("honest", "cheating")) if name == RANDOM else name]
