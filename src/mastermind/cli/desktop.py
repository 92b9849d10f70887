"""The command that puts the game in a Linux desktop's menu, which pip and pipx cannot do."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from mastermind import gui
from mastermind.cli.options import Parser
from mastermind.errors import MastermindError

_NAME = "mastermind-codebreaker"


def run_desktop(words: list[str]) -> int:
    examples = "  mastermind desktop\n  mastermind desktop --remove"
    parser = Parser("mastermind desktop", "Add the game to your desktop's menu.", examples)
    parser.add_argument("--remove", action="store_true", help="take it out again")
    options = parser.parse_args(words)
    if sys.platform in ("win32", "darwin"):
        raise MastermindError("Desktop entries are for Linux and other freedesktop.org systems.")
    entry = user_data_path() / "applications" / f"{_NAME}.desktop"
    icon = user_data_path() / "icons/hicolor/scalable/apps" / f"{_NAME}.svg"
    shipped = Path(gui.__file__).parent
    # A desktop's PATH often lacks the folder in which the program was installed.
    python = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    text = (shipped / entry.name).read_text("utf-8")
    contents = {
        entry: text.replace("Exec=mastermind", f'Exec="{python}" -m mastermind'),
        icon: (shipped / "icon.svg").read_text("utf-8"),
    }
    for path, content in contents.items():
        if options.remove:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, "utf-8")
    print(f"{'Removed' if options.remove else 'Wrote'} {entry}")
    return 0
