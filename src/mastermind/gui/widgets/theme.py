"""The light and the dark look, and which one is in force."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


class Theme(NamedTuple):
    window: str
    card: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str
    frame: str
    field: str
    tray: str
    engraving: str
    glow: str


LIGHT = Theme(
    window="#f3eee6",
    card="#fffdf9",
    border="#d9cfc0",
    text="#2b2219",
    muted="#6b5e50",
    accent="#8f4d12",
    on_accent="#ffffff",
    good="#08704f",
    bad="#b32c12",
    frame="#7d4d2a",
    field="#d9b27e",
    tray="#9c7c58",
    engraving="#5a3a1c",
    glow="#fff6d8",
)
DARK = Theme(
    window="#1b1816",
    card="#272320",
    border="#433b34",
    text="#f0e9df",
    muted="#ab9f91",
    accent="#e6b258",
    on_accent="#241905",
    good="#5fd6ac",
    bad="#ff8f75",
    frame="#3f2818",
    field="#5e4029",
    tray="#94795c",
    engraving="#e0c7a4",
    glow="#ffd27a",
)

_STYLE_SHEET = """
QPushButton {{ background: {card}; border: 1px solid {border}; border-radius: 7px;
    padding: 7px 13px; }}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton:pressed {{ background: {border}; }}
QPushButton#primary {{ background: {accent}; color: {on_accent}; border-color: {accent};
    font-weight: bold; }}
QPushButton#primary:hover {{ border-color: {text}; }}
QPushButton:focus, QPushButton#primary:focus {{ border: 3px solid {text}; padding: 5px 11px;
    outline: none; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {window}; color: {muted};
    border-color: {border}; }}
QLineEdit#entry {{ background: {card}; border: 1px solid {border}; border-radius: 7px;
    padding: 6px 9px; }}
QLineEdit#entry:focus {{ border: 2px solid {accent}; padding: 5px 8px; }}
#card {{ background: {card}; border: 1px solid {border}; border-radius: 9px; padding: 7px; }}
#card:focus {{ border: 3px solid {text}; padding: 5px; }}
QCheckBox {{ border: 2px solid transparent; border-radius: 5px; outline: none; }}
QCheckBox:focus {{ border-color: {text}; }}
QCheckBox::indicator, QMenu::indicator {{ width: 14px; height: 14px; background: {card};
    border: 1px solid {muted}; border-radius: 3px; }}
QCheckBox::indicator:disabled {{ border-color: {border}; }}
QCheckBox::indicator:checked, QMenu::indicator:checked {{ image: url("{tick}"); }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
#muted {{ color: {muted}; }}
#good {{ color: {good}; }}
#bad, #refusal {{ color: {bad}; }}
"""

_current = LIGHT


def current() -> Theme:
    return _current


def apply(choice: str = "system") -> None:
    """Dress the whole application: "light", "dark", or as the "system" is."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = _current = DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    role = QPalette.ColorRole
    for color, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    faded = QColor(theme.muted)
    faded.setAlpha(150)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = _STYLE_SHEET.format(
        tick=Path(__file__).with_name("tick.svg").as_posix(), **theme._asdict()
    )
    if application.styleSheet() != sheet:
        application.setPalette(palette)
        application.setStyleSheet(sheet)
