"""The list of stored games, and their statistics."""
