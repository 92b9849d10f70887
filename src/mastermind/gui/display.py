"""Finding a display that answers, before Qt can abort over one that does not."""

import ctypes
import os
import socket
import sys


def platforms() -> list[str]:
    """Return the Qt platforms to try in turn; none if there is no display."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return [chosen]
    if sys.platform in ("win32", "darwin"):
        return ["windows" if sys.platform == "win32" else "cocoa"]
    answering = {"wayland": _wayland_answers, "xcb": _x_answers}
    names = ("xcb", "wayland") if chosen.startswith("xcb") else ("wayland", "xcb")
    return [name for name in names if answering[name]()]


def _wayland_answers() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    with socket.socket(socket.AF_UNIX) as probe:
        path = os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), name or "")
        return bool(name) and len(os.fsencode(path)) < 108 and probe.connect_ex(path) == 0


def _x_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # The check for missing libraries has more to say about this.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open, as a server that loses its last client restarts.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
