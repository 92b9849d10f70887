"""Long searches, cut into jobs for threads, clusters and checkpoint files."""
