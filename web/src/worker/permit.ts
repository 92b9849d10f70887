// Breaking off work in a worker that is busy, and so hears no message.
//
// Shared memory would need special headers from the server. But the page can revoke an object URL,
// and the worker can look one up without returning to its event loop.

const INTERVAL = 60; // Milliseconds between looks, each of which takes about one.

export class Permit {
  private nextLook = performance.now() + INTERVAL;
  private isRevoked = false;

  constructor(
    private url: string | undefined,
    private report: (share: number) => void,
  ) {}

  isWithdrawn(progress = 0): boolean {
    if (this.url && !this.isRevoked && performance.now() > this.nextLook) {
      this.isRevoked = !exists(this.url) && canLookUp();
      this.nextLook = performance.now() + INTERVAL;
      if (progress) this.report(progress);
    }
    return this.isRevoked;
  }
}

/** Under a server's policy that forbids the look, no work would ever get done. */
function canLookUp(): boolean {
  const url = URL.createObjectURL(new Blob());
  const can = exists(url);
  URL.revokeObjectURL(url);
  return can;
}

function exists(url: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
