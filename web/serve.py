"""Serves a folder on the loopback address, and opens it in the browser: `make web`."""

import contextlib
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, and logs nothing."""

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing."""


def serve(folder: str, port: int) -> None:
    """Serve `folder` until Ctrl-C."""
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(QuietHandler, directory=folder))
    except OSError as error:
        sys.exit(f"Port {port} cannot be used ({error.strerror}): name another with PORT=.")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The game is at {address} until you press Ctrl-C.", flush=True)
    # Some browsers return only when they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
