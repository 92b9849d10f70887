// Starting Python, with the game imported and the kernel connected.

import "./refuse-wasm-gc"; // First, as Pyodide compiles a module while it is imported.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Asset, Engine } from "../protocol";
import type { Downloads } from "./downloads";
import { englishReader } from "./english";
import { Kernel } from "./kernel";
import { keepSnapshot, loadSnapshot } from "./snapshot";

declare const ENGINE: Engine;
type Settings = NonNullable<Parameters<typeof loadPyodide>[0]>;

export async function startPython(
  downloads: Downloads,
  isInterrupted: () => boolean,
): Promise<PyodideAPI> {
  const compile = async (file: Asset) => WebAssembly.compile(await downloads.fetch(file));
  const [interpreter, kernel] = [compile(ENGINE.python), compile(ENGINE.kernel)];
  const [snapshot, library, game] = await Promise.all([
    loadSnapshot(),
    downloads.fetch(ENGINE.library),
    downloads.fetch(ENGINE.game),
  ]);

  const fsInit: Settings["fsInit"] = (files, { sitePackages }) => {
    unpack(game, files, sitePackages);
    return Promise.resolve();
  };
  const load = (more: Settings) => loadWith(interpreter, library, { ...more, fsInit });
  let python = snapshot && (await load({ _loadSnapshot: snapshot }).catch(() => undefined));
  if (!python) {
    python = await load({ _makeSnapshot: true });
    python.runPython("import mastermind.web.requests as requests; requests.prepare()");
    void keepSnapshot(python.makeMemorySnapshot());
  }
  const loops = python.pyimport("mastermind.solver.kernels.wasm_library") as { module: Kernel };
  loops.module = await Kernel.of(await kernel, isInterrupted);
  const words = python.pyimport("mastermind.words") as { read_english: () => string };
  words.read_english = await englishReader(ENGINE.english);
  return python;
}

/** Left to itself, Pyodide fetches its files without progress, and waits for ever if one fails. */
function loadWith(
  interpreter: Promise<WebAssembly.Module>,
  library: Uint8Array<ArrayBuffer>,
  settings: Settings,
): Promise<PyodideAPI> {
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = interpreter.then((module) => WebAssembly.instantiate(module, imports));
      instance.catch(reject);
      return { instance: await instance, module: await interpreter };
    };
    loadPyodide({
      ...settings,
      createPyodideModule,
      indexURL: "data:,",
      stdLibURL: URL.createObjectURL(new Blob([library])),
      lockFileContents: ENGINE.pyodideLock,
    }).then(resolve, reject);
  });
}

function unpack(game: Uint8Array, files: PyodideAPI["FS"], folder: string): void {
  let start = 0;
  for (const [name, size] of ENGINE.contents) {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, game.subarray(start, start + size));
    start += size;
  }
}
