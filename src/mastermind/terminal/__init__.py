"""The front end for terminals and pipes."""
