"""Nothing is lost: reloads, other tabs, no network, updates, and browsers that will not."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from support import ROOT
from visitor import DESKTOP, PHONE, SITE, Visitor, browser_program, link


def test_every_move_survives_a_reload_and_a_closed_tab(phone):
    rows = phone.open(link("6543", "cheating")).guess("1122", "1344").place("35").rows()
    assert phone.reload().rows() == rows and phone.row() == "35__"
    rows = phone.guess("26").rows()
    phone.page.close()
    assert phone.other_tab().open().rows() == rows and len(rows) == 3


def test_later_visits_draw_other_games(desktop):
    """They all start from one snapshot of Python's memory."""
    desktop.open().wait_until_kept()
    endings = {desktop.other_tab().open().press("Cheater!").text() for _visit in range(4)}
    assert len(endings) > 1


def test_two_tabs_do_not_overwrite_each_other(desktop):
    desktop.open(link("3632")).guess("1122")
    other = desktop.other_tab().open(link("1111")).guess("2222")
    desktop.guess("3632")
    other.guess("1111")
    assert "Played: 2 · Won: 2" in desktop.menu("Statistics").text()


def test_two_tabs_on_one_game_keep_both_their_moves(desktop):
    desktop.open(link("3632")).guess("1122").place("5555").settle()
    desktop.other_tab().open().keys("Escape").guess("4444")
    assert desktop.keys("Enter").guesses() == ["1122", "4444"] and desktop.row() == "5555"
    assert desktop.keys("Enter").guesses() == ["1122", "4444", "5555"]


@pytest.fixture
def profile(browser, tmp_path):
    """Opens a whole browser, as the headless shell can neither install a page nor block storage."""
    launch = browser.browser_type.launch_persistent_context
    return lambda **device: launch(tmp_path, **browser_program(whole=True), **device)


def test_it_can_be_installed_and_then_plays_with_no_network(profile, server):
    phone = Visitor(profile(**PHONE), server.url, touch=True)
    phone.open(link("3632")).guess("1122").wait_until_kept()
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    assert manifest["installabilityErrors"] == []
    server.close()
    phone.page.close()
    again = phone.other_tab().open().hint().press("Check").guess("3632")
    assert "YOU WON" in again.text() and len(again.rows()) == 3
    assert phone.errors == again.errors == []
    phone.context.close()


@pytest.fixture
def next_build(tmp_path):
    """A site whose page and engine both differ from this one's."""
    web = tmp_path / "web"
    shutil.copytree(ROOT / "web", web, ignore=shutil.ignore_patterns("node_modules", ".venv"))
    (web / "node_modules").symlink_to(ROOT / "web/node_modules")
    for name in ("src", "LICENSE"):
        (tmp_path / name).symlink_to(ROOT / name)
    for file in (web / "generated/game.bin", web / "generated/texts.json"):
        file.write_bytes(
            file.read_bytes().replace(b"YOU WON", b"YOU DID").replace(b'"Reset"', b'"Again"')
        )
    subprocess.run([web / "node_modules/.bin/tsx", "scripts/site.ts"], cwd=web, check=True)
    return tmp_path / "dist/site"


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_game(desktop, server, next_build):
    desktop.open(link("3632")).guess("1122").wait_until_kept()
    server.root = next_build
    server.interfere = lambda handler: "game-" in handler.path and not handler.send_error(404)
    assert desktop.page.evaluate(UPDATE) == "redundant"
    assert "Reset" in desktop.reload().guess("1344").text()

    server.interfere = lambda handler: False
    # The first try may be the reload's own, which is still failing.
    assert "activated" in (desktop.page.evaluate(UPDATE) for _try in range(3))
    assert "Reset" in desktop.guess("3526").text()
    server.close()
    desktop.reload().guess("3632")
    assert "YOU DID" in desktop.text() and "Again" in desktop.text() and len(desktop.rows()) == 4


def test_with_storage_full_play_goes_on_after_one_warning(visitor):
    phone = visitor(PHONE, expects_errors=True)
    phone.page.goto(phone.url + "manifest.json")
    quota = {"origin": phone.page.evaluate("origin"), "quotaSize": 1}
    phone.context.new_cdp_session(phone.page).send("Storage.overrideQuotaForOrigin", quota)
    assert "nothing is saved" in phone.open(link("3632")).guess("1122").alert()
    assert phone.press("Close").guess("3632").alert() == "" and "YOU WON" in phone.text()


def test_with_storage_denied_play_goes_on_after_one_warning(profile, server, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (tmp_path / "Default/Preferences").write_text(blocked)
    with profile() as context:
        desktop = Visitor(context, server.url, touch=False).open(link("3632")).guess("1122")
        assert "nothing is saved" in desktop.alert()
        assert desktop.press("Close").guess("3632").alert() == "" and "YOU WON" in desktop.text()


def missing(handler):
    handler.send_error(404)


def cut_short(handler):
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(next(SITE.glob("assets/python-*")).read_bytes()[:50_000])


@pytest.mark.parametrize(
    ("name", "fault"), [("worker-", missing), ("library-", missing), ("python-", cut_short)]
)
def test_a_failed_download_is_explained_and_keeps_the_guesses(visitor, server, name, fault):
    server.interfere = lambda handler: name in handler.path and not fault(handler)
    phone = (
        visitor(PHONE, expects_errors=True)
        .open(link(), wait=False)
        .guess("1122", "1344", wait=False)
    )
    expect(phone.place("35").top).to_contain_text("could not be downloaded")
    server.interfere = lambda handler: False
    with phone.page.expect_navigation():
        phone.press("Reload", wait=False)
    assert (
        phone.settle().guesses() == ["1122", "1344"]
        and phone.row() == "35__"
        and phone.alert() == ""
    )


@pytest.mark.parametrize(
    "lack", ["WebAssembly.validate = () => false", "delete window.WebAssembly"]
)
def test_a_browser_without_simd_is_told_so(phone, server, lack):
    phone.page.add_init_script(lack)
    expect(phone.open(wait=False).top).to_contain_text("lacks WebAssembly with SIMD")
    assert not any("python-" in path for path in server.asked)


def test_the_policy_stops_inline_scripts(visitor):
    desktop = visitor(DESKTOP, expects_errors=True).open()
    markup = "<img src='data:,' onerror='window.ran = true'>"
    desktop.page.evaluate(
        "(markup) => document.body.insertAdjacentHTML('beforeend', markup)", markup
    )
    assert desktop.settle().page.evaluate("window.ran") is None
    assert any("Content Security Policy" in error for error in desktop.errors)
