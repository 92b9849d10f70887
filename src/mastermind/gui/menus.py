"""The menus of the main window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from mastermind import i18n
from mastermind.app.preferences import Preferences
from mastermind.app.text import labels
from mastermind.gui.board import keys
from mastermind.gui.widgets.controls import menu_item
from mastermind.i18n import _


def fill(
    bar: QMenuBar,
    preferences: Preferences,
    obey: Callable[[str], None],
    set_option: Callable[[str, object], None],
) -> dict[str, QAction]:
    """Returns the items by the names that they pass to `obey`."""
    items = {}
    for title, entries in _commands().items():
        menu = bar.addMenu(title)
        for entry in entries:
            if entry:
                name, text, shortcut = entry
                items[name] = menu_item(menu, text, partial(obey, name), shortcut)
            else:
                menu.addSeparator()
    options = QMenu(_(labels.OPTIONS), bar)
    bar.insertMenu(bar.actions()[-1], options)
    _fill_options(options, preferences, set_option)
    return items


def _commands() -> dict[str, list[tuple[str, str, str] | None]]:
    return {
        _("&Game"): [
            ("new", _("&New game…"), "Ctrl+N"),
            ("reset", _("&Reset"), "Ctrl+R"),
            ("accuse", _("&Cheater!"), ""),
            ("give_up", _("Give &up"), ""),
            None,
            ("daily", _(labels.DAILY), ""),
            ("calendar", _(labels.CALENDAR) + "…", ""),
            ("id", _("Play a game &ID…"), ""),
            ("share", _(labels.SHARE_PUZZLE), ""),
            None,
            ("puzzles", _(labels.PUZZLES), "Ctrl+P"),
            ("assist", _(labels.BREAK_MY_CODE), "Ctrl+B"),
            None,
            ("statistics", _("&Statistics…"), ""),
            ("games", _("&History…"), ""),
            ("export", _("&Export…"), ""),
            ("import", _("I&mport…"), ""),
            None,
            ("quit", _("&Quit"), "Ctrl+Q"),
        ],
        _("&Row"): [
            ("repeat", _("&Repeat the last row"), "Ctrl+D"),
            ("fill", _("&Fill the empty holes"), "Ctrl+F"),
            ("hint", _("&Hint"), keys.HINT_SHORTCUT),
            ("why", _("&Why?"), "Ctrl+E"),
            ("note", _("&Notes"), "Ctrl+T"),
        ],
        _("&Help"): [("help", _("&How to play"), "F1")],
    }


def _fill_options(
    menu: QMenu, preferences: Preferences, set_option: Callable[[str, object], None]
) -> None:
    def switch(name: str) -> None:
        set_option(name, not preferences.is_on(name))

    for name, text in (
        ("coach", _(labels.COACH)),
        ("moves_on", _("&Move on after each digit")),
        ("shapes", _(labels.SHAPES)),
        ("timer", _(labels.TIMER)),
    ):
        menu_item(menu, text, partial(switch, name), on=preferences.is_on(name))
    themes = {"system": _(labels.SYSTEM), "light": _(labels.LIGHT), "dark": _(labels.DARK)}
    languages = {code: i18n.catalog(code).gettext(labels.OWN_LANGUAGE) for code in i18n.LANGUAGES}
    for name, title, choices, chosen in (
        ("theme", _(labels.THEME), themes, preferences.theme),
        ("language", _(labels.LANGUAGE), languages, i18n.language()),
    ):
        submenu = menu.addMenu(title)
        group = QActionGroup(submenu)
        for value, text in choices.items():
            choose = partial(set_option, name, value)
            group.addAction(menu_item(submenu, text, choose, on=value == chosen))
