"""The page's size and speed in Chromium, each figure beside its counterpart in the same run."""

import argparse
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from operator import truediv
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "tests/browser")]
from visitor import SITE, Server, Visitor, browser_program  # noqa: E402

BARE = {
    "index.html": """<script>new Worker("worker.js", { type: "module" }).onmessage = () =>
        (window.readyAt = performance.now());</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# Checks a guess as soon as there is a board, and notes when that was and when the answer came.
EAGER_PLAYER = """
new MutationObserver(() => {
  if (!window.boardAt && document.querySelector("[data-place]")) {
    window.boardAt = performance.now();
    window.rowsBefore = document.querySelectorAll("[role=log] li").length;
    for (const key of [..."1122", "Enter"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  if (document.querySelectorAll("[role=log] li").length > window.rowsBefore)
    window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
# Each is a board's pegs, colours and repeats, and the rows after which advice is asked.
POSITIONS = {
    "4x6 at the start": (4, 6, True, ""),
    "4x8 after one row": (4, 8, True, "1234 0,1"),
    "Bulls and Cows after one row": (4, 10, False, "1234 0,2"),
    "5x8 after one row": (5, 8, True, "11234 1,1"),
    "6x9 after two rows": (6, 9, True, "112345 1,2\n667789 0,2"),
    "10x10 after two rows": (10, 10, True, "1122334455 2,3\n6677889900 1,3"),
}
ASKINGS = 4
NATIVE = f"""
import json, sys, time
from mastermind import Board
from mastermind.app.assist.assessment import assess
from mastermind.app.text import explanations
from mastermind.reading.boards import Given
from mastermind.reading.row_text import read_text
pegs, colors, repeats, text = json.loads(sys.argv[1])
board, times = Board(pegs, colors, repeats), []
assess(board, ()) if text else None  # As the page does before rows can be pasted.
for _asking in range({ASKINGS}):
    start = time.perf_counter()
    found = assess(board, rows := read_text(Given(board), text).rows if text else ())
    times.append(time.perf_counter() - start)
print(json.dumps([times, found.advice.guess, explanations.assessment(board, rows, found)]))
"""
# Runs in the worker, as the page hears a reply only once it has drawn the screen before.
JOB_TIMES = """() => {
  const post = postMessage;
  let start;
  self.jobTimes = [];
  // This listener is called only after the work, but the event knows when it came.
  const note = ({ data, timeStamp }) => (start = data.request[0] === "work" && timeStamp);
  addEventListener("message", note);
  self.postMessage = (message) => {
    post(message);
    if (message.reply && start) jobTimes.push((performance.now() - start) / 1000);
  };
}"""


def sizes():
    packed = {path: len(gzip.compress(path.read_bytes(), 6)) for path in SITE.rglob("*.*")}
    first = [SITE / "index.html", SITE / "icon.svg", *SITE.glob("assets/page-*")]
    print(f"Until the board takes pegs: {sum(map(packed.get, first)) / 1e3:.0f} kB, compressed")
    print(f"The whole site: {sum(packed.values()) / 1e6:.2f} MB")


def visit(playwright, profile, url):
    """Starts a browser, and returns the seconds until the board, and until the first answer."""
    with playwright.chromium.launch_persistent_context(
        profile, **browser_program(whole=True)
    ) as browser:
        time.sleep(2)  # Or the browser's own start would be measured too.
        page = browser.new_page()
        page.add_init_script(EAGER_PLAYER)
        page.goto(url)
        page.wait_for_function("() => window.readyAt", polling=250)
        times = page.evaluate("[(window.boardAt ?? 0) / 1000, readyAt / 1000]")
        time.sleep(2)  # For the caches to be written.
        return times


def starts(playwright, rounds):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "web/node_modules/pyodide", folder, dirs_exist_ok=True)
        for name, text in BARE.items():
            Path(folder, name).write_text(text)
        servers = Server(knows_wasm=True), Server(folder, knows_wasm=True)
        found = {"A first visit": [], "A later visit": []}
        for _round in range(rounds):
            with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as bare:
                for times in found.values():
                    board, answer = visit(playwright, ours, servers[0].url)
                    _board, started = visit(playwright, bare, servers[1].url)
                    times.append((board, answer, started))
    cold, cached = ([started for *_ours, started in times] for times in found.values())
    print(
        f"Bare Pyodide: {median(cold):.2f} s, and {median(cached):.2f} s from the browser's cache"
    )
    for name, times in found.items():
        boards, answers, _started = zip(*times, strict=True)
        ratios = [f"{median(map(truediv, answers, bare)):.2f}" for bare in (cold, cached)]
        print(
            f"{name}: the board in {median(boards):.2f} s, an answer in {median(answers):.2f} s; "
            f"ratios {' and '.join(ratios)}"
        )


def advice_on_page(browser, url, position):
    pegs, colors, repeats, rows = position
    with browser.new_context(reduced_motion="reduce") as context:
        visitor = Visitor(context, url, touch=False).open()
        [worker] = visitor.page.workers
        worker.evaluate(JOB_TIMES)
        visitor.new_game(pegs=pegs, colours=colors, no_colour_twice=not repeats)
        time.sleep(3)  # A first visit is still filling the caches.
        visitor.menu("Break my code")
        for _asking in range(ASKINGS if rows else ASKINGS - 1):
            visitor.paste(rows) if rows else visitor.press("Reset")
        screen = visitor.page.evaluate("heard.at(-1).reply.view.screen")
        return worker.evaluate("jobTimes")[-ASKINGS:], screen["draft"]["pegs"], screen["notice"]


def advice(playwright, rounds):
    browser, server = playwright.chromium.launch(**browser_program(whole=True)), Server()
    environment = {**os.environ, "MASTERMIND_KERNEL": "portable"}
    for name, position in POSITIONS.items():
        figures = []
        for _round in range(rounds):
            ours, guess, notice = advice_on_page(browser, server.url, position)
            command = [sys.executable, "-c", NATIVE, json.dumps(position)]
            native, same_guess, same = json.loads(subprocess.check_output(command, env=environment))
            method = same[-1].split(". ", 1)[1]
            assert guess == same_guess and notice[-1].endswith(method)
            first, again = ours[0], median(ours[1:])
            figures.append((first, first / native[0], again, again / median(native[1:])))
        line = "{}: at first {:.3f} s, {:.1f} times native; again {:.3f} s, {:.1f} times. {}"
        print(line.format(name, *map(median, zip(*figures, strict=True)), method))


def reasons(playwright, rounds):
    browser, server = playwright.chromium.launch(**browser_program(whole=True)), Server()
    for pegs, colors in (4, 6), (5, 8):
        with browser.new_context(reduced_motion="reduce") as context:
            visitor, times = Visitor(context, server.url, touch=False).open(), {}
            [worker] = visitor.page.workers
            worker.evaluate(JOB_TIMES)
            visitor.new_game(pegs=pegs, colours=colors)
            visitor.menu("Puzzles")
            for level in range(1, 6):
                visitor.choose(level=f"Level {level}")
                for key in "rw" * 2 * rounds:  # The next puzzle, and its reasons.
                    visitor.settle().keys(key)
                    times.setdefault(key, []).append(worker.evaluate("jobTimes.at(-1)"))
        for name, seconds in zip(("a puzzle", "its reasons"), times.values(), strict=True):
            print(f"{pegs}x{colors}, {name}: {median(seconds):.2f} s, at most {max(seconds):.2f}")


def words(playwright, rounds):
    browser, server = playwright.chromium.launch(**browser_program(whole=True)), Server()
    with browser.new_context(reduced_motion="reduce") as context:
        visitor, times = Visitor(context, server.url, touch=False).open("#words"), []
        [worker] = visitor.page.workers
        worker.evaluate(JOB_TIMES)
        for row in ("crane -----", "adieu Y----", "fuzzy -----", "slate --Y--") * rounds:
            visitor.paste(row)
            times.append(worker.evaluate("jobTimes.at(-1)"))
    print(f"words, advice after one row: {median(times):.2f} s, at most {max(times):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["starts", "advice", "reasons", "words"])
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    sizes()
    with sync_playwright() as playwright:
        for part in (starts, advice, reasons, words):
            if options.only in (None, part.__name__):
                part(playwright, options.rounds)
