"""Games and settings on disk, and the file that export writes."""
