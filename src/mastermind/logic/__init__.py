"""What rows tell: reasons in words, puzzles, lies and contradictions."""

from mastermind.logic.puzzles import Puzzle, make_puzzle
from mastermind.logic.reasons import CountFact, PlaceFact, Reasons, Step, explain

__all__ = ["CountFact", "PlaceFact", "Puzzle", "Reasons", "Step", "explain", "make_puzzle"]
