"""Brute force that shares no code with the package."""

import functools
import itertools
import math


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


def parts(secrets, guess):
    groups = {}
    for secret in secrets:
        groups.setdefault(score(secret, guess), []).append(secret)
    return groups


def least_total(board, secrets, cap=math.inf):
    """The fewest guesses that find all of `secrets`, by trying the ways to split them."""
    every = codes(board)
    answers = [{code: score(code, guess) for code in secrets} for guess in every]

    @functools.cache
    def least(left, cap):
        if cap == 0 or len(left) == 1:
            return 1 if cap else math.inf
        splits = set()
        for guess, answer_of in zip(every, answers, strict=True):
            groups = {}
            for code in left:
                if code != guess:
                    groups.setdefault(answer_of[code], []).append(code)
            splits.add(frozenset(map(tuple, groups.values())))
        # A part of n codes takes at least 2n - 1 guesses, so the splits are tried in that order.
        best = math.inf
        for bound, split in sorted((sum(2 * len(p) - 1 for p in s), sorted(s)) for s in splits):
            if bound < best and left not in split:
                best = min(best, sum(least(part, cap - 1) for part in split))
        return len(left) + best

    return least(tuple(secrets), cap)


def greedy_guess(name, board, secrets):
    def weight(guess):
        sizes = [len(part) for part in parts(secrets, guess).values()]
        return {
            "knuth": max(sizes),
            "expected-size": sum(size * size for size in sizes),
            "entropy": round(sum(size * math.log2(size) for size in sizes) / len(secrets), 9),
            "most-parts": -len(sizes),
        }[name]

    if name == "simple" or len(secrets) == 1:
        return secrets[0]
    return min(codes(board), key=lambda guess: (weight(guess), guess not in secrets, guess))


def replay(tree, secrets):
    """How many guesses the tree takes for each secret."""
    for secret in secrets:
        node, turns = tree, 1
        while node.guess != secret:
            node, turns = node.next[score(secret, node.guess)], turns + 1
        yield turns


def possible(board, rows, lies):
    """The codes that all but `lies` rows fit, where a winning answer is never a lie."""
    return [
        code
        for code in codes(board)
        if len(false := misfits(code, rows)) <= lies
        and all(rows[index][1] != (board.pegs, 0) for index in false)
    ]
