// Keeps Pyodide from using WebAssembly GC in WebKit.
//
// iOS 18 compiles Pyodide's two small GC modules and then crashes in them (WebKit bug 293113).
// Pyodide left them out on iOS up to 314.0.7, and now falls back on JavaScript only if they fail to
// compile. In a worker an iPad cannot be told from a Mac, so they are refused in every WebKit.

const EXPORTS_OF_GC_MODULES = /trampoline_call|JsvError_Check/;
const SMALL = 4096; // Bytes. Python itself is far larger, and imports one of those names.

function refuse(bytes: BufferSource): void {
  if (bytes.byteLength < SMALL && EXPORTS_OF_GC_MODULES.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("WebAssembly GC is not safe in this browser.");
  }
}

// Chromium names WebKit too. Chrome on iOS, which is WebKit, calls itself CriOS.
if (navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/")) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuse(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]: [BufferSource]) {
      refuse(bytes);
      return new Module(bytes);
    },
  });
}

export {};
