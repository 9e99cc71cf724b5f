"""Look for a marker in everything that leaves a page or outlives it."""

import json
import threading
from contextlib import contextmanager

from diagnoser.site.publish.serve import SiteServer

_STORED = """async (markers) => {
  const done = (request) => new Promise((resolve, reject) => Object.assign(request, {
    onsuccess: () => resolve(request.result), onerror: reject }));
  const records = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const open = () => database.transaction(store).objectStore(store);
      records.push(name, store, await done(open().getAllKeys()), await done(open().getAll()));
    }
    database.close();
  }
  const cached = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = await cache.match(request);
      const body = await response.text();
      const inBody = markers.filter((marker) => body.includes(marker));
      cached.push(name, request.url, [...request.headers, ...response.headers], inBody);
    }
  }
  return {
    "local storage": { ...localStorage },
    "session storage": { ...sessionStorage },
    "IndexedDB": records,
    "Cache Storage": cached,
    "private files": await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
    "history state": [history.state, navigation.entries().map((entry) => entry.getState())],
    "address": [location.href, navigation.entries().map((entry) => entry.url)],
    "window name": window.name,
  };
}"""


class _Listener(SiteServer):
    """Notes all that it is sent, so it also hears the service worker and the Python worker."""

    def __init__(self, folder):
        super().__init__(folder)
        heard = self.heard = {"request address": [], "request headers": [], "request body": []}

        class Handler(self.RequestHandlerClass):
            def parse_request(self):
                if parsed := super().parse_request():
                    heard["request address"].append(self.path)
                    heard["request headers"].append(str(self.headers))
                    heard["request body"].append(str(self.rfile.read(int(self.headers.get("Content-Length", 0)))))
                return parsed

        self.RequestHandlerClass = Handler


@contextmanager
def listening(folder):
    with _Listener(folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def leaks(page, server, markers):
    """The names of the places that hold one of the markers."""
    places = page.evaluate(_STORED, markers) | {"cookies": page.context.cookies()} | server.heard
    return {name for name, held in places.items() if any(marker in json.dumps(held).lower() for marker in markers)}
