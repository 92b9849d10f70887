"""Run by make: offers to install the system libraries that Qt lacks."""

import contextlib
import subprocess
import sys

from mastermind.gui.display import platforms
from mastermind.gui.system_libraries import explain, install_command, missing_libraries

if __name__ == "__main__":
    x11 = "--offscreen" not in sys.argv and platforms()[:1] == ["xcb"]
    libraries = missing_libraries(x11) if "--offscreen" in sys.argv or platforms() else []
    # With nobody to ask, the game itself names what it lacks.
    if libraries and (sys.stdin.isatty() or not x11):
        print(explain(libraries))
        command = install_command(libraries)
        with contextlib.suppress(EOFError, KeyboardInterrupt, OSError):
            if command and sys.stdin.isatty() and input("Run it now? [y/N] ").lower()[:1] == "y":
                subprocess.run(command, check=False)
