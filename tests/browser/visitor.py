"""Ways to serve the built site, and to use it in Chromium as a visitor would."""

import contextlib
import os
import re
import shutil
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect
from support import ROOT, id_of

SITE = ROOT / "dist/site"
FOLDER = "/some/folder/"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)

# Notes all that passes from the worker to the page, and what the page still waits for.
LISTENER = """
window.heard = [];
window.unanswered = 0;
addEventListener("click", (event) => (window.lastTap = event), { capture: true });
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      heard.push(data);
      if (data.reply) setTimeout(() => unanswered--);
    });
  }
  postMessage(message) {
    unanswered++;
    super.postMessage(message);
  }
  terminate() {
    unanswered = 0;
    super.terminate();
  }
};
"""
PAUSE_AFTER_TAP = """async (button) => {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { x, y, timeStamp } = window.lastTap ?? {};
  const isNear = Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) < 24;
  const group = button.closest(".palette, .counter, .places");
  if (isNear && !group?.contains(lastTap.target))
    await new Promise((wake) => setTimeout(wake, timeStamp + 370 - performance.now()));
}"""


def browser_program(whole=False):
    shell = None if whole else shutil.which("chromium-headless-shell")
    program = os.environ.get("CHROMIUM") or shell or shutil.which("chromium")
    return {"executable_path": program} if program else {"channel": "chrome"}


def link(*game, **details):
    return f"#id={id_of(*game, **details)}"


class Server(ThreadingHTTPServer):
    """The plainest of hosts: the site is in a subfolder, and WebAssembly is just bytes to it.

    `interfere` sees each request first, and returns True if it has answered it.
    """

    def __init__(self, root=SITE, knows_wasm=False):
        self.root, self.knows_wasm, self.asked = root, knows_wasm, []
        self.interfere = lambda handler: False
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with contextlib.suppress(ConnectionError):
            if not self.path.startswith(FOLDER):
                self.send_error(404)
            elif not self.server.interfere(self):
                super().do_GET()

    def translate_path(self, path):
        return f"{self.server.root}/{urlsplit(path).path.removeprefix(FOLDER)}"

    def guess_type(self, path):
        is_unknown = path.endswith(".wasm") and not self.server.knows_wasm
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def log_message(self, *_arguments):
        pass


class Visitor:
    """One tab. On a phone it taps, and else it clicks and types."""

    def __init__(self, context, url, touch):
        self.url, self.touch, self.errors = url, touch, []
        self.context, self.page = context, context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.add_init_script(LISTENER)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        # To look up a revoked permit is how the worker learns to break off.
        if message.type == "error" and not message.location["url"].startswith("blob:"):
            self.errors.append(message.text)

    def open(self, fragment="", wait=True):
        self.page.goto(self.url + fragment)
        return self.settle() if wait else self

    def other_tab(self):
        return Visitor(self.context, self.url, self.touch)

    def heard(self):
        return self.page.evaluate("heard")

    def alert(self):
        return self.page.locator("main [role=alert]").inner_text()

    def wait_until_kept(self):
        """Until the site is stored for play without a network."""
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until the engine has loaded and has nothing more to do."""
        self.page.evaluate(
            """async () => {
              const pause = () => new Promise((resolve) => setTimeout(resolve, 15));
              const isIdle = () => !unanswered && heard.some((message) => message.reply);
              for (let calm = 0, end = Date.now() + 90000; calm < 3; await pause()) {
                calm = isIdle() ? calm + 1 : 0;
                if (Date.now() > end) throw Error(`No reply: ${document.body.innerText}`);
              }
            }"""
        )
        return self

    @property
    def top(self):
        """The open dialog, or else the page."""
        return self.page.locator("dialog[open], main").last

    def button(self, name):
        return self.top.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def press(self, *names, wait=True):
        for name in names:
            self.pause_after_tap(self.button(name))
            (self.button(name).tap if self.touch else self.button(name).click)()
            if wait:
                self.settle()
        return self

    def pause_after_tap(self, button):
        """Wait for as long as a tap on `button` would be the second half of a double tap."""
        button.evaluate(PAUSE_AFTER_TAP)

    def double_tap(self, name, milliseconds=200):
        self.page.emulate_media(reduced_motion="no-preference")  # What moves may meet the finger.
        self.button(name).scroll_into_view_if_needed()  # Which also waits until it stands still.
        box, touch = self.button(name).bounding_box(), self.context.new_cdp_session(self.page)
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.pause_after_tap(self.button(name))
        start = time.time()
        for moment in (start, start + milliseconds / 1000):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                touch.send("Input.dispatchTouchEvent", event)
            self.settle()
        return self

    def open_menu(self):
        button = self.page.locator("main header button").last
        self.pause_after_tap(button)
        button.click()
        return self

    def menu(self, item):
        return self.open_menu().press(item)

    def keys(self, *keys, wait=True):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle() if wait else self

    def place(self, pegs):
        for symbol in pegs:
            if self.touch:
                self.press(re.compile(f"^{symbol} "), wait=False)
            else:
                self.page.keyboard.press(symbol)
        return self

    def guess(self, *guesses, wait=True):
        for guess in guesses:
            self.place(guess)
            self.page.locator("main .primary").tap() if self.touch else self.keys(
                "Enter", wait=False
            )
        return self.settle() if wait else self

    def hint(self):
        """Take hints until one fills the row."""
        return next(self for _grade in range(5) if "_" not in self.press("Hint").row())

    def new_game(self, **fields):
        self.menu("New game")
        self.choose(**fields)
        return self.press("Start")

    def choose(self, **fields):
        """Set each field whose label holds that name."""
        for name, value in fields.items():
            label = re.compile(name.replace("_", " "), re.IGNORECASE)
            if isinstance(value, bool):
                self.top.get_by_role("checkbox", name=label).set_checked(value)
            else:
                self.top.get_by_role("combobox", name=label).select_option(label=str(value))
        return self

    def options(self, **fields):
        return self.open_menu().choose(**fields).keys("Escape")

    def paste(self, text):
        return self.press("Paste…").type_rows(text).press("Solve")

    def type_rows(self, text):
        self.top.get_by_role("textbox").fill(text)
        return self.settle()

    def text(self):
        return self.top.inner_text()

    def message(self):
        """Pegs among the words are given by their symbols."""
        return self.page.locator("main [role=status]").inner_text().replace("\n", "")

    def row(self):
        """The row being entered, with _ for an empty hole."""
        names = self.page.locator("[data-place]").evaluate_all("all => all.map(e => e.ariaLabel)")
        return "".join(re.sub(r".*: (?:(.) .*|.*)", lambda m: m[1] or "_", n) for n in names)

    def rows(self):
        """Each guess with its answer, as a screen reader gets them."""
        rows = []
        for line in self.page.get_by_role("log").get_by_role("listitem").all_text_contents():
            pegs, blacks, whites = re.match(r"\d+\. (.*?): (\d+) \D+(\d+)", line).groups()
            rows.append(("".join(peg[0] for peg in pegs.split(", ")), int(blacks), int(whites)))
        return rows

    def guesses(self):
        return [guess for guess, _blacks, _whites in self.rows()]

    def export(self, path):
        with self.page.expect_download() as download:
            self.menu("Export games")
        download.value.save_as(path)
        self.press("Close")
        return path

    def import_(self, path):
        """Returns the report."""
        with self.page.expect_file_chooser() as chooser:
            self.menu("Import games")
        chooser.value.set_files(path)
        report = self.page.locator("dialog [role=status]")
        expect(report).not_to_be_empty()
        text = report.inner_text()
        self.press("Close")
        return text
