import pytest
from playwright.sync_api import sync_playwright
from visitor import DESKTOP, PHONE, Server, Visitor, browser_program


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # A visit is too short to gain from optimised WebAssembly, which doubles its cost.
        yield playwright.chromium.launch(**browser_program(), args=["--js-flags=--liftoff-only"])


@pytest.fixture
def server():
    server = Server()
    yield server
    server.close()


@pytest.fixture
def motion():
    """With no graphics card, animations cost a fifth of a visit."""
    return "reduce"


@pytest.fixture
def visitor(browser, server, motion):
    """Makes visitors who have never been here. None may meet an error or ask another host."""
    made, asked = [], []

    def make(device, expects_errors=False, **options):
        context = browser.new_context(**device, reduced_motion=motion, **options)
        context.on("request", lambda request: asked.append(request.url))
        made.append((Visitor(context, server.url, "has_touch" in device), expects_errors))
        return made[-1][0]

    yield make
    cookies = [cookie for each, _expects in made for cookie in each.context.cookies()]
    for each, _expects in made:
        each.context.close()
    assert [error for each, expects in made if not expects for error in each.errors] == []
    assert [url for url in asked if not url.startswith((server.url, "blob:", "data:"))] == []
    assert cookies == []


@pytest.fixture
def phone(visitor):
    return visitor(PHONE)


@pytest.fixture
def desktop(visitor):
    return visitor(DESKTOP)
