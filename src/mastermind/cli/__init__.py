"""The programs `mastermind` and `codebreaker`: which command runs, and its exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mastermind.errors import MastermindError, printable
from mastermind.i18n import set_language, system_language
from mastermind.storage.files import silence

BAD_INPUT = 2
INTERRUPTED = 130

# Each command is a function in one of this package's modules, loaded only when it is asked for.
_COMMANDS = {
    "play": "games",
    "solve": "advice",
    "assist": "advice",
    "review": "advice",
    "analyze": "analysis",
    "stats": "history",
    "export": "history",
    "import": "history",
    "desktop": "desktop",
}
_TAKES_ANY_TEXT = ("--symbols", "--secret", "--first", "--tree", "--file", "--id")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    _make_streams_safe()
    set_language(system_language())
    status = 0
    try:
        status = _dispatch(words)
        sys.stdout.flush()
    except MastermindError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("There is not enough memory for this job.")
    except KeyboardInterrupt:
        if sys.stderr.isatty():
            print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        silence(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return status
        return _fail(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    return status


def codebreaker() -> int:
    return main(["play", *sys.argv[1:]])


def _dispatch(words: list[str]) -> int:
    module, command = "games", "window"
    for position, word in enumerate(words):
        if word in _COMMANDS and (position == 0 or words[position - 1] not in _TAKES_ANY_TEXT):
            module, command = _COMMANDS[word], words.pop(position)
            break
    status: int = getattr(import_module(f"{__name__}.{module}"), f"run_{command}")(words)
    return status


def _fail(message: str) -> int:
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)
    return BAD_INPUT


def _make_streams_safe() -> None:
    """Let no closed stream and no undecodable byte end in a traceback."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - open until the exit
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
