"""Files of a JavaScript package, pinned by SHA-256: from the cache, npm, a CDN or a local copy."""

import hashlib
import io
import tarfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.request import urlopen

from diagnoser.knowledge.paths import cache_dir
from diagnoser.site.runtime import npm
from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError

MAX_FILE_BYTES = 50_000_000


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    tarball_sha256: str
    files: dict[str, str]
    """The SHA-256 of each file that is wanted, by name."""
    cdns: tuple[str, ...]
    """Where the files are for a machine with no npm, in the order to try. Each address ends in a slash."""

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"


def package_files(package: Package) -> dict[str, bytes]:
    """The package's files. They are downloaded when the cache lacks one or holds a damaged one."""
    folder = cache_dir() / "packages" / f"{package.name}-{package.version}"
    with suppress(InputError):
        return local_files(package, folder)
    files = _download(package)
    # A cache that cannot be written costs only time.
    with suppress(OSError, InputError):
        store_files(files, folder)
    return files


def local_files(package: Package, path: Path) -> dict[str, bytes]:
    """The package's files from a folder or a tarball."""
    try:
        if path.is_dir():
            files = {name: (path / name).read_bytes() for name in package.files if (path / name).is_file()}
        else:
            with path.open("rb") as stream:
                files = _unpack(package, stream)
    except (tarfile.TarError, EOFError, zlib.error):
        raise InputError(f"{path} is neither a folder nor a whole tarball.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from None
    return _verified(package, files, str(path))


def _download(package: Package) -> dict[str, bytes]:
    if program := npm.find_npm():
        tarball = npm.pack(program, package.spec)
        if hashlib.sha256(tarball).hexdigest() != package.tarball_sha256:
            raise InputError(f"Wrong checksum: the tarball from npm is not that of {package.spec}.")
        return _verified(package, _unpack(package, io.BytesIO(tarball)), "npm")
    failures = []
    for cdn in package.cdns:
        try:
            return _verified(package, {name: _get(cdn + name) for name in package.files}, cdn)
        except InputError as error:
            failures.append(error)
    raise failures[0]


def _get(url: str) -> bytes:
    try:
        with urlopen(url, timeout=30) as response:
            content: bytes = response.read(MAX_FILE_BYTES)
    except (OSError, HTTPException) as error:
        raise InputError(f"Could not download {url}: {getattr(error, 'reason', error)}.") from None
    return content


def _unpack(package: Package, stream: io.BufferedIOBase) -> dict[str, bytes]:
    """Read into memory only, so that no path in the archive reaches the disk."""
    files = {}
    with tarfile.open(fileobj=stream) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            if name in package.files and member.isfile() and (file := archive.extractfile(member)):
                files[name] = file.read(MAX_FILE_BYTES)
    return files


def _verified(package: Package, files: dict[str, bytes], origin: str) -> dict[str, bytes]:
    for name, expected in package.files.items():
        if name not in files:
            raise InputError(f"{origin} lacks {name}, a file of {package.spec}.")
        if hashlib.sha256(files[name]).hexdigest() != expected:
            raise InputError(f"Wrong checksum: {name} from {origin} is not that of {package.spec}.")
    return files


def store_files(files: dict[str, bytes], folder: Path) -> None:
    """Each file appears whole or not at all, so concurrent callers need no lock."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_atomically(folder / name, content)
