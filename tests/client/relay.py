"""A TCP relay on loopback that can lose the traffic of the websockets that pass through it."""

import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_url, loses_requests=False):
        """With `loses_requests`, it treats every connection as it does a websocket."""
        super().__init__(("127.0.0.1", 0), _Connection)
        target = urlsplit(server_url)
        self.target = target.hostname, target.port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.websockets = set()
        self.loses_requests = loses_requests
        self.refusing = False
        self.losing = None
        self.silenced = set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def route(self, request):
        """Where a connection goes, and its first bytes as they are passed on."""
        return self.target, request

    def cut(self):
        for connection in list(self.websockets):
            connection.cut()

    def silence(self):
        """The websockets that are open now stay open, and carry nothing more."""
        self.silenced = set(self.websockets)

    def lose_next(self, direction):
        """Throws away the next bytes that go "up" to the server or "down" from it, and cuts their connection."""
        self.losing = direction


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        target, request = self.server.route(self.request.recv(65536))
        is_websocket = b"upgrade: websocket" in request.lower() or self.server.loses_requests
        if is_websocket and self.server.refusing:
            return
        with suppress(ConnectionError), socket.create_connection(target) as self.upstream:
            for end in (self.request, self.upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if is_websocket:
                self.server.websockets.add(self)
            self.upstream.sendall(request)
            downward = threading.Thread(target=self.pump, args=(self.upstream, self.request, "down"), daemon=True)
            downward.start()
            self.pump(self.request, self.upstream, "up")
            downward.join()
        self.server.websockets.discard(self)

    def pump(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.server.losing == direction and self in self.server.websockets:
                    self.server.losing = None
                    break
                if self not in self.server.silenced:
                    sink.sendall(data)
        self.cut()

    def cut(self):
        for end in (self.request, self.upstream):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
