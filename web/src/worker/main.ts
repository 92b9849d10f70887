// The worker: it passes each request to Python. The page sends the next only after the reply.

import type { PyodideAPI } from "pyodide";
import { type FromWorker, type Reply, type ToWorker, TRANSFER_FILE } from "../protocol";
import { DownloadError, Downloads } from "./downloads";
import { Permit } from "./permit";
import { startPython } from "./python";
import { SavedFile, wakeStorage } from "./saved-file";

interface RequestsModule {
  Session(path: string, site: string, language: string): object;
  reply_to(session: object, request: string, poll: (progress: number) => boolean): string;
  warm_up(): void;
}

const LULL = 1000; // Milliseconds, after which the first requests have been answered.

const tell = (message: FromWorker) => postMessage(message);
const report = (progress: number) => tell({ progress });
let permit = new Permit(undefined, report);

const serving = startPython(new Downloads(report), () => permit.isWithdrawn()).then(serve);
serving.catch(giveUp);
wakeStorage();
addEventListener("message", (event: MessageEvent<ToWorker>) => {
  serving.then((answer) => answer(event.data)).then((reply) => tell({ reply }), giveUp);
});

function serve(python: PyodideAPI): (message: ToWorker) => Promise<Reply> {
  const requests = python.pyimport("mastermind.web.requests") as RequestsModule;
  const games = new SavedFile(python.FS, "/home/games.sqlite3");
  let session: object | undefined;
  setTimeout(() => requests.warm_up(), LULL);

  return async ({ request, site, language, permit: url, file }) => {
    const ask = (asked: unknown[]) => {
      session ??= requests.Session(games.path, site, language);
      permit = new Permit(url, report);
      const poll = (progress: number) => permit.isWithdrawn(progress);
      const reply = requests.reply_to(session, JSON.stringify(asked), poll);
      permit = new Permit(undefined, report);
      return JSON.parse(reply) as Reply;
    };
    // The solver must not keep other tabs waiting, so only its result is taken in a transaction.
    const worked = request[0] === "work" ? ask(request) : undefined;
    if (worked && !worked.result) return worked;

    if (file) python.FS.writeFile(TRANSFER_FILE, new Uint8Array(file));
    const answer = await games.around(() => ask(worked ? ["finish"] : request));
    const reply = { ...answer, is_unsaved: games.isUnsaved };
    if (!python.FS.analyzePath(TRANSFER_FILE, false).exists) return reply;
    if (!file) {
      const bytes = python.FS.readFile(TRANSFER_FILE) as Uint8Array<ArrayBuffer>;
      reply.download = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    }
    python.FS.unlink(TRANSFER_FILE);
    return reply;
  };
}

function giveUp(error: unknown): void {
  console.error(error);
  if (error instanceof DownloadError) tell({ failure: "NOT_DOWNLOADED" });
  else tell({ failure: error instanceof WebAssembly.CompileError ? "NEEDS_SIMD" : "CRASHED" });
}
