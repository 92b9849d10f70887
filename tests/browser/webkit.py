"""Ways to use the built site in WebKitGTK, which is the engine of Safari, through its WebDriver."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait
from support import need
from visitor import FOLDER, LISTENER, PATIENCE, PAUSE_AFTER_TAP, SITE

ERROR_LOG = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
TOP = "(document.querySelector('dialog[open]') ?? document.querySelector('main'))"
KEYS = {"Enter": Keys.ENTER, "Escape": Keys.ESCAPE, "Backspace": Keys.BACKSPACE}


@contextmanager
def x_display():
    need("Xvfb", "WebKitWebDriver")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def add_listener(handler):
    """WebDriver cannot run a script before the page's own, so the server adds it."""
    html = (SITE / "index.html").read_text()
    html = html.replace("<script", '<script src="listener.js"></script><script', 1)
    files = {
        "": ("text/html", html),
        "index.html": ("text/html", html),
        "frame.html": ("text/html", '<iframe width="400" height="650"></iframe>'),
        "listener.js": ("text/javascript", LISTENER + ERROR_LOG),
    }
    if not (file := files.get(handler.path.removeprefix(FOLDER))):
        return False
    handler.send_response(200)
    handler.send_header("Content-Type", file[0])
    handler.end_headers()
    handler.wfile.write(file[1].encode())
    return True


class WebKitVisitor:
    """A browser that has never been here. Its methods are those of `Visitor`."""

    def __init__(self, server, display, home):
        server.interfere = add_listener
        self.url, self.home, self.clicks = server.url, home, False
        self.env = {name: value for name, value in os.environ.items() if "XDG_" not in name}
        self.env |= {"DISPLAY": display, "HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        self.env |= {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        # With no graphics card, animations and optimised WebAssembly cost most of a short visit.
        self.env["JSC_useOMGJIT"] = "0"
        (home / ".config/gtk-3.0").mkdir(parents=True)
        (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=self.env)
        self.driver = WebKitGTK(WebKitGTKOptions(), service)
        self.driver.set_script_timeout(PATIENCE / 1000)

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_for(self, find):
        return WebDriverWait(self.driver, PATIENCE / 1000, 0.05).until(lambda _driver: find())

    def open_in_frame(self, fragment):
        """The window cannot be as narrow as a phone, but a frame can."""
        self.driver.get(self.url + "frame.html")
        self.evaluate("frames[0].location = arguments[0], null", self.url + fragment)
        self.wait_for(lambda: self.evaluate("Boolean(frames[0].heard)"))
        self.driver.switch_to.frame(0)
        return self.settle()

    def resize_frame(self, width, height):
        self.evaluate(f"Object.assign(frameElement, {{ width: {width}, height: {height} }}), null")
        self.wait_for(lambda: self.evaluate("[innerWidth, innerHeight]") == [width, height])
        return self

    def open(self, fragment=""):
        self.driver.get(self.url + fragment)
        return self.settle()

    def reload(self):
        self.driver.refresh()
        return self.settle()

    def settle(self):
        """Wait until the engine has loaded and has nothing more to do."""
        self.evaluate(
            """(async () => {
              for (let calm = 0; calm < 3; await new Promise((wake) => setTimeout(wake, 15)))
                calm = !unanswered && heard.some((message) => message.reply) ? calm + 1 : 0;
            })()"""
        )
        assert self.evaluate("errors") == []
        return self

    def button(self, name):
        pattern = f"^{re.escape(name)}$" if isinstance(name, str) else name.pattern
        find = f"""[...{TOP}.querySelectorAll("button")].findLast((each) =>
          each.offsetWidth && RegExp(arguments[0]).test(each.ariaLabel ?? each.innerText))"""
        return self.wait_for(lambda: self.evaluate(find, pattern))

    def press(self, *names, wait=True):
        for name in names:
            self.evaluate(f"({PAUSE_AFTER_TAP})(arguments[0])", self.button(name))
            self.button(name).click()
            if wait:
                self.settle()
        return self

    def menu(self, item):
        return self.press("Menu", item)

    def keys(self, *keys, wait=True):
        ActionChains(self.driver).send_keys(*(KEYS.get(key, key) for key in keys)).perform()
        return self.settle() if wait else self

    def place(self, pegs):
        if self.clicks:
            return self.press(*(re.compile(f"^{symbol} ") for symbol in pegs), wait=False)
        return self.keys(*pegs)

    def guess(self, *guesses):
        for guess in guesses:
            self.place(guess).press("Check") if self.clicks else self.place(guess).keys("Enter")
        return self

    def hint(self):
        """Take hints until one fills the row."""
        return next(self for _grade in range(5) if "_" not in self.press("Hint").row())

    def paste(self, text):
        field = self.press("Paste…").driver.find_element("css selector", "textarea")
        field.send_keys(text.replace("\n", Keys.RETURN))
        return self.settle().press("Solve")

    def clipboard(self):
        """What the system's clipboard holds, as another page gets it by Ctrl+V."""
        self.driver.get("data:text/html,<textarea></textarea>")
        field = self.driver.find_element("css selector", "textarea")
        field.click()
        field.send_keys(Keys.CONTROL, "v")
        return self.wait_for(lambda: field.get_property("value"))

    def text(self):
        return self.evaluate(f"{TOP}.innerText")

    def message(self):
        return self.evaluate("document.querySelector('main [role=status]').innerText")

    def _each(self, selector, part):
        return self.evaluate(f"[...document.querySelectorAll('{selector}')].map((e) => e.{part})")

    def row(self):
        """The row being entered, with _ for an empty hole."""
        names = self._each("[data-place]", "ariaLabel")
        return "".join(re.sub(r".*: (?:(.) .*|.*)", lambda m: m[1] or "_", n) for n in names)

    def rows(self):
        """Each guess with its answer, as a screen reader gets them."""
        rows = []
        for line in self._each("[role=log] li", "textContent"):
            pegs, blacks, whites = re.match(r"\d+\. (.*?): (\d+) \D+(\d+)", line).groups()
            rows.append(("".join(peg[0] for peg in pegs.split(", ")), int(blacks), int(whites)))
        return rows

    def export(self):
        """Returns the downloaded file."""
        self.menu("Export games")
        path = self.home / "mastermind-games.json"
        self.wait_for(lambda: path.exists() and path.stat().st_size)
        self.press("Close")
        return path

    def import_(self, path):
        """Returns the report."""
        self.press("Menu").driver.find_element("css selector", "[type=file]").send_keys(str(path))
        text = self.wait_for(lambda: "".join(self._each("dialog [role=status]", "innerText")))
        self.press("Close")
        return text
