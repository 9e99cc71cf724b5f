"""Turn a report into terminal text, Markdown, HTML or JSON."""
