"""Brute force that shares no code with the package."""

import itertools


def score(secret, guess):
    blacks = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return blacks, common - blacks


def codes(board):
    every = itertools.product(range(board.colors), repeat=board.pegs)
    return [code for code in every if board.repeats or len(set(code)) == board.pegs]


def misfits(code, rows):
    return [index for index, (guess, answer) in enumerate(rows) if score(code, guess) != answer]


def fitting(board, rows):
    left = codes(board)
    for guess, answer in rows:
        left = [code for code in left if score(code, guess) == answer]
    return left
