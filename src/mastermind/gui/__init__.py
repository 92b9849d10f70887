"""The window. Only this package knows Qt, and `launch` checks the system before loading it."""
