// Python's memory as it is once the game has been imported, kept for a quick start next time. It is
// taken before any game or random generator exists. Without it the start is only slower.

const CACHE = `mastermind-snapshot ${new URL(".", location.href).pathname}`;
const KEY = `${location.href}.snapshot`; // The worker's address holds the hash of the whole engine.

export async function loadSnapshot(): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(memory: Uint8Array): Promise<void> {
  // More than half is zeros at the end, which a new memory has anyway.
  const used = memory.slice(0, memory.findLastIndex(Boolean) + 1);
  try {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(KEY, new Response(used));
  } catch {
    // Storage is denied or full.
  }
}
