"""The Python side of the page, which runs in a worker. The rest is in web/ of the source tree."""
