"""All that the page shows without the engine. The site's build puts it into the page's script."""

import json
from types import ModuleType

from mastermind import i18n
from mastermind.app.past import history
from mastermind.app.play import setup
from mastermind.app.play.game_screen import game_screen
from mastermind.app.screen import as_json
from mastermind.app.text import help, wording
from mastermind.app.text import labels as shared_labels
from mastermind.app.text.answers import way_notice, way_title
from mastermind.codes import MAX_COLORS, MAX_PEGS
from mastermind.game import MAX_ROWS, Game
from mastermind.i18n import _
from mastermind.palette import THEME
from mastermind.storage.record import Record
from mastermind.symbols import EMPTY
from mastermind.web import labels
from mastermind.web.view import Choice, Palette, View


def texts_as_json() -> str:
    limits = {"pegs": MAX_PEGS, "colors": MAX_COLORS, "rows": MAX_ROWS, "file": history.MAX_BYTES}
    languages = {language: _in_language(language) for language in i18n.LANGUAGES}
    facts = {"limits": limits, "theme": THEME, "empty_hole": EMPTY}
    return json.dumps({"languages": languages, **facts}, indent=1)


def _in_language(language: str) -> dict[str, object]:
    i18n.set_language(language)
    classic = setup.CLASSIC
    # Every classic game looks the same before its first move.
    opening = game_screen(Record("", Game.start(classic.board, classic.rules), "drawn"))
    return {
        "labels": _translated(shared_labels) | _translated(labels),
        "opening": as_json(View.of("play", opening, "", classic)),
        "help": {
            "breaking": help.breaking(),
            "cheating": help.cheating(),
            "palette": as_json(Palette.of(help.EXAMPLE_BOARD)),
            "examples": [
                {"code": code, "answer": as_json(answer), "text": text}
                for (code, answer), text in help.examples()
            ],
        },
        "presets": [
            {"title": title, "choice": as_json(Choice.of(classic._replace(board=board)))}
            for title, board in setup.presets().items()
        ],
        "ways": [
            {
                "name": name,
                "title": way_title(name),
                "notice": way_notice(name),
                "is_played": name in setup.ways(has_opponent=True),
            }
            for name in setup.ways(has_opponent=False)
        ],
        "puzzle_choices": wording.puzzle_choices(),
        "opponents": [
            {
                "name": name,
                "title": wording.rules_title(name),
                "notice": wording.notice(name),
                "takes_secret": setup.takes_secret(name),
            }
            for name in setup.OPPONENTS
        ],
    }


def _translated(module: ModuleType) -> dict[str, str]:
    texts = {name: text for name, text in vars(module).items() if isinstance(text, str)}
    return {name: _(text).replace("&", "") for name, text in texts.items() if name.isupper()}
