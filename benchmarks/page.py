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
    for (const key of [..."1122", "Enter"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
  }
  if (document.querySelectorAll("[role=log] li").length > window.rowsBefore)
    window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
# Each is a board's pegs, colours and repeats, and the rows after which advice is asked.
POSITIONS = {
    "4x6, the exact search from the start": (4, 6, True, ""),
    "Bulls and Cows, exact after one row": (4, 10, False, "1234 0,2"),
    "5x8, exact after two rows": (5, 8, True, "11234 1,1\n25567 0,2"),
    "5x8, all guesses after one row": (5, 8, True, "11234 1,1"),
    "6x9, all guesses after two rows": (6, 9, True, "112345 1,2\n667789 0,2"),
    "10x10, sampled after two rows": (10, 10, True, "1122334455 2,3\n6677889900 1,3"),
}
NATIVE = """
import json, sys, time
from mastermind import Board
from mastermind.app.assisting import Assisting
from mastermind.reading.row_text import rows_in_text
pegs, colors, repeats, text = json.loads(sys.argv[1])
board = Board(pegs, colors, repeats)
Assisting(board).wait() if text else None
start = time.perf_counter()
screen = Assisting(board, rows_in_text(board, text)).wait()
print(json.dumps([time.perf_counter() - start, screen.notice]))
"""
LAST_JOB = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const start = performance.now();
  if (message.request[0] === "work")
    this.addEventListener("message", () => (window.jobTook = performance.now() - start), { once: true });
  post.call(this, message);
};
"""


def sizes():
    packed = {path: len(gzip.compress(path.read_bytes(), 6)) for path in SITE.rglob("*.*")}
    first = [SITE / "index.html", SITE / "icon.svg", *SITE.glob("assets/page-*")]
    print(f"Until the board takes pegs: {sum(map(packed.get, first)) / 1e3:.0f} kB, compressed")
    print(f"The whole site: {sum(packed.values()) / 1e6:.2f} MB")


def visit(playwright, profile, url):
    """Starts a browser, and returns the seconds until the board, and until the first answer."""
    with playwright.chromium.launch_persistent_context(profile, **browser_program()) as browser:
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
                    times.append((board, answer, started, answer / started))
    for name, times in found.items():
        board, answer, started, ratio = map(median, zip(*times, strict=True))
        print(
            f"{name}: the board in {board:.2f} s, an answer in {answer:.2f} s; "
            f"bare Pyodide {started:.2f} s; ratio {ratio:.2f}"
        )


def advice(playwright, rounds):
    browser, server = playwright.chromium.launch(**browser_program()), Server()
    environment = {**os.environ, "MASTERMIND_KERNEL": "portable"}
    for name, position in POSITIONS.items():
        pegs, colors, repeats, rows = position
        times = []
        for _round in range(rounds):
            with browser.new_context() as context:
                context.add_init_script(LAST_JOB)
                visitor = Visitor(context, server.url, touch=False).open()
                if rows:
                    visitor.new_game(pegs=pegs, colours=colors, no_colour_twice=not repeats)
                time.sleep(1)
                visitor.menu("Break my code")
                if rows:
                    visitor.paste(rows)
                ours = visitor.page.evaluate("jobTook / 1000")
                notice = visitor.page.evaluate("heard.at(-1).reply.view.screen.notice")
            command = [sys.executable, "-c", NATIVE, json.dumps(position)]
            native, same = json.loads(subprocess.check_output(command, env=environment))
            assert notice == same, (notice, same)
            times.append((ours, native, ours / native))
        ours, native, ratio = map(median, zip(*times, strict=True))
        print(f"{name}: {ours:.3f} s, native {native:.3f} s; ratio {ratio:.1f}; {notice[-1]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["starts", "advice"])
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    sizes()
    with sync_playwright() as playwright:
        for part in (starts, advice):
            if options.only in (None, part.__name__):
                part(playwright, options.rounds)
