"""Rows as people type and save them."""
