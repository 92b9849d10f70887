"""The commands about stored games: stats, export and import."""

import contextlib
import json
from argparse import Namespace
from collections.abc import Iterator

from mastermind.app.autosave import Autosave
from mastermind.app.output import json_output
from mastermind.app.past.history import History
from mastermind.storage.files import STANDARD_OUTPUT
from mastermind.storage.location import database_path
from mastermind.terminal import reports
from mastermind.terminal.streams import warn


@contextlib.contextmanager
def stored_games() -> Iterator[Autosave]:
    """Open the store, and print its warnings at the end."""
    autosave = Autosave(database_path())
    try:
        yield autosave
    finally:
        warn(*autosave.take_warnings())


def run_stats(options: Namespace) -> None:
    """Print the statistics."""
    with stored_games() as autosave:
        history = History(autosave)
        found = history.statistics() if options.json else history.statistics_with_trend()
    if options.json:
        print(json.dumps(json_output.statistics(found)))
    else:
        reports.print_statistics(found)


def run_export(options: Namespace) -> None:
    """Write all that is stored to a file."""
    with stored_games() as autosave:
        report, *left_out = History(autosave).export_to(options.file).splitlines()
    warn(*left_out)
    if options.file not in STANDARD_OUTPUT:
        print(report)


def run_import(options: Namespace) -> None:
    """Add what an exported file holds to the store."""
    with stored_games() as autosave:
        print(History(autosave).import_from(options.file))
