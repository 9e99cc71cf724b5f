"""The pure-Python packages that the audit imports, as one archive that a browser fetches only when it needs them."""

import io
import zipfile
from functools import cache

from markupsafe import Markup

from diagnoser.bundling.archive import zipped
from diagnoser.bundling.imports import library_needs
from diagnoser.bundling.libraries import LIBRARIES, library_sources, licence_text
from diagnoser.evidence.instructions.tree import UNSEARCHED
from diagnoser.site.page import Asset
from diagnoser.site.runtime.bundle import archives, named_by_content
from diagnoser.site.runtime.precompile import CannotPrecompile, compiled, trimmed_library


@cache
def packages_archive() -> Asset:
    """It also holds whatever they import that the trimmed standard library lacks."""
    sources = library_sources()
    contents = sources
    if library := archives().library:
        try:
            present = _unzipped(library.content)
            needed = _unzipped(trimmed_library(library_needs(sources)))
            contents = {path: code for path, code in needed.items() if path not in present}
            contents |= _unzipped(compiled(zipped(sources), library.content))
        except CannotPrecompile:
            contents = sources
    return named_by_content("packages", "zip", zipped(contents))


def packages_notice() -> Asset:
    parts = [
        "packages.*.zip in this folder holds parts of the packages below, and of Python's standard library, whose "
        "licence is beside Pyodide. Each is unchanged, and its source is published on PyPI under the name and "
        "version given."
    ]
    parts += map(licence_text, LIBRARIES)
    return Asset("assets/wizard/NOTICE-packages.txt", ("\n\n".join(parts) + "\n").encode())


def picker_attributes() -> Markup:
    """What a page's script needs before it hands evidence to Python. The page is one folder deep."""
    attributes = Markup('data-readers="../{}" data-packages="../{}" data-unsearched="{}"')
    return attributes.format(archives().readers.path, packages_archive().path, " ".join(sorted(UNSEARCHED)))


def _unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
