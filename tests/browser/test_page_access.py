"""Every screen can be used with a finger, and without sight."""

import pytest
from screens import screens
from support import ROOT
from visitor import DESKTOP, PHONE, link

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => [id, nodes.map((node) => node.html)])"""
TOO_SMALL = """(all) => all
  .map((each) => [each.outerHTML, each.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5)"""
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth, scrollHeight];
}"""


DEVICES = {
    "phone": PHONE,
    "desktop": DESKTOP,
    "sideways": PHONE | {"viewport": {"width": 740, "height": 360}},
}


@pytest.mark.parametrize("look", ["phone light", "desktop dark", "sideways light"])
def test_every_screen_fits_and_passes_axe(visitor, look):
    device, theme = DEVICES[look.split()[0]], look.split()[1]
    tab = visitor(device, color_scheme=theme)
    tab.page.add_init_script(path=AXE)
    for name in screens(tab):
        assert tab.page.evaluate(VIOLATIONS) == [], name
        assert tab.top.locator("button, input, select").evaluate_all(TOO_SMALL) == [], name
        assert tab.page.evaluate(OVERFLOW) == [*device["viewport"].values()], name


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_animations_respect_reduced_motion(phone, moves):
    phone.open(link("1123"))
    phone.page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    assert phone.guess("1122", "1123").page.evaluate("window.moved ?? false") == moves


def test_a_screen_reader_hears_each_peg_and_each_answer(desktop):
    desktop.open(link("3632")).place("13")
    live = desktop.page.locator("[aria-live]").all_text_contents()
    assert "Row 1, hole 2: 3 blue" in live
    said = desktop.guess("44").page.get_by_role("log").aria_snapshot()
    assert "1 red, 3 blue, 4 green, 4 green: 0 in the right place, 1 in the wrong place" in said
