"""How many tokens a text takes, where no count was recorded."""

BYTES_PER_TOKEN = 2.6


def estimate_tokens(text: str) -> int:
    return round(len(text.encode(errors="replace")) / BYTES_PER_TOKEN)
