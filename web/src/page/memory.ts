// What the page needs before the engine has loaded. The games themselves are the worker's to store.

type Shelf = "localStorage" | "sessionStorage";

export function recall(shelf: Shelf, name: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(`mastermind-${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep(shelf: Shelf, name: string, value: unknown): void {
  try {
    window[shelf].setItem(`mastermind-${name}`, JSON.stringify(value));
  } catch {
    // Storage is denied or full, which the worker reports.
  }
}
