"""The solver beside its peers, in one run. Each peer is a command; without one, ours runs alone.

The --adviser command is run with PEGS COLORS as two more arguments. For each secret on its standard
input, typed in digits, it plays a game and prints one line: the number of guesses, and the seconds
from the first answer to the second guess.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from pathlib import Path
from random import Random

from mastermind import Board, Row, score
from mastermind.solver import advise, analyze

MASTERMIND = Path(sys.executable).parent / "mastermind"
WORK = {
    "knuth-5x8": "--strategy knuth --pegs 5 --colors 8 --first 11223",
    "knuth-6x6": "--strategy knuth --pegs 6 --colors 6 --first 111234",
    "optimal-4x7": "--strategy optimal --colors 7",
}


def measure(command, runs):
    """The median seconds of the whole process, and its peak memory in MB."""
    times = []
    for _run in range(runs):
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _pid, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - began)
        if status:
            sys.exit(f"{command} failed")
    return statistics.median(times), usage.ru_maxrss / 1024


def compare_analysis(name, peer):
    theirs = peer and measure(shlex.split(peer), 1)[0]
    print(f"{name}: peer {theirs:.2f} s" if peer else f"{name}:")
    for threads in sorted({1, os.cpu_count()}):
        command = [MASTERMIND, "analyze", *WORK[name].split(), "--threads", str(threads)]
        seconds, memory = measure(command, 5)
        ratio = f", {theirs / seconds:.1f} times faster" if peer else ""
        print(f"  {threads} thread(s): {seconds:.2f} s, {memory:.0f} MB{ratio}")


def our_games(board, secrets):
    opening = advise(board).guess
    for secret in secrets:
        rows, times = [Row(opening, score(secret, opening))], []
        while not rows[-1].wins:
            began = time.perf_counter()
            guess = advise(board, rows).guess
            times.append(time.perf_counter() - began)
            rows.append(Row(guess, score(secret, guess)))
        yield len(rows), times[0] if times else 0


def peer_games(peer, board, secrets):
    command = [*shlex.split(peer), str(board.pegs), str(board.colors)]
    typed = "".join(board.format(secret) + "\n" for secret in secrets)
    for line in subprocess.check_output(command, input=typed, text=True).splitlines():
        guesses, seconds = line.split()
        yield int(guesses), float(seconds)


def compare_advice(board, count, peer):
    rng = Random(2024)
    secrets = [board.random_code(rng) for _game in range(count)] if count else list(board.codes())
    print(f"advice on {board.pegs}x{board.colors}, {len(secrets)} secrets:")
    players = {"ours": our_games(board, secrets)}
    if peer:
        players["peer"] = peer_games(peer, board, secrets)
    for name, games in players.items():
        guesses, seconds = zip(*games, strict=True)
        error = statistics.stdev(guesses) / len(guesses) ** 0.5 if count else 0
        print(
            f"  {name}: {sum(guesses)} guesses, mean {statistics.mean(guesses):.3f} ± {error:.3f}; "
            f"second guess in {statistics.mean(seconds) * 1000:.0f} ms",
            flush=True,
        )


def compare_ways(board, games=5):
    """In this process and on one thread, each beside the standard answers."""
    print(
        f"ways of answering on {board.pegs}x{board.colors}{'' if board.repeats else ' no repeats'}:"
    )
    standard = None
    for way in ("standard", "exact", "places", "loose"):
        other, rng = board.replace(answers=way), Random(2024)
        times = [
            min(timeit.repeat(partial(analyze, other, name, threads=1), number=1, repeat=3))
            for name in ("knuth", "entropy")
        ]
        began, hints = time.perf_counter(), 0
        for secret in (other.random_code(rng) for _game in range(games)):
            rows = []
            while (guess := advise(other, rows).guess) != secret:
                rows.append(Row(guess, other.score(secret, guess)))
            hints += len(rows) + 1
        times.append((time.perf_counter() - began) / hints)
        standard = standard or times
        figures = zip(("knuth", "entropy", "advice"), times, standard, strict=True)
        print(f"  {way}:", *(f"{name} {t * 1000:.0f} ms ({t / s:.1f})" for name, t, s in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in [*WORK, "adviser"]:
        parser.add_argument(f"--{name}", dest=name, metavar="COMMAND")
    parser.add_argument("--games", type=int, nargs=2, default=[200, 60], help="on 5x8 and on 9x9")
    parser.add_argument("--only", choices=["analysis", "advice", "ways"])
    options = vars(parser.parse_args())
    if options["only"] in (None, "analysis"):
        for name in WORK:
            compare_analysis(name, options[name])
    if options["only"] in (None, "advice"):
        boards = (Board(), Board(5, 8), Board(9, 9))
        for board, count in zip(boards, [0, *options["games"]], strict=True):
            compare_advice(board, count, options["adviser"])
    if options["only"] in (None, "ways"):
        for board in (Board(), Board(5, 8), Board(4, 10, repeats=False)):
            compare_ways(board)


if __name__ == "__main__":
    main()
