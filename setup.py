"""Builds the solver's C into a shared library. Everything else is in pyproject.toml.

WHEEL_PLATFORM names one of `ZIG_TARGETS` to build for, in place of this machine.
"""

import os
import platform
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from glob import glob
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

ZIG = "ziglang==0.16.0"
ZIG_TARGETS = {
    "manylinux2014_x86_64": "x86_64-linux-gnu.2.17",
    "manylinux2014_aarch64": "aarch64-linux-gnu.2.17",
    "win_amd64": "x86_64-windows-gnu",
    "macosx_11_0_x86_64": "x86_64-macos.11.0",
    "macosx_11_0_arm64": "aarch64-macos.11.0",
}
# Assertions stay on: a broken bound must stop the program, not give a false proof.
FLAGS = ["-O3", "-UNDEBUG", "-fvisibility=hidden", "-fPIC"]
SOURCES = "src/mastermind/solver/c"
TRIAL = ["-DVECTOR_BYTES=16", "-DWITHOUT_SSSE3", "-x", "c", f"{SOURCES}/vector.h"]
PLATFORM = os.environ.get("WHEEL_PLATFORM")


def own_compiler() -> list[str] | None:
    """Return the command of this machine's GCC or Clang, if it can build the library."""
    # Without Xcode, macOS has a `cc` that only opens a dialog.
    usual = "" if sys.platform in ("win32", "darwin") else "cc"
    command = shlex.split(os.environ.get("CC", usual), posix=os.name == "posix")
    with TemporaryDirectory() as folder:
        trial = [*command, *FLAGS, "-shared", *TRIAL, "-o", f"{folder}/trial"]
        try:
            works = command and subprocess.run(trial, capture_output=True).returncode == 0
        except OSError:
            works = False
    return command if works else None


def zig_target() -> str:
    """Return the system that Zig builds for."""
    if PLATFORM:
        return ZIG_TARGETS[PLATFORM]
    linux = "linux-gnu.2.17" if platform.libc_ver()[0] == "glibc" else "linux-musl"
    systems = {"win32": "windows-gnu", "darwin": "macos.11.0", "linux": linux}
    return f"native-{systems.get(sys.platform, 'native')}"


COMPILER = None if PLATFORM else own_compiler()


class BuildLibrary(build_ext):
    """Builds a library for ctypes, which needs neither Python's headers nor its libraries."""

    def get_ext_filename(self, name: str) -> str:
        """Return the library's path within the package."""
        return os.path.join(*name.split(".")) + (".dll" if "windows" in zig_target() else ".so")

    def run(self) -> None:
        """Build without the usual search for the compiler that Python was built with."""
        for extension in self.extensions:
            self.build_extension(extension)

    def build_extension(self, extension: Extension) -> None:
        """Compile the sources side by side, and link them."""
        # Zig would else use every instruction of this processor, even in the plain build.
        zig = [sys.executable, "-m", "ziglang", "cc", "-target", zig_target(), "-mcpu=baseline"]
        library = Path(self.get_ext_fullpath(extension.name))
        library.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:

            def make(name: str, *arguments: str) -> str:
                path = os.path.join(folder, name)
                subprocess.check_call([*(COMPILER or [*zig, "-s"]), *FLAGS, *arguments, "-o", path])
                return path

            objects = pool.map(lambda c: make(f"{Path(c).stem}.o", "-c", c), extension.sources)
            # Only the library is taken: a linker for Windows writes other files beside it.
            self.copy_file(make(library.name, "-shared", *objects), library)


class WheelForAnyPython(bdist_wheel):
    """A wheel that depends on the system, but not on the version of Python."""

    def get_tag(self) -> tuple[str, str, str]:
        """Return the Python, its binary interface and the platform."""
        return "py3", "none", PLATFORM or super().get_tag()[2]


setup(
    setup_requires=[] if COMPILER else [ZIG],
    ext_modules=[Extension("mastermind.solver.kernels.libkernel", sorted(glob(f"{SOURCES}/*.c")))],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": WheelForAnyPython},
)
