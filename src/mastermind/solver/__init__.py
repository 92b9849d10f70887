"""Advice on the next guess, and whole strategies played against every secret."""

from mastermind.solver.advice import Advice, advise
from mastermind.solver.analysis import STRATEGIES, analyze
from mastermind.solver.strategies.one_step import Strategy
from mastermind.solver.tree import Analysis, Tree

__all__ = ["STRATEGIES", "Advice", "Analysis", "Strategy", "Tree", "advise", "analyze"]
