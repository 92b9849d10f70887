import pytest
from navigators import Clock, open_navigator

from mastermind.i18n import set_language


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tab(home, clock):
    """Opens navigators on one store, as the tabs of a browser are."""
    yield lambda *place, **context: open_navigator(home, clock, *place, **context)
    set_language("en")
