"""Check a built site, put it in a folder, keep it for use offline and serve it."""
