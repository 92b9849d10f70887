"""Strategy trees as JSON: their keys, and reading them back. Reading checks every node."""

import json
from collections import Counter
from typing import Any, NamedTuple

from mastermind.codes import Board
from mastermind.errors import LimitError, MastermindError, NotationError, quoted
from mastermind.i18n import _
from mastermind.json_values import Json, from_json

Path = tuple[str, ...]
"""The keys that lead from the root to a node."""

_DEEPEST = 100


class TreeFile(NamedTuple):
    """A tree as it was read: the text of each guess by its path, and the board if it is named."""

    guesses: dict[Path, str]
    board: Board | None
    """None for a tree of release 1.0.0, which did not name its board."""


class _Node(NamedTuple):
    guess: str
    next: Json = {}  # noqa: RUF012 - never changed


def answer_key(answer: object) -> str:
    """Return the key under which a tree lists `answer`, such as "1,2"."""
    return "{},{}".format(*answer) if isinstance(answer, tuple) else str(answer)


def tree_from_bytes(data: bytes) -> TreeFile:
    """Parse a tree's JSON, or raise an error that names the faulty line or node."""
    too_deep = LimitError(_("A tree is at most {} guesses deep.").format(_DEEPEST))
    try:
        root = json.loads(data, object_pairs_hook=_without_duplicates)
    except MastermindError:
        raise
    except ValueError as error:
        message = _("Line {}: this is not valid JSON, and only a tree in JSON can be verified.")
        raise NotationError(message.format(getattr(error, "lineno", 1))) from None
    except RecursionError:
        raise too_deep from None
    guesses: dict[Path, str] = {}
    nodes: list[tuple[Path, Any]] = [((), root)]
    for path, node in nodes:
        if len(path) == _DEEPEST:
            raise too_deep
        try:
            guesses[path], branches = from_json(node, _Node)
        except MastermindError as error:
            raise error_at(path, error) from None
        nodes += (((*path, key), branch) for key, branch in branches.items())
    try:
        return TreeFile(guesses, from_json(root["board"], Board) if "board" in root else None)
    except MastermindError as error:
        raise error_at(("board",), error) from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` would keep the last, while a person who reads the file may follow the first."""
    if len(members := dict(pairs)) < len(pairs):
        [(key, _count)] = Counter(key for key, _value in pairs).most_common(1)
        raise NotationError(_("The key {} stands twice in one place.").format(quoted(key)))
    return members


def place_of(path: Path) -> str:
    """Name a node in a message by the keys that lead to it, such as `"1,0" > "0,2"`."""
    return " > ".join(map(quoted, path))


def error_at(path: Path, error: object) -> NotationError:
    """Return a `NotationError` that gives the message of `error` for the node at `path`."""
    place = _("Under {}").format(place_of(path)) if path else _("At the root of the tree")
    return NotationError(f"{place}: {error}")
