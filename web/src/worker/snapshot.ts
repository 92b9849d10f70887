// Python's memory as it is once the game has been imported, kept for a quick start next time. It is
// taken before any game or random generator exists. Without it the start is only slower.
//
// Most of the memory is zeros, so only the blocks that hold something are kept.

const CACHE = `mastermind-snapshot ${new URL(".", location.href).pathname}`;
const KEY = `${location.href}.snapshot`; // The worker's address holds the hash of the whole engine.
const BLOCK = 1 << 16; // WebAssembly's memory comes in pages of this size.

export async function loadSnapshot(): Promise<Uint8Array | undefined> {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response) return undefined;
    const starts = JSON.parse(response.headers.get("Starts") ?? "") as number[];
    const blocks = await response.arrayBuffer();
    const memory = new Uint8Array(Math.max(...starts) + BLOCK);
    starts.forEach((start, n) => memory.set(new Uint8Array(blocks, n * BLOCK, BLOCK), start));
    return memory;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(memory: Uint8Array): Promise<void> {
  const every = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, n) => n * BLOCK);
  const words = (start: number) => new Int32Array(memory.slice(start, start + BLOCK).buffer);
  const starts = every.filter((start) => words(start).some(Boolean));
  const blocks = new Blob(starts.map(words));
  try {
    await caches.delete(CACHE);
    const headers = { Starts: JSON.stringify(starts) };
    await (await caches.open(CACHE)).put(KEY, new Response(blocks, { headers }));
  } catch {
    // Storage is denied or full.
  }
}
