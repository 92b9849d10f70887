"""The solver's inner loops: in C, WebAssembly, NumPy and plain Python."""
