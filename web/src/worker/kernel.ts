// The C kernel (solver/c/exports.c), for solver/kernels/wasm_library.py. This only carries bytes across.

import type { PyBuffer } from "pyodide/ffi";

interface Exports extends Record<string, unknown> {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  release(address: number): void;
}

export class Kernel {
  private constructor(private exports: Exports) {
    exports._initialize();
  }

  static async of(module: WebAssembly.Module, isInterrupted: () => boolean): Promise<Kernel> {
    // The C calls on the system only to print an assertion that failed.
    const system = new Proxy({}, { get: () => fail });
    const imports = { host: { is_interrupted: isInterrupted }, wasi_snapshot_preview1: system };
    return new Kernel((await WebAssembly.instantiate(module, imports)).exports as Exports);
  }

  /** Bytes are passed as their address and size. */
  call(name: string, ...values: (number | boolean | PyBuffer)[]): number {
    const addresses: number[] = [];
    const numbers = values.flatMap((value) => {
      if (typeof value !== "object") return [Number(value)];
      const buffer = value.getBuffer("u8");
      const address = this.exports.reserve(buffer.nbytes) >>> 0;
      if (!address) fail();
      new Uint8Array(this.exports.memory.buffer, address).set(buffer.data);
      addresses.push(address);
      buffer.release();
      return [address, buffer.nbytes];
    });
    try {
      return (this.exports[name] as (...numbers: number[]) => number)(...numbers) >>> 0;
    } finally {
      for (const address of addresses) this.exports.release(address);
    }
  }

  read(address: number, size: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }
}

function fail(): never {
  throw new Error("the solver cannot go on");
}
