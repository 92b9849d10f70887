"""Resuming, a move and the statistics, with 10,000 stored games and with 100,000."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from mastermind import Board, Game
from mastermind.storage.formats import Archive
from mastermind.storage.record import Record
from mastermind.storage.store import Store

BIN = Path(sys.executable).parent
WORK = {
    "resume": (["codebreaker", "--resume"], ""),
    "new game and a move": (["codebreaker"], "1122\n"),
    "stats": (["mastermind", "stats"], ""),
    "review": (["mastermind", "review"], ""),
}


def fill(home, count):
    rng, games = Random(1), []
    for _game in range(500):
        game = Game.start(rng.choice([Board(), Board(3, 5), Board(5, 8)]), "random", rng=rng)
        for _row in range(rng.randint(2, 6)):
            game = game if game.outcome else game.play(game.board.random_code(rng))
        games.append(game if game.outcome else rng.choice([game.accuse(), game.play(game.secret)]))
    records = [
        Record(f"{n:016x}", rng.choice(games), "drawn", 60 * n, rng.uniform(20, 400))
        for n in range(count)
    ]
    Store(os.path.join(home, "games.sqlite3"), print).merge(Archive(records))


def seconds(home, command, typed):
    began = time.perf_counter()
    env = {**os.environ, "MASTERMIND_HOME": home}
    subprocess.run(
        [BIN / command[0], *command[1:]],
        input=typed,
        text=True,
        env=env,
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for home, count in ((few, 10_000), (many, 100_000)):
            fill(home, count)
            seconds(home, ["codebreaker"], "1122\n")
        for name, work in WORK.items():
            runs = [(seconds(few, *work), seconds(many, *work)) for _run in range(9)]
            small, large = (statistics.median(times) * 1000 for times in zip(*runs, strict=True))
            print(f"{name}: {small:.0f} ms, {large:.0f} ms, ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
