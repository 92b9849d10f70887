"""Judging a game against perfect play."""
