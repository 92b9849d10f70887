"""The wooden board, and entering a row on it."""
