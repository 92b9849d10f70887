import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from navigators import Clock, open_navigator

from mastermind.i18n import set_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ.pop("LANGUAGE", None)
# A script's `&` starts the suite with Ctrl-C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tab(home, clock):
    """Opens navigators on one store, as the tabs of a browser are."""
    return lambda *place, **context: open_navigator(home, clock, *place, **context)


@pytest.fixture
def window(qtbot):
    from players import WindowPlayer

    return lambda *arguments: WindowPlayer(qtbot, *arguments)


@pytest.fixture
def terminal():
    from players import TerminalPlayer

    players = []

    def start(*arguments):
        players.append(TerminalPlayer(*arguments))
        return players[-1]

    yield start
    for player in players:
        player.leave()
