"""One view for each screen: it prints what has changed, and says what to type."""
