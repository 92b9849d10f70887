// The engine's files, fetched side by side under one measure of progress.

import type { Asset } from "../protocol";

const INTERVAL = 200; // Milliseconds between reports. Files from the cache are there sooner.

export class DownloadError extends Error {}

export class Downloads {
  private expected = 0;
  private received = 0;
  private nextReport = performance.now() + INTERVAL;

  constructor(private report: (share: number) => void) {}

  async fetch(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
    this.expected += asset.size;
    const bytes = await this.read(asset).catch(() => undefined);
    if (bytes?.length !== asset.size) throw new DownloadError(asset.name);
    return bytes;
  }

  private async read(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(new URL(asset.name, location.href));
    const reader = response.ok ? response.body?.getReader() : undefined;
    const bytes = new Uint8Array(asset.size);
    let size = 0;
    for (let piece; (piece = (await reader?.read())?.value); size += piece.length) {
      bytes.set(piece, size);
      this.count(piece.length);
    }
    return bytes.subarray(0, size);
  }

  private count(size: number): void {
    this.received += size;
    if (performance.now() < this.nextReport && this.received < this.expected) return;
    this.nextReport = performance.now() + INTERVAL;
    this.report(this.received / this.expected);
  }
}
