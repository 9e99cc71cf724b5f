"""From the bytes of a transcript to a `Session`."""
