"""The solver's inner loops: in C, as a library or as WebAssembly, and in plain Python."""
