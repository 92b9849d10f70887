// Python's SQLite file, kept in IndexedDB. Each request runs inside one transaction, which first
// takes over what other tabs have written. So the tabs share the file as programs on a desktop do.

import type { PyodideAPI } from "pyodide";

const STORE = "games.sqlite3";
const REVISION = "revision"; // The other keys number the blocks of the file.
// A move changes a few blocks, however many games there are. Chromium would make a file of each
// block of twice this size, which is slow.
const BLOCK = 1 << 15;

export class SavedFile {
  /** Whether the browser refused to store the last request's changes. */
  isUnsaved = false;
  private revision: unknown;
  private saved: Uint8Array[] = [];

  constructor(
    private files: PyodideAPI["FS"],
    readonly path: string,
  ) {}

  /** Runs `action` once, whether or not its changes can be stored. */
  async around<Result>(action: () => Result): Promise<Result> {
    let done: { result: Result } | undefined;
    try {
      await this.transact(() => (done = { result: action() }));
      this.isUnsaved = false;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.isUnsaved = true;
    }
    return done ? done.result : action();
  }

  private async transact(action: () => unknown): Promise<void> {
    const database = await connect(); // Browsers close connections at will, so none is kept.
    const transaction = database.transaction(STORE, "readwrite");
    database.close();
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const store = transaction.objectStore(STORE);
    await this.catchUp(store);
    action();
    const blocks = this.blocks();
    const changed = [...blocks.entries()].filter(([n, block]) => differ(block, this.saved[n]));
    if (!changed.length) return;
    const revision = Math.random();
    for (const [number, block] of changed) store.put(block.slice(), number);
    store.delete(IDBKeyRange.bound(blocks.length, Infinity));
    store.put(revision, REVISION);
    if (!(await ended)) throw new DOMException();
    [this.revision, this.saved] = [revision, blocks];
  }

  private async catchUp(store: IDBObjectStore): Promise<void> {
    const revision = await resultOf<unknown>(store.get(REVISION));
    if (revision === this.revision) return;
    this.saved = (await resultOf(store.getAll(IDBKeyRange.upperBound(Infinity)))) as Uint8Array[];
    this.revision = revision;
    if (!revision) return; // The browser's data was cleared, and what this tab has is all there is.
    const file = new Uint8Array(this.saved.reduce((size, block) => size + block.length, 0));
    this.saved.forEach((block, number) => file.set(block, number * BLOCK));
    this.files.writeFile(this.path, file);
  }

  private blocks(): Uint8Array[] {
    if (!this.files.analyzePath(this.path, false).exists) return [];
    const file = this.files.readFile(this.path);
    const length = Math.ceil(file.length / BLOCK);
    return Array.from({ length }, (_, n) => file.subarray(n * BLOCK, (n + 1) * BLOCK));
  }
}

/** The first connection is slow, so one is made while Python starts. */
export function wakeStorage(): void {
  connect().then(
    (database) => database.close(),
    () => undefined,
  );
}

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open("mastermind");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return resultOf(opening);
}

function differ(one: Uint8Array, other: Uint8Array | undefined): boolean {
  return !other || indexedDB.cmp(one, other) !== 0;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new DOMException());
  });
}
