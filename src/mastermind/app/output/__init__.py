"""Results as files: JSON, graphs and sheets to print."""
