"""Playing a game against the computer."""
