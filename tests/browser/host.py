"""A host that can really go away, and come back at the same address with other files."""

import threading
from contextlib import contextmanager, suppress
from socket import SHUT_RDWR

from diagnoser.site.publish.serve import SiteServer


class Server(SiteServer):
    """Notes each request, lets browsers cache as GitHub Pages does, and drops every connection when it stops."""

    def __init__(self, folder, port):
        super().__init__(folder, port, "/team/guide/")
        self.connections, self.requested = [], []

        class Handler(self.RequestHandlerClass):
            def setup(self):
                super().setup()
                self.server.connections.append(self.connection)

            def send_head(self):
                # The builds that tests swap are made within a second, so a date cannot tell them apart.
                del self.headers["If-Modified-Since"]
                return super().send_head()

            def log_request(self, code):
                self.server.requested.append((self.path, code))

            def send_header(self, name, value):
                super().send_header(name, "max-age=600" if name == "Cache-Control" else value)

        self.RequestHandlerClass = Handler


class Host:
    """`with host(folder) as server` serves at the same address each time."""

    port = 0

    @contextmanager
    def __call__(self, folder):
        with Server(folder, self.port) as server:
            self.port = server.server_address[1]
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            try:
                yield server
            finally:
                server.shutdown()
                for connection in server.connections:
                    with suppress(OSError):
                        connection.shutdown(SHUT_RDWR)
