"""Paths as a transcript or a rule writes them, from any system."""


def relative(path: str, folder: str) -> str:
    """With forward slashes, and from the project's folder when it lies inside."""
    return path.replace("\\", "/").removeprefix(folder.replace("\\", "/").rstrip("/") + "/" if folder else "")
