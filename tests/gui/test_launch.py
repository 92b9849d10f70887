"""The window as a process: on a real X server, with none, and with a library missing."""

import os
import shlex
import signal
import socket
import subprocess
import sys

import pexpect
import pytest
from support import BIN, need, refusal, run

from mastermind import __version__

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11 and ELF libraries")
NO_DISPLAY = {"QT_QPA_PLATFORM": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}


@pytest.fixture
def x_server():
    need("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield {**NO_DISPLAY, "DISPLAY": f":{int(server.stdout.readline())}"}
        server.terminate()


@pytest.mark.parametrize(
    "wayland",
    ["not asked for", *(pytest.param(w, marks=pytest.mark.slow) for w in ("absent", "stale"))],
)
def test_a_whole_game_in_a_real_window(x_server, wayland, tmp_path):
    env = {**os.environ, **x_server}
    if wayland == "absent":
        env["QT_QPA_PLATFORM"] = "wayland"
    elif wayland == "stale":
        env |= {"WAYLAND_DISPLAY": "wayland-0", "XDG_RUNTIME_DIR": str(tmp_path)}
        with socket.socket(socket.AF_UNIX) as left_behind:
            left_behind.bind(str(tmp_path / "wayland-0"))

    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=env, text=True, timeout=60)

    arguments = ["--secret", "1234", "--show-code"]
    game = pexpect.spawn(str(BIN / "mastermind"), arguments, env=env, encoding="utf-8")
    game.expect_exact("Code: 1234")
    window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Mastermind$").split()[0]
    xdotool("windowfocus", "--sync", window)
    for guess, printed in (("1122", "1. 1122 +-"), ("1234", "2. 1234 ++++")):
        xdotool("type", " ".join(guess) + "\r")
        game.expect_exact(printed)
    game.expect_exact("YOU WON. The code was 1234.")
    xdotool("key", "r")
    game.expect(r"Code: \d{4}")
    game.kill(signal.SIGINT)
    game.expect(pexpect.EOF)
    assert not game.before.strip()


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["fr", "cz", "ru"])
def test_the_number_row_and_letter_commands_on_other_keyboards(x_server, layout):
    need("setxkbmap")
    env = {**os.environ, **x_server}
    subprocess.run(["setxkbmap", layout], env=env, check=True)
    arguments = ["--secret", "1666", "--show-code"]
    game = pexpect.spawn(str(BIN / "mastermind"), arguments, env=env, encoding="utf-8")
    game.expect_exact("Code: 1666")
    find = ["search", "--sync", "--onlyvisible", "--name", "^Mastermind$", "windowfocus", "--sync"]
    one, six, space, f, enter, r = "10", "15", "65", "41", "36", "27"  # X11's codes of the keys.
    keys = ["key", one, space, six, f, enter, r]
    subprocess.run(["xdotool", *find, *keys], env=env, check=True, timeout=60)
    game.expect(r"YOU WON.*Code: \d{4}")
    subprocess.run(["xdotool", "key", f"ctrl+{r}"], env=env, check=True, timeout=60)
    game.expect(r"Code: \d{4}")
    game.close()


@pytest.mark.parametrize("display", ["", ":4071"])
def test_without_a_display_it_plays_in_the_terminal(display):
    env = {**NO_DISPLAY, "DISPLAY": display}
    result = run("mastermind", "--secret", "1234", typed="1234\n", env=env)
    assert result.stderr == "There is no display, so the game runs in this terminal.\n"
    assert "YOU WON" in result.stdout


@pytest.fixture
def broken_libraries(x_server, tmp_path):
    for name in ("libxcb-icccm.so.4", "libxcb-keysyms.so.1"):
        (tmp_path / name).write_text("not a library")
    installer = tmp_path / "apt-get"
    installer.write_text('#!/bin/sh\necho "installing: $*"\n')
    (tmp_path / "sudo").write_text('#!/bin/sh\nexec "$@"\n')
    for program in (installer, tmp_path / "sudo"):
        program.chmod(0o755)
    return {**x_server, "LD_LIBRARY_PATH": str(tmp_path), "PATH": str(tmp_path)}


def test_missing_libraries_are_named_with_their_command(broken_libraries):
    message = refusal("mastermind", env=broken_libraries)
    assert message.endswith("apt-get install libxcb-icccm4 libxcb-keysyms1\n")


@pytest.mark.parametrize("reply", ["y", ""])
def test_libraries_are_installed_only_on_a_yes(broken_libraries, reply):
    arguments, env = ["-m", "mastermind.gui.install"], {**os.environ, **broken_libraries}
    offer = pexpect.spawn(sys.executable, arguments, env=env, encoding="utf-8")
    offer.expect_exact("[y/N]")
    offer.sendline(reply)
    offer.expect(pexpect.EOF)
    assert ("installing: install libxcb-icccm4" in offer.before) == (reply == "y")


def test_qt_never_aborts():
    assert "The window cannot open" in refusal("mastermind", env={"QT_QPA_PLATFORM": "nonesuch"})


def test_the_desktop_entry_starts_this_installation(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path)}
    run("mastermind", "desktop", env=env)
    entry = (tmp_path / "applications/mastermind-codebreaker.desktop").read_text()
    command = shlex.split(entry.partition("Exec=")[2].splitlines()[0])
    assert (
        subprocess.check_output([*command, "--version"], text=True) == f"Mastermind {__version__}\n"
    )
    assert "-P" in command
    assert os.path.isfile(entry.partition("Icon=")[2].splitlines()[0])
    run("mastermind", "desktop", "--remove", env=env)
    assert not list(tmp_path.rglob("mastermind*"))
