"""The solver's hint for a game."""

from mastermind.app.coach import Hint, View
from mastermind.app.text import explanations
from mastermind.logic.contradictions import conflict
from mastermind.solver.advice import advise_with, largest_part


def hint_for(view: View) -> Hint:
    board, rows, doubt = view
    advice = advise_with(board, rows, doubt)
    if advice.guess is None:
        proof = conflict(board, rows)
        return Hint(explanations.caught(proof), None, proof)
    exact = advice.method != "sampled" and not doubt.lies
    worst_case = largest_part(board, rows, advice.guess) if exact else None
    can_win = view.ruled_out_by(advice.guess) is None
    return Hint(explanations.hint(board, advice, worst_case, can_win), advice.guess)
