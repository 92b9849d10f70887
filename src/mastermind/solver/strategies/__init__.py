"""The ways of choosing a guess."""
