import ast
import re

import pytest
from support import ROOT, run

SOURCE = ROOT / "src" / "mastermind"
LAYERS = [
    {"i18n"},
    {"errors"},
    {"codes", "files"},
    {"fitting", "notation", "palette"},
    {"possible", "row_text"},
    {"rules", "deduction", "row_file"},
    {"game", "solver"},
    {"wording", "coach", "assistant", "puzzle", "record"},
    {"review", "sharing", "storage"},
    {"explanations", "session", "stats"},
    {"preferences"},
    {"gui", "terminal"},
    {"cli"},
]
THIRD_PARTY = {"PySide6": "gui", "numpy": "solver", "rich": "terminal"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize(
    ("level", "part"), [(n, p) for n, layer in enumerate(LAYERS) for p in sorted(layer)]
)
def test_imports_run_downward(level, part):
    allowed = {part, "__version__"}.union(*LAYERS[:level])
    for path in [*SOURCE.glob(f"{part}.py"), *SOURCE.glob(f"{part}/**/*.py")]:
        for package, *rest in imports(path):
            assert package != "mastermind" or rest[0] in allowed, (path, rest)
            assert THIRD_PARTY.get(package, part) == part, (path, package)


def test_every_module_has_a_layer():
    parts = {path.relative_to(SOURCE).parts[0].removesuffix(".py") for path in SOURCE.rglob("*.py")}
    assert parts - {"__init__", "__main__"} == set().union(*LAYERS)


def test_playing_in_a_terminal_loads_nothing_heavy():
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    log = run("codebreaker", "--rules", "cheating", typed="1122\ncheater\n", env=env).stderr
    assert "mastermind.rules" in log
    assert not re.search(r"PySide6|numpy|rich|mastermind\.solver", log)
