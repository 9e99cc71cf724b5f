"""Python in the browser runs this first. It makes imports quicker, and fetches what the trimmed library left out."""

import gc
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

WHOLE_LIBRARY = "/whole-library.zip"


class Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Python's own loads the module's code just to name its file, so each import would load it twice."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


class LeftOutFinder:
    """Asked last, when a module is found nowhere else."""

    def __init__(self, names: frozenset[str]) -> None:
        self.names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        __import__("js").fetchWholeLibrary(WHOLE_LIBRARY)
        return Importer("/".join([WHOLE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


# Nearly all that a start creates is kept, so looking for garbage wastes time. The worker turns this on again.
gc.disable()
sys.path_hooks[sys.path_hooks.index(zipimporter)] = Importer
sys.path_importer_cache.clear()
try:  # noqa: SIM105 (contextlib is not loaded yet)
    sys.meta_path.append(LeftOutFinder(__import__("_left_out").NAMES))
except ModuleNotFoundError:
    pass  # The library is whole.
