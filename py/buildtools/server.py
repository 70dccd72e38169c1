"""A plain static server on loopback, for `serve`, the browser tests and the benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from buildtools import BuildError

USUAL_PORT = 8000
# Spelt out because the system's own table may lack them, or have them wrong.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
    ".ts": "text/plain; charset=utf-8",
}


class Handler(SimpleHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = TYPES

    def send_head(self) -> Any:
        self.server.requests.append(self.path)
        if not self.path.startswith(self.server.prefix):
            return self.send_error(HTTPStatus.NOT_FOUND)
        return super().send_head()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def end_headers(self) -> None:
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """Serves `folder` under the path `prefix`, adding `headers`, and notes each path asked for."""

    request_queue_size = 64

    def __init__(
        self, folder: Path, port: int = 0, prefix: str = "/", handler: type[Handler] = Handler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder
        self.prefix = prefix
        self.headers: dict[str, str] = {}
        self.requests: list[str] = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that closes a page drops its connections; that is no news."""


def listen(folder: Path, port: int | None) -> Server:
    try:
        server = Server(folder, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise BuildError(f"Cannot serve on port {port}: {error.strerror}") from None
        server = Server(folder)
    server.headers["Cache-Control"] = "no-cache"
    # So that a page on another port can try out embedding.
    server.headers["Access-Control-Allow-Origin"] = "*"
    return server


@contextmanager
def serving(folder: Path, prefix: str = "/", handler: type[Handler] = Handler) -> Iterator[Server]:
    """Serve in the background, on a free port."""
    with Server(folder, 0, prefix, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
