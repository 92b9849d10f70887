"""Brute force for word games, on strings. It shares no code with the package."""

import functools
import math
from collections import Counter

import oracle
from support import ROOT

_CREDITS, COMMON, RARER = (
    part.split() for part in (ROOT / "src/mastermind/english/words.txt").read_text().split("\n\n")
)
WAYS = ["places", "common", "exact", "standard", "loose"]


def score(way, secret, guess):
    if callable(way):
        return way(secret, guess)
    if way == "places":
        return oracle.marks(secret, guess)
    blacks = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(letter), guess.count(letter)) for letter in set(guess))
    loose = sum(letter in secret for letter in guess)
    return {
        "common": common,
        "exact": blacks,
        "standard": (blacks, common - blacks),
        "loose": (blacks, loose - blacks),
    }[way]


def fitting(words, rows, way="places", lies=0):
    return sorted(w for w in words if sum(score(way, w, g) != a for g, a in rows) <= lies)


def is_allowed(rule, way, word, guess, answer):
    if rule == "only_fitting":
        return score(way, word, guess) == answer
    if rule != "hard":
        return True
    found = Counter(letter for letter, mark in zip(guess, answer, strict=True) if mark != "-")
    kept = (a == b for a, b, mark in zip(word, guess, answer, strict=True) if mark == "G")
    return all(kept) and not found - Counter(word)


def least_total(secrets, guesses, way="places", rule="", cap=math.inf):
    """The fewest guesses that find all of `secrets`, by trying every guess everywhere."""
    answer = functools.cache(functools.partial(score, way))

    @functools.cache
    def least(left, allowed, cap):
        if cap == 0 or len(left) == 1:
            return 1 if cap else math.inf
        best = math.inf
        for guess in allowed:
            parts = {}
            for secret in left:
                if secret != guess:
                    parts.setdefault(answer(secret, guess), []).append(secret)
            bound = sum(2 * len(part) - 1 for part in parts.values())
            if bound < best and list(left) not in parts.values():
                totals = (
                    least(tuple(part), after(allowed, guess, given), cap - 1)
                    for given, part in parts.items()
                )
                best = min(best, sum(totals))
        return len(left) + best

    def after(allowed, guess, given):
        return (
            tuple(w for w in allowed if is_allowed(rule, way, w, guess, given)) if rule else allowed
        )

    return least(tuple(sorted(secrets)), tuple(sorted({*secrets, *guesses})), cap)


def replay(board, tree, secrets, guesses, way="places", rule=""):
    """The total of a tree, each of whose guesses must be in a list and keep to the rule."""
    total = 0
    for secret in secrets:
        node, rows = tree, []
        while True:
            guess, total = board.format(node.guess), total + 1
            assert guess in secrets or guess in guesses
            assert all(is_allowed(rule, way, guess, *row) for row in rows)
            if guess == secret:
                break
            rows.append((guess, score(way, secret, guess)))
            node = node.next[rows[-1][1]]
    return total


def made_up(rng, count, length, letters):
    """Few letters give the near twins and the anagrams that make a list hard."""
    return sorted({"".join(rng.choices(letters, k=length)) for _word in range(count)})
