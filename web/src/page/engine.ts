// The line to the worker.

import { signal } from "@preact/signals";
import type { Failure, FromWorker, Reply, ToWorker } from "../protocol";
import { browserLanguage } from "./options";

declare const WORKER: string;

export const failure = signal<Failure | null>(null);
/** The share that is done, of the download or of a request that tells. */
export const progress = signal(0);

// A module whose one function holds the instruction `v128.const 0`.
const SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 22, 1, 20, 0, 253, 12],
  ...new Uint8Array(16),
  11,
);

let worker: Worker | undefined;
let receive: (reply: Reply) => void;
let permit: string | undefined;
let asked: ToWorker | undefined;
let mayRestart = true;

export function startEngine(): void {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(SIMD_PROBE)) {
    failure.value = "NEEDS_SIMD";
    return;
  }
  try {
    worker = new Worker(`assets/${WORKER}`, { type: "module" });
  } catch {
    failure.value = "NOT_DOWNLOADED"; // As when the page is opened as a file.
    return;
  }
  worker.onerror = (event) => {
    fail(event instanceof ErrorEvent ? "CRASHED" : "NOT_DOWNLOADED");
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("reply" in data) receive(data.reply);
    else if ("progress" in data) progress.value = data.progress;
    else fail(data.failure);
  };
}

/** In WebKit, a start crashes now and then. Before the first reply no move is at stake. */
function fail(cause: Failure): void {
  if (cause !== "CRASHED" || !mayRestart) {
    failure.value ??= cause;
    return;
  }
  mayRestart = false;
  worker?.terminate();
  startEngine();
  if (asked) worker?.postMessage(asked);
}

/** One at a time. If the engine has failed, no reply comes. */
export async function exchange(
  message: Pick<ToWorker, "request" | "file">,
  canBeBrokenOff: boolean,
): Promise<Reply> {
  permit = canBeBrokenOff ? URL.createObjectURL(new Blob()) : undefined;
  const site = location.href.replace(/[?#].*/, "");
  asked = { ...message, site, language: browserLanguage, permit };
  worker?.postMessage(asked);
  const reply = await new Promise<Reply>((resolve) => (receive = resolve));
  mayRestart = false;
  breakOff();
  progress.value = 0;
  return reply;
}

export function breakOff(): void {
  if (permit) URL.revokeObjectURL(permit);
  permit = undefined;
}
