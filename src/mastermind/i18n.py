"""The language of the texts that a player reads. The library speaks English until one is chosen."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import GNUTranslations

LANGUAGES = ("en", "pl")

_catalog: GNUTranslations | None = None
_language = "en"


def system_language() -> str:
    """The first language of the user's locale that the game speaks."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    # As in GNU gettext, LANGUAGE lists preferences, and counts for nothing in the C locale.
    preferred = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return next((code for each in (*preferred, name) if (code := each[:2]) in LANGUAGES), "en")


def set_language(code: str) -> None:
    global _catalog, _language
    _catalog, _language = None, code
    if code != "en":
        from gettext import GNUTranslations

        with open(os.path.join(os.path.dirname(__file__), "locale", f"{code}.mo"), "rb") as file:
            _catalog = GNUTranslations(file)


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalog.gettext(text) if _catalog else text


def ngettext(singular: str, plural: str, count: int) -> str:
    if _catalog:
        return _catalog.ngettext(singular, plural, count)
    return singular if count == 1 else plural
