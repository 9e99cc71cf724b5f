"""A piece of untrusted text that is safe to quote."""

from diagnoser.text.plain import printable
from diagnoser.text.secrets import mask_secrets


def excerpt(text: str, length: int = 160) -> str:
    """One short line. Masking comes first, because half a secret has no shape to go by."""
    line = " ".join(mask_secrets(printable(text)).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
