// Makes generated/: the kernel as WebAssembly, the packed Python, and the page's texts.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const C = "../src/mastermind/solver/c";
const python = (...args: string[]) =>
  execFileSync(".venv/bin/python", args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

mkdirSync("generated", { recursive: true });
python(
  ...["-m", "ziglang", "cc", "-target", "wasm32-wasi", "-mexec-model=reactor", "-rdynamic"],
  // As in setup.py, a broken bound must stop the search and not give a false proof.
  ...["-O3", "-msimd128", "-UNDEBUG", "-s", "-ffile-prefix-map=../src/=", "-Wall", "-Werror"],
  ...[`${C}/portable.c`, `${C}/exports.c`, "-o", "generated/kernel.wasm"],
);

const pyodide = await loadPyodide();
const folders = {
  "/scripts": "scripts",
  "/source": "../src",
  "/packages": python("-c", "import sysconfig; print(sysconfig.get_path('purelib'), end='')"),
  "/generated": "generated",
};
for (const [inside, outside] of Object.entries(folders)) {
  pyodide.mountNodeFS(inside, resolve(outside));
}
pyodide.runPython(`
  import sys
  sys.dont_write_bytecode = True
  sys.path += ["/scripts", "/source", "/packages"]
  import pack
  pack.pack("/generated")
`);
