"""Mastermind: boards, scoring, games and the rules that answer them."""

from mastermind.answering import Answering
from mastermind.codes import Answer, Board, Code, Row, score
from mastermind.duel import Duel
from mastermind.errors import IllegalError, LimitError, MastermindError, NotationError
from mastermind.fitting import FittingCodes
from mastermind.game import Game, Outcome
from mastermind.notation import parse_code
from mastermind.rules import CheatingRules, EvasiveRules, GameRules, HonestRules, OneLieRules

__version__ = "1.8.0"

__all__ = [
    "Answer",
    "Answering",
    "Board",
    "CheatingRules",
    "Code",
    "Duel",
    "EvasiveRules",
    "FittingCodes",
    "Game",
    "GameRules",
    "HonestRules",
    "IllegalError",
    "LimitError",
    "MastermindError",
    "NotationError",
    "OneLieRules",
    "Outcome",
    "Row",
    "parse_code",
    "score",
]
