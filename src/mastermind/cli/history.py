"""The commands about stored games: stats, export and import."""

import json
import sys

from mastermind.app.statistics import statistics
from mastermind.cli.options import Parser
from mastermind.storage import archive
from mastermind.storage.files import STANDARD_OUTPUT
from mastermind.storage.location import database_path
from mastermind.storage.store import Store
from mastermind.terminal.reports import print_statistics


def open_store() -> Store:
    return Store(database_path(), lambda message: print(message, file=sys.stderr))


def run_stats(words: list[str]) -> int:
    examples = "  mastermind stats\n  mastermind stats --json"
    parser = Parser("mastermind stats", "Your statistics, by board and rules.", examples)
    parser.add_json_option()
    options = parser.parse_args(words)
    found = statistics(open_store().results())
    if not options.json:
        print_statistics(found)
        return 0
    groups = [
        {
            "pegs": group.board.pegs,
            "colors": group.board.colors - group.board.blanks,
            "repeats": group.board.repeats,
            "blanks": group.board.blanks,
            "rules": group.rules,
            "assisted": group.assisted,
            "perfect_guesses": group.perfect_guesses,
            **group.tally._asdict(),
        }
        for group in found.groups
    ]
    print(
        json.dumps(
            {**found.unassisted._asdict(), "assisted": found.assisted._asdict(), "groups": groups}
        )
    )
    return 0


def run_export(words: list[str]) -> int:
    path = _file_argument("export", "Write every stored game, and the settings, as JSON.", words)
    report = archive.export_to(open_store(), path)
    if path not in STANDARD_OUTPUT:
        print(report)
    return 0


def run_import(words: list[str]) -> int:
    path = _file_argument("import", "Add the games of an exported file that are not here.", words)
    print(archive.import_from(open_store(), path))
    return 0


def _file_argument(command: str, description: str, words: list[str]) -> str:
    parser = Parser(
        f"mastermind {command}", description, f"  mastermind {command} games.json", "FILE"
    )
    parser.add_argument("file", metavar="FILE", help="a path, or - for the standard stream")
    return str(parser.parse_args(words).file)
