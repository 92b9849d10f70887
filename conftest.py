from mastermind.solver.kernels import kernel

# The manual's examples show proven results, which need the C extension.
collect_ignore = [] if kernel.NATIVE else ["README.md", "docs"]
