"""Break my code: help with a game that is played elsewhere."""
