"""The player's options. A stored value that makes no sense is ignored."""

import contextlib
from typing import Literal, NamedTuple

from mastermind import i18n
from mastermind.app.autosave import Autosave
from mastermind.app.play.setup import CLASSIC, Setup, check_setup
from mastermind.errors import MastermindError
from mastermind.json_values import Json, from_json, to_json


class Options(NamedTuple):
    """The options that are in force."""

    coach: bool = False
    moves_on: bool = False
    shapes: bool = False
    timer: bool = False
    maximized: bool = False
    theme: Literal["system", "light", "dark"] = "system"
    language: str = "en"


class Preferences:
    """The stored options, over which those of the command line hold until they are changed."""

    def __init__(self, autosave: Autosave | None, given: Json | None = None) -> None:
        """Without `autosave`, no option is read or stored."""
        self._autosave, self._given = autosave, dict(given or {})
        self._stored: Json = {}
        self.options = Options()
        self.catch_up()

    def catch_up(self) -> None:
        """Take over what has been stored, and speak the language that is then chosen."""
        if self._autosave:
            self._stored = self._autosave.read_if_free(lambda s: s.settings()) or self._stored
        values = self._stored | self._given
        if values.get("language") in i18n.LANGUAGES:
            i18n.set_language(values["language"])
        options = Options()
        for name in Options._fields & values.keys():
            with contextlib.suppress(MastermindError):
                options = from_json(options._asdict() | {name: values[name]}, Options)
        self.options = options._replace(language=i18n.language())

    def set(self, name: str, value: object) -> None:
        """Change one setting, and store it."""
        self._given[name] = value
        if self._autosave and self._autosave.use_or_warn(lambda s: s.remember(name, value)):
            del self._given[name]  # So that another program can change it again.
        self.catch_up()

    @property
    def setup(self) -> Setup:
        """The set-up that was last chosen for a new game."""
        with contextlib.suppress(MastermindError):
            return check_setup(from_json((self._stored | self._given).get("setup"), Setup))
        return CLASSIC

    def remember_setup(self, setup: Setup) -> None:
        """Store the set-up, for a start that has no screen to go back to."""
        self.set("setup", to_json(setup._replace(friend=False)))
