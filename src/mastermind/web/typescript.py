"""The page's types and its list of views, written from the Python shapes by the site's build."""

import inspect
import json
import pkgutil
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from mastermind.app.actions import ACTIONS, SCREENS
from mastermind.app.activity import commands_of
from mastermind.app.navigator import Navigator
from mastermind.codes import Board
from mastermind.web.session import PageState, Session

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    Board: "object",  # The page only compares boards; `Palette` says how to draw one.
}


def shapes() -> str:
    """Return a module that declares every shape, request and command that the page meets."""
    writer = _Writer()
    writer.name(PageState)
    requests = [
        f"{name}(...given: {writer.parameters(method)}): "
        f"{writer.name(get_type_hints(method)['return'])};"
        for name, method in commands_of(Session).items()
    ]
    forms: dict[str, set[str]] = {}
    for activity in map(pkgutil.resolve_name, SCREENS.values()):
        for name, method in commands_of(activity).items():
            forms.setdefault(name, set()).add(writer.parameters(method))
    forms |= {name: {writer.parameters(each)} for name, each in commands_of(Navigator).items()}
    commands = [f"{name}: {' | '.join(sorted(forms[name]))};" for name in forms]
    names = " | ".join(map(json.dumps, ACTIONS))
    declared = [_interface("Requests", requests), _interface("Commands", commands)]
    return "\n".join([*writer.interfaces.values(), *declared, f"export type ActionName = {names};"])


def views() -> str:
    """Return a module that maps each screen's name to the component that draws it."""
    imports = [f'import {{ View as {name} }} from "../src/page/pages/{name}";' for name in SCREENS]
    return "\n".join([*imports, f"export const VIEWS = {{ {', '.join(SCREENS)} }};"])


class _Writer:
    """Names Python types in TypeScript, and collects an interface for each named tuple."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def name(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _PLAIN:
            return _PLAIN[kind]
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin is dict:
            return f"Record<string, {self.name(parts[1])}>"
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"({self.name(parts[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if kind not in self.interfaces:
            fields = [f"{key}: {self.name(each)};" for key, each in get_type_hints(kind).items()]
            self.interfaces[kind] = _interface(kind.__name__, fields)
        return str(kind.__name__)

    def parameters(self, method: Callable[..., object]) -> str:
        kinds = get_type_hints(method)
        _self, *parameters = inspect.signature(method).parameters.values()
        optional = {each.name: "?" * (each.default is not each.empty) for each in parameters}
        return f"[{', '.join(f'{n}{optional[n]}: {self.name(kinds[n])}' for n in optional)}]"


def _interface(name: str, members: list[str]) -> str:
    return "\n  ".join([f"export interface {name} {{", *members]) + "\n}"
