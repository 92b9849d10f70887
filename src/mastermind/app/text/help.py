"""The rules of the game. Each front end adds its own keys or words."""

from mastermind import Board, Code, parse_code, score
from mastermind.app.screen import ShownAnswer
from mastermind.app.text.answers import shown_answer
from mastermind.i18n import _

EXAMPLE_BOARD = Board()


def breaking() -> str:
    """Explain how a guess is answered."""
    return _(
        "The computer hides a code. Each guess gets a black peg (+) for every colour in the right "
        "place, and a white peg (-) for every other right colour. The order of the answer pegs "
        "tells nothing."
    )


def cheating() -> str:
    """Explain the computer's cheating, and how to call it."""
    return _(
        "Before a game the computer may secretly decide to give false answers. When no code "
        "could have given them all, you have proof: call it a cheater and win. If it was honest, "
        "you lose. Guessing the secret always wins."
    )


def examples() -> list[tuple[tuple[Code, ShownAnswer | None], str]]:
    """Return a secret, and then guesses with their answers; each with a word about it."""
    reasons = {
        "1356": _("The 1 is in its place: a black. The 3 belongs elsewhere: a white."),
        "5522": _("One white only: the secret's single 2 is matched just once."),
        "1134": _("Three blacks and no white: exact matches count first."),
        "1234": _("Four blacks. You won!"),
    }
    secret = parse_code(EXAMPLE_BOARD, "1234")
    guesses = {parse_code(EXAMPLE_BOARD, text): reason for text, reason in reasons.items()}
    answers = {guess: shown_answer(EXAMPLE_BOARD, score(secret, guess)) for guess in guesses}
    rows = [((guess, answers[guess]), reason) for guess, reason in guesses.items()]
    return [((secret, None), _("Say that this is the secret.")), *rows]
