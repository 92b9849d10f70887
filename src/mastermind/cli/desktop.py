"""The command that puts the game in a Linux desktop's menu, which pip and pipx cannot do."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from platformdirs import user_data_path

from mastermind import gui
from mastermind.errors import MastermindError
from mastermind.i18n import _

_NAME = "mastermind-codebreaker"


def run_desktop(options: Namespace) -> None:
    """Write the game's menu entry and icon for this user, or remove them with `--remove`."""
    if sys.platform in ("win32", "darwin"):
        raise MastermindError(_("Desktop entries are for Linux and other freedesktop.org systems."))
    entry = user_data_path() / "applications" / f"{_NAME}.desktop"
    icon = user_data_path() / "icons/hicolor/scalable/apps" / f"{_NAME}.svg"
    shipped = Path(gui.__file__).parent
    # A desktop's PATH often lacks the folder in which the program was installed.
    python = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    text = (shipped / entry.name).read_text("utf-8")
    # With -P, no file in the folder where the desktop starts it can stand in for a module.
    text = text.replace("Exec=mastermind", f'Exec="{python}" -P -m mastermind')
    # An icon's bare name would be looked up in a cache that does not know it yet.
    text = text.replace(f"Icon={_NAME}", "Icon=" + str(icon).replace("\\", "\\\\"))
    contents = {entry: text, icon: (shipped / "icon.svg").read_text("utf-8")}
    for path, content in contents.items():
        if options.remove:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, "utf-8")
    print((_("Removed {}") if options.remove else _("Wrote {}")).format(entry))
