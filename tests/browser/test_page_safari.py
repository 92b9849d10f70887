"""What the page does for Safari, as far as Chromium can stand in for it."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE, SITE, link

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
AGENTS = {
    "Chrome on iPhone": f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1",
    "iPad": f"{MAC} Version/18.3 Safari/605.1.15",
    "Chromium": None,
}
# Counts the small modules that hold ref.test, the GC instruction in which iOS 18 crashes.
COUNTER = """
self.gcModules = 0;
{
  const count = (bytes) => {
    if (bytes.length < 4096 && bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14))
      gcModules++;
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(count(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
}
"""
CRASH = "void (IDBObjectStore.prototype.get = () => { throw new WebAssembly.RuntimeError(); });"


def begin_workers_with(visitor, *scripts):
    """Each new worker runs the next of `scripts` before its own."""
    own, waiting = next(SITE.glob("assets/worker-*.js")).read_text(), list(scripts)
    visitor.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(body=waiting.pop(0) + own, content_type="text/javascript"),
    )


@pytest.mark.parametrize("agent", AGENTS)
def test_webkit_plays_without_wasm_gc(visitor, agent):
    phone = visitor(PHONE, user_agent=AGENTS[agent], service_workers="block")
    begin_workers_with(phone, COUNTER, COUNTER)
    phone.open(link("3632")).guess("1122")
    assert phone.page.workers[-1].evaluate("gcModules") == (2 if agent == "Chromium" else 0)
    assert "YOU WON" in phone.reload().hint().press("Check").guess("3632").text()


def test_only_the_first_crash_of_a_start_is_mended_unseen(visitor):
    phone = visitor(PHONE, expects_errors=True, service_workers="block")
    begin_workers_with(phone, CRASH, "", CRASH, CRASH, "")
    phone.open(link("3632")).guess("1122")
    assert phone.rows() == [("1122", 1, 0)] and "stopped working" not in phone.text()

    phone.page.reload()
    expect(phone.top).to_contain_text("stopped working")

    phone.reload().page.workers[-1].evaluate(CRASH)
    expect(phone.guess("1344", wait=False).top).to_contain_text("stopped working")
    assert phone.guesses() == ["1122"]


@pytest.mark.parametrize("is_installed", [True, False])
def test_only_an_installed_app_asks_to_keep_its_storage(phone, is_installed):
    phone.page.add_init_script(
        f"""navigator.standalone = {str(is_installed).lower()};
        navigator.storage.persist = async () => (window.asked = true);"""
    )
    assert phone.open().wait_until_kept().page.evaluate("window.asked ?? false") == is_installed


def test_nothing_lies_under_the_notch(visitor):
    phone = visitor(PHONE | {"viewport": {"width": 812, "height": 375}})
    insets = {"left": 50, "right": 50, "bottom": 21}
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    boxes = [each.bounding_box() for each in phone.open().top.locator(".board, button").all()]
    assert min(box["x"] for box in boxes) >= 50
    assert max(box["x"] + box["width"] for box in boxes) <= 812 - 50
    assert max(box["y"] + box["height"] for box in boxes) <= 375 - 21
