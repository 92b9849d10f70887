"""The programs `mastermind` and `codebreaker`: which command runs, and its exit status."""

import gc
import gettext
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mastermind import i18n
from mastermind.cli.parser import chosen_language, parse, warnings_about
from mastermind.errors import MastermindError, printable, reason
from mastermind.i18n import _
from mastermind.terminal import streams

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that `arguments` name, and return its exit status.

    The arguments default to those of the process. An error is printed as one sentence.
    """
    words = list(sys.argv[1:] if arguments is None else arguments)
    gc.set_threshold(100_000)  # Loading makes objects by the ten thousand, none of them garbage.
    streams.prepare()
    status = 0
    try:
        with streams.reader_may_leave(sys.stdout):
            _use_language(chosen_language(words))
            options = parse(words)
            streams.warn(*warnings_about(options))
            # Only the command that runs is loaded, as some need the solver or Qt.
            module, function = options.run.split(".")
            status = getattr(import_module(f"{__name__}.{module}"), function)(options) or 0
    except MastermindError as error:
        message = str(error)
    except MemoryError:
        message = _("There is not enough memory for this job.")
    except OSError as error:
        message = "{}: {}.".format(error.filename or _("Input or output failed"), reason(error))
    except KeyboardInterrupt:
        if sys.stderr.isatty():
            streams.warn("")
        return INTERRUPTED
    else:
        return status
    streams.warn(printable(message))
    return BAD_INPUT


def codebreaker() -> int:
    """Run `mastermind play` with the arguments of the process, and return its exit status."""
    return main(["play", *sys.argv[1:]])


def _use_language(language: str) -> None:
    i18n.set_language(language)
    # argparse asks gettext's own defaults.
    os.environ["LANGUAGE"] = language
    gettext.bindtextdomain(gettext.textdomain(i18n.DOMAIN), i18n.CATALOGS)
