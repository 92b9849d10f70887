"""The optional C extension. Everything else is in pyproject.toml."""

from glob import glob

from setuptools import Extension, setup

kernel = Extension(
    "mastermind.solver._kernel",
    sources=sorted(glob("src/mastermind/solver/c/*.c")),
    depends=sorted(glob("src/mastermind/solver/c/*.h")),
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    undef_macros=["NDEBUG"],  # A broken bound must stop the program, not give a false proof.
    extra_compile_args=["-O3", "-fvisibility=hidden"],
    py_limited_api=True,
    optional=True,
)

setup(ext_modules=[kernel], options={"bdist_wheel": {"py_limited_api": "cp311"}})
