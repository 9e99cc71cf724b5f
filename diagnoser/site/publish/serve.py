"""Serve a built site on loopback, as a static host would."""

import gzip
import mimetypes
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EADDRINUSE
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote, unquote

from diagnoser.text.errors import InputError

HOST = "127.0.0.1"
# A new table holds Python's own types alone. The system's may call a script text/plain, which browsers refuse to run.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".map": "application/json",
    ".md": "text/markdown",
    ".woff2": "font/woff2",
}
_COMPRESSIBLE = re.compile(r"^text/|(json|xml|wasm)$")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class SiteServer(ThreadingTCPServer):
    """Holds its port from the moment that it is made. The folder may be filled later."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, folder: Path, port: int = 0, base: str = "/") -> None:
        self.folder = folder.resolve()
        self.base = f"/{base.strip('/')}/".replace("//", "/")
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            reason = "is in use" if error.errno == EADDRINUSE else f"cannot be opened ({error.strerror})"
            raise InputError(f"Port {port} {reason}. Choose another with --port, or --port 0 for any.") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}{self.base}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves a page drops its connections, which is no fault.
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error!r}", file=sys.stderr)


@contextmanager
def serving(folder: Path, base: str = "/") -> Iterator[str]:
    """Serve `folder` under the path `base` on a free port, in the background. Gives the address, ending in a slash."""
    with SiteServer(folder, base=base) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        address = unquote(address)
        path = self._locate(address)
        if path and path.is_dir() and not address.endswith("/"):
            location = quote(f"/{address.lstrip('/')}/") + mark + quote(query, safe="=&%+,")
            self._reply(HTTPStatus.FOUND, {"Location": location})
        elif path and (file := path / "index.html" if path.is_dir() else path).is_file():
            self._send_file(HTTPStatus.OK, file)
        elif (file := self.server.folder / "404.html").is_file():
            self._send_file(HTTPStatus.NOT_FOUND, file)
        else:
            self._reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def _locate(self, address: str) -> Path | None:
        """What the address names, if that is inside the folder."""
        # Windows reads a backslash or a colon as a way to another drive or machine.
        if not f"{address}/".startswith(self.server.base) or re.search(r"[\\:]", address):
            return None
        try:
            path = (self.server.folder / address[len(self.server.base) :].lstrip("/")).resolve(strict=True)
        except (OSError, ValueError):
            return None
        return path if path.is_relative_to(self.server.folder) else None

    def _send_file(self, status: HTTPStatus, file: Path) -> None:
        kind = _TYPES.get(file.suffix.lower(), "application/octet-stream")
        stat = file.stat()
        tag = f'W/"{stat.st_mtime_ns}-{stat.st_size}"'
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            "Cache-Control": "no-cache",
            "ETag": tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == tag:
            self._reply(HTTPStatus.NOT_MODIFIED, headers)
        elif _COMPRESSIBLE.search(kind) and _ACCEPTS_GZIP.search(self.headers.get("Accept-Encoding", "")):
            self._reply(status, {**headers, "Content-Encoding": "gzip"}, _compressed(file, tag))
        else:
            self._reply(status, headers, file.read_bytes())

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


@lru_cache(maxsize=256)
def _compressed(file: Path, tag: str) -> bytes:
    """`tag` changes with the file, so an edit is never answered from the cache."""
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
