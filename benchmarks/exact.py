"""The searches beside another install of Mastermind, and on two threads beside one.

Each run is a new process, and they take turns. The call of `analyze` is timed, and so is the whole
process. Each ratio is the median of the rounds' ratios.
"""

import argparse
import statistics
import subprocess
import sys
import time

PROGRAM = """
import resource, time
from mastermind import Board
from mastermind.solver import analyze
began = time.perf_counter()
total = analyze({arguments}, threads={threads}).total
print(total, time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
# The arguments, and how many times it runs in a round: short runs vary the most.
WORK = {
    "knuth, 5x8": ("Board(5, 8), 'knuth', first=(0, 0, 1, 1, 2)", 7),
    "optimal, 4x8": ("Board(4, 8)", 4),
    "optimal, 6x4": ("Board(6, 4)", 4),
    "optimal, 4x9": ("Board(4, 9)", 1),
    "optimal, 5x6": ("Board(5, 6)", 1),
    "optimal, 4x10": ("Board(4, 10)", 1),
}


def measure(python, arguments, threads):
    """The total, the seconds of the call and of the process, and the peak memory in MB."""
    began = time.perf_counter()
    program = PROGRAM.format(arguments=arguments, threads=threads)
    total, call, peak = subprocess.check_output([python, "-c", program], text=True).split()
    return total, (float(call), time.perf_counter() - began), int(peak) >> 10


def compare(times, one_thread):
    ratio = statistics.median(ours / base for ours, base in zip(times, one_thread, strict=True))
    side = f"{1 / ratio:.2f} times faster" if ratio < 1 else f"{ratio:.2f} times as long"
    return f"{statistics.median(times):.2f} s, {side}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--other", metavar="PYTHON", help="the Python of the other install")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    runs = {"one thread": (sys.executable, 1), "two threads": (sys.executable, 2)}
    if options.other:
        runs["the other install"] = (options.other, 1)
    for name, (arguments, repeats) in WORK.items():
        times, totals, peaks = {label: [] for label in runs}, set(), dict.fromkeys(runs, 0)
        for _round in range(options.rounds * repeats):
            for label, (python, threads) in runs.items():
                total, seconds, peak = measure(python, arguments, threads)
                times[label].append(seconds)
                totals.add(total)
                peaks[label] = max(peaks[label], peak)
        print(f"{name}, total {' or '.join(totals)}:")
        base = list(zip(*times["one thread"], strict=True))
        for label, each in times.items():
            call, process = map(compare, zip(*each, strict=True), base)
            print(f"  {label}: {call}; the whole process {process}; {peaks[label]} MB", flush=True)


if __name__ == "__main__":
    main()
