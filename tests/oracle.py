"""Brute force that shares no code with the package."""

import functools
import itertools
import math
import operator


def score(secret, guess, board=None):
    """A hole that was left open is any number that is no colour."""
    way = board.answers.name if board else "standard"
    assert len(secret) == len(guess)
    if way == "places":
        return marks(secret, guess)
    blacks = sum(map(operator.eq, secret, guess))
    if way == "exact":
        return blacks
    if way == "loose":
        return blacks, sum(a != b and b in secret for a, b in zip(secret, guess, strict=True))
    colors = set(guess)
    common = sum(map(min, map(secret.count, colors), map(guess.count, colors)))
    return blacks, common - blacks


def marks(secret, guess):
    wrong = [n for n in range(len(guess)) if secret[n] != guess[n]]
    supply, demand, found = [secret[n] for n in wrong], [], ["G"] * len(guess)
    for n in wrong:
        demand.append(guess[n])
        found[n] = "Y" if demand.count(guess[n]) <= supply.count(guess[n]) else "-"
    return "".join(found)


def guesses(board):
    every = itertools.product(range(board.colors), repeat=board.pegs)
    may_repeat = board.repeats or board.repeats_in_guesses
    return [code for code in every if may_repeat or len(set(code)) == board.pegs]


def codes(board):
    every = (code for code in guesses(board) if board.repeats or len(set(code)) == board.pegs)
    return [code for code in every if board.leading_zero or board.symbols[code[0]] != "0"]


def _agrees(truth, answer):
    if isinstance(answer, tuple) and None in answer:
        return all(count in (true, None) for true, count in zip(truth, answer, strict=True))
    return answer in (truth, None)


def misfits(code, rows, board=None):
    return [n for n, (guess, a) in enumerate(rows) if not _agrees(score(code, guess, board), a)]


def fitting(board, rows):
    left = codes(board)
    for guess, answer in rows:
        left = [code for code in left if _agrees(score(code, guess, board), answer)]
    return left


def parts(secrets, guess, board=None):
    groups = {}
    for secret in secrets:
        groups.setdefault(score(secret, guess, board), []).append(secret)
    return groups


def least_total(board, secrets, cap=math.inf):
    """The fewest guesses that find all of `secrets`, by trying the ways to split them."""
    every = guesses(board)
    answers = [{code: score(code, guess, board) for code in secrets} for guess in every]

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
        sizes = [len(part) for part in parts(secrets, guess, board).values()]
        return {
            "knuth": max(sizes),
            "expected-size": sum(size * size for size in sizes),
            "entropy": round(sum(size * math.log2(size) for size in sizes) / len(secrets), 9),
            "most-parts": -len(sizes),
        }[name]

    if name == "simple" or len(secrets) == 1:
        return secrets[0]
    return min(guesses(board), key=lambda guess: (weight(guess), guess not in secrets, guess))


def replay(tree, secrets, board=None):
    """How many guesses the tree takes for each secret."""
    for secret in secrets:
        node, turns = tree, 1
        while node.guess != secret:
            node, turns = node.next[score(secret, node.guess, board)], turns + 1
        yield turns


def possible(board, rows, lies):
    """The codes that all but `lies` rows fit, where a winning answer is never a lie."""
    return [
        code
        for code in codes(board)
        if len(false := misfits(code, rows, board)) <= lies
        and all(rows[index][1] != score(code, code, board) for index in false)
    ]
