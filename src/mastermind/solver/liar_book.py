"""The search that writes liar_book.json, for liar.py."""

import json
from collections.abc import Iterator
from itertools import islice

from mastermind import Row
from mastermind.solver.liar import (
    ANSWERS,
    BOARD,
    BOOK,
    CODES,
    ROWS,
    State,
    book_key,
    ranked_guesses,
)

_TRIES = 6


def _plan(state: State, plans: dict[State, int | None]) -> bool:
    """Whether `state` can be finished in time. The guess that does so is put in `plans`."""
    if state.size == 0 or state in plans:
        return state.size == 0 or plans[state] is not None
    waiting = len(state.trusted) + len(state.doubted)
    left = ROWS - state.turn
    most_waiting = {-1: 0, 0: 0, 1: 1, 2: len(ANSWERS) + 1}.get(left, BOARD.size)
    if waiting > most_waiting or (left <= 0 and state.size > left + 1):
        return False
    plans[state] = None
    for guess in islice(ranked_guesses(state), _TRIES):
        children = [state.after(guess, answer) for answer in range(len(ANSWERS))]
        children.sort(key=lambda child: (-len(child.trusted), -child.size))
        if all(_plan(child, plans) for child in children):
            plans[state] = guess
            return True
    return False


def make_book() -> dict[str, str]:
    """Search for a strategy, and return its guess wherever that is not the best-ranked one."""
    plans: dict[State, int | None] = {}
    if not _plan(State(), plans):
        raise RuntimeError(f"No strategy for {ROWS} rows was found.")

    def exceptions(rows: list[Row], state: State) -> Iterator[tuple[str, str]]:
        guess = plans.get(state)
        if guess is None:
            return
        if guess != next(ranked_guesses(state)):
            yield book_key(rows), BOARD.format(CODES[guess])
        for index, answer in enumerate(ANSWERS):
            yield from exceptions([*rows, Row(CODES[guess], answer)], state.after(guess, index))

    return dict(exceptions([], State()))


if __name__ == "__main__":
    BOOK.write_text(json.dumps(make_book(), indent=0) + "\n")
