// The engine's files, fetched side by side under one measure of progress.

import type { Asset } from "../protocol";

export class DownloadError extends Error {}

export class Downloads {
  private expected = 0;
  private received = 0;
  private percent = 0;

  constructor(private report: (share: number) => void) {}

  /** Reads the file through `use`, as it arrives. */
  async fetch<Result>(asset: Asset, use: (file: Response) => Promise<Result>): Promise<Result> {
    this.expected += asset.size;
    const response = await fetch(new URL(asset.name, location.href)).catch(() => undefined);
    if (!response?.ok || !response.body) throw new DownloadError(asset.name);
    const [counted, body] = response.body.tee();
    // Not every server knows this type, without which WebAssembly is not compiled from a stream.
    const used = use(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
    // A file that is cut short must not pass for one that this browser cannot compile.
    const [size] = await Promise.allSettled([this.count(counted), used]);
    if (size.status === "rejected" || size.value !== asset.size) {
      throw new DownloadError(asset.name);
    }
    return used;
  }

  private async count(body: ReadableStream<Uint8Array>): Promise<number> {
    const reader = body.getReader();
    let size = 0;
    for (let piece; (piece = (await reader.read()).value);) {
      size += piece.length;
      this.received += piece.length;
      const percent = Math.floor((100 * this.received) / this.expected);
      if (percent > this.percent) this.report((this.percent = percent) / 100);
    }
    return size;
  }
}
