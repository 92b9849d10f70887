"""The system libraries that Qt needs on Linux."""

import ctypes
import os
import shutil
import sys
from importlib.util import find_spec

from mastermind.i18n import _

# Each library's package for apt-get, dnf and pacman.
_MANAGERS = {"apt-get": "install", "dnf": "install", "pacman": "-S"}
_FOR_DRAWING = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_RENDER_UTIL = "xcb-util-renderutil"
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", _RENDER_UTIL, _RENDER_UTIL),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
    **{
        f"libxcb-{part}.so.0": (f"libxcb-{part}0", "libxcb", "libxcb")
        for part in ("randr", "render", "shape", "shm", "xfixes")
    },
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries(x11: bool) -> list[str]:
    """Return the libraries that Qt would abort for. Its own message always blames the same one."""
    spec = find_spec("PySide6")
    if sys.platform != "linux" or not (spec and spec.origin):
        return []
    plugin = "libqxcb.so" if x11 else "libqoffscreen.so"
    if _loads(f"{os.path.dirname(spec.origin)}/Qt/plugins/platforms/{plugin}"):
        return []
    return [name for name in _FOR_DRAWING | (_FOR_X11 if x11 else {}) if not _loads(name)]


def install_command(libraries: list[str]) -> list[str]:
    """Return the command that installs `libraries`; empty if the system's packages are unknown."""
    for column, (manager, verb) in enumerate(_MANAGERS.items()):
        if shutil.which(manager):
            packages = dict.fromkeys((_FOR_DRAWING | _FOR_X11)[name][column] for name in libraries)
            command = [manager, verb, *packages]
            return command if os.geteuid() == 0 else ["sudo", *command]
    return []


def explain(libraries: list[str]) -> str:
    """Say which system libraries are missing, and how to install them."""
    if command := install_command(libraries):
        message = _("The window needs system packages that are missing; install them with: {}")
        return message.format(" ".join(command))
    return _("The window needs system libraries that are missing: {}").format(" ".join(libraries))
