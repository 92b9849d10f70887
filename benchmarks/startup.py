"""Start-up time, memory and idle CPU, each beside its bare counterpart. Linux only."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BIN = Path(sys.executable).parent
RUNS = 31

# Each window says "frame" once its whole first frame has been painted and sent to the screen.
REPORT_FRAME = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
def paintEvent(self, event):
    QTimer.singleShot(0, lambda: print("frame", flush=True))
"""
BARE_WINDOW = """
Window = type("Window", (QMainWindow,), {"paintEvent": paintEvent})
app = QApplication([]); window = Window(); window.setCentralWidget(QLabel("Hello"))
window.resize(780, 680); window.show(); app.exec()
"""
# The game starts as it always does, but for the report that is added once Qt is due to load.
GAME_WINDOW = """
import mastermind.cli, mastermind.gui.launch as launch
def run_window(*arguments, run_window=launch.run_window):
    scope = {}
    exec(REPORT_FRAME, scope)
    from mastermind.gui.window import MainWindow
    MainWindow.paintEvent = scope["paintEvent"]
    run_window(*arguments)
launch.run_window = run_window
mastermind.cli.main([])
"""


def start(command, last_line):
    """The seconds until `last_line` is printed, or until the exit, and the process."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    if last_line is None:
        process.wait()
    elif not any(line.startswith(last_line) for line in process.stdout):
        sys.exit(f"{command[0]} never printed {last_line}")
    return time.perf_counter() - began, process


def compare(name, ours, bare):
    times = {ours: [], bare: []}
    for _run in range(RUNS):
        for job, measured in times.items():
            seconds, process = start(*job)
            process.kill()
            process.wait()
            measured.append(seconds)
    mine, theirs = (statistics.median(measured) * 1000 for measured in times.values())
    ratio = statistics.median(a / b for a, b in zip(*times.values(), strict=True))
    print(f"{name}: {mine:.0f} ms, bare {theirs:.0f} ms, median ratio {ratio:.2f}")


def rest(job):
    _seconds, process = start(*job)
    proc = Path(f"/proc/{process.pid}")

    def ticks():
        return sum(map(int, (proc / "stat").read_text().rpartition(")")[2].split()[11:13]))

    time.sleep(1)
    before = ticks()
    time.sleep(5)
    peak = int((proc / "status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    print(f"window: peak {peak:.0f} MB, {ticks() - before} CPU ticks in 5 idle seconds")
    process.kill()


def main():
    python = (sys.executable, "-c")
    game = ((*python, f"{REPORT_FRAME = }{GAME_WINDOW}"), "frame")
    compare("prompt", ((BIN / "codebreaker",), "Enter guess:"), ((*python, "pass"), None))
    bare = ((*python, REPORT_FRAME + BARE_WINDOW), "frame")
    compare("first frame", game, bare)
    rest(game)
    subprocess.run(
        [BIN / "codebreaker"], input=b"1122\n3344\n", stdout=subprocess.DEVNULL, check=True
    )
    compare("first frame, resuming a game", game, bare)


if __name__ == "__main__":
    if not os.environ.get("DISPLAY"):
        sys.exit("This needs a display; without one, use xvfb-run.")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MASTERMIND_HOME": "", "XDG_DATA_HOME": home}
        main()
