"""The folders are the architecture: docs/architecture.md draws what is held here."""

import ast
import graphlib
import re
from collections import Counter
from importlib import import_module

import pytest
from support import ROOT, run

from mastermind.app.actions import SCREENS

SOURCE = ROOT / "src"
CORE = {
    "answering",
    "code_spaces",
    "codes",
    "doubt",
    "duel",
    "english",
    "errors",
    "figures",
    "fitting",
    "game",
    "halves",
    "i18n",
    "json_values",
    "notation",
    "palette",
    "pegs_in_text",
    "pictures",
    "rules",
    "stopping",
    "symbols",
    "words",
}
FRONT_ENDS = {"gui", "terminal", "web"}
FOR_PROGRAMS = {"environment", "referee", "study"}
LAYERS = [
    CORE,
    {"logic", "reading"},
    {"solver", "storage"},
    {"app"},
    FRONT_ENDS | FOR_PROGRAMS,
    {"cli"},
]
OWNERS = {"PySide6": ["gui"], "numpy": ["environment"], "sqlite3": ["storage"]}
# The only imports inside functions: each keeps Qt, the solver or a slow library from the start.
DOORS = {
    "mastermind.app.play.playing": {"mastermind.app.play.hints", "mastermind.app.play.sharing"},
    "mastermind.cli.boards": {"mastermind.app.assist.list_files"},
    "mastermind.cli.cluster": {"distributed", "distributed.comm.addressing"},
    "mastermind.gui.launch": {"mastermind.gui.application"},
    "mastermind.gui.window": {"mastermind.gui.dialogs.history"},
}
MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in SOURCE.rglob("*.py")
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def part_of(module):
    return module.split(".")[1] if module.startswith("mastermind.") else None


def test_every_module_has_a_layer():
    assert set(map(part_of, MODULES)) - {None, "__main__"} == set().union(*LAYERS)


@pytest.mark.parametrize(
    ("level", "part"), [(n, part) for n, layer in enumerate(LAYERS) for part in sorted(layer)]
)
def test_imports_run_downward(level, part):
    allowed = {part, None}.union(CORE, *LAYERS[:level])
    for module in (module for module in MODULES if part_of(module) == part):
        for name in imports(MODULES[module]):
            assert part_of(name) in allowed, (module, name)
            assert part in OWNERS.get(name.split(".")[0], [part]), (module, name)


def origins(tree):
    """The modules that define what is imported, even where a package passes the name on."""
    yield from imports(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in MODULES:
            values = (getattr(import_module(node.module), each.name, None) for each in node.names)
            yield from (value.__module__ for value in values if callable(value))


def forbidden_to_front_ends(tree):
    parts = set(map(part_of, origins(tree)))
    return parts & {"fitting", "logic", "reading", "rules", "solver", "storage"}


def test_front_ends_neither_play_nor_solve_nor_store():
    assert forbidden_to_front_ends(ast.parse("from mastermind import FittingCodes")) == {"fitting"}
    for module in (module for module in MODULES if part_of(module) in FRONT_ENDS):
        assert not forbidden_to_front_ends(MODULES[module]), module


def test_only_the_navigator_knows_the_activities():
    activities = {path.partition(":")[0] for path in SCREENS.values()}
    for module in (module for module in MODULES if part_of(module) in FRONT_ENDS):
        assert not activities & set(imports(MODULES[module])), module


@pytest.mark.parametrize("screen", SCREENS)
def test_each_screen_has_a_view_in_each_front_end(screen):
    assert {f"mastermind.gui.pages.{screen}", f"mastermind.terminal.views.{screen}"} <= {*MODULES}
    assert (ROOT / f"web/src/page/pages/{screen}.tsx").is_file()


def test_no_two_public_classes_share_a_name():
    """The views are found by their name, which is the same for every screen."""
    classes = (node for tree in MODULES.values() for node in tree.body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    assert {name for name in names if names[name] > 1 and name[0] != "_"} == {"Page", "View"}


def test_there_is_no_import_cycle():
    graph = {module: set(imports(tree)) & MODULES.keys() for module, tree in MODULES.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


def test_imports_stand_at_the_top_but_for_the_doors():
    def inside_functions(tree):
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        return {name for function in functions for name in imports(function)}

    found = {module: inside_functions(tree) for module, tree in MODULES.items()}
    assert {module: names for module, names in found.items() if names} == DOORS


def test_playing_in_a_terminal_loads_nothing_heavy():
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    log = run("codebreaker", "--rules", "cheating", typed="1122\ncheater\n", env=env).stderr
    assert "mastermind.rules" in log
    assert not re.search(r"PySide6|numpy|chardet|mastermind\.solver", log)


def test_only_the_core_names_a_way_of_answering():
    for module, tree in MODULES.items():
        names = {
            alias.name
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom) and node.module == "mastermind.answering"
            for alias in node.names
        }
        ways = names & {"STANDARD", "EXACT", "PLACES", "LOOSE", "COMMON"}
        assert not ways or module == "mastermind.codes", module
