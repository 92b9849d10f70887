"""The language of the texts that a player reads. The library speaks English until one is chosen."""

import gettext
import locale
import os
import sys
from collections.abc import Sequence

if sys.platform == "win32":
    from ctypes import windll

LANGUAGES = ("en", "pl")
DOMAIN = "mastermind"
CATALOGS = os.path.join(os.path.dirname(__file__), "locale")

_catalog = gettext.NullTranslations()


def system_language() -> str:
    """Return the first language of the user's locale that the game speaks, or "en"."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), "")
    if not name and sys.platform == "win32":
        name = locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    # As in GNU gettext, LANGUAGE lists preferences, and counts for nothing in the C locale.
    preferred = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return next((each[:2] for each in (*preferred, name) if each[:2] in LANGUAGES), "en")


def set_language(code: str) -> None:
    """Translate all later texts of this process into the language `code`, such as "pl"."""
    global _catalog
    _catalog = catalog(code)


def catalog(code: str) -> gettext.NullTranslations:
    """Load the translations for the language `code`. An unknown language gives English."""
    return gettext.translation(DOMAIN, CATALOGS, [code], fallback=True)


def language() -> str:
    """Return the code of the language that texts are now translated into."""
    return _catalog.info().get("language", "en")


def _(text: str) -> str:
    return _catalog.gettext(text)


def N_(text: str) -> str:
    """Mark `text` for the catalogue and return it unchanged, for `_` to translate later."""
    return text


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a text into the plural form that the current language uses for `count`."""
    return _catalog.ngettext(singular, plural, count)


def listed(items: Sequence[str], last_pair: str = "") -> str:
    """Join `items` as in "a, b and c". `last_pair` replaces the pattern "{} and {}"."""
    if len(items) < 2:
        return "".join(items)
    return (last_pair or _("{} and {}")).format(", ".join(items[:-1]), items[-1])
