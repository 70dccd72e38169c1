"""Watches a browser context for anything that leaves the site, or goes wrong unseen."""

from urllib.parse import unquote, urlsplit


class Watch:
    def __init__(self, context, servers):
        self.servers = servers
        self.faults = []
        self.urls = []
        context.on("request", self._request)
        context.on(
            "weberror", lambda event: self.faults.append(f"uncaught: {event.error.stack or event.error}")
        )
        context.on("console", self._console)

    def _console(self, message):
        if "Content Security Policy" in message.text and message.type == "error":
            self.faults.append(f"content policy: {message.text}")

    def _request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("http", "https"):
            return
        self.urls.append(request.url)
        origin = f"{address.scheme}://{address.netloc}"
        server = next((server for server in self.servers if server.origin == origin), None)
        if server is None:
            self.faults.append(f"request to another origin: {request.url}")
        elif request.method != "GET" or address.query or not _is_file(server, unquote(address.path)):
            self.faults.append(f"request that could carry data: {request.method} {request.url}")


def _is_file(server, path):
    known = path.startswith(server.prefix) and (server.folder / path.removeprefix(server.prefix)).exists()
    return known or path == "/favicon.ico"
