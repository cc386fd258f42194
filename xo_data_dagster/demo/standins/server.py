"""What every stand-in shares: the socket, the record of requests and the ordered failures."""

import json
import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Lock, Thread
from typing import Any, Self
from urllib.parse import parse_qs, parse_qsl, unquote

from xo_data_dagster.demo.standins.exchange import RefusalError, Request, Response, text_response
from xo_data_dagster.demo.standins.faults import Fault

_HOST = "127.0.0.1"
_STOP_POLL_SECONDS = 0.02


class StandIn(ABC):
    """Processes that name the same port share it. Each keeps its own requests, faults and rate limits."""

    def __init__(self, port: int) -> None:
        self.requests: list[Request] = []
        self._port = port
        self._shares_port = port != 0
        self._server: _Server | None = None
        self._faults: list[Fault] = []
        self._lock = Lock()

    @abstractmethod
    def _answer(self, request: Request) -> Response:
        """The vendor's answer. May raise `RefusalError`."""

    @property
    def url(self) -> str:
        if not self._port:
            raise RuntimeError(f"{type(self).__name__} has no address yet. Start it, or give it a port.")
        return f"http://{_HOST}:{self._port}"

    def start(self) -> Self:
        """After a stop, it comes back at the same address."""
        if self._server is None:
            self._server = _Server(self._port, self._shares_port, self._respond)
            self._port = self._server.socket.getsockname()[1]
            Thread(target=self._server.serve_forever, args=(_STOP_POLL_SECONDS,), daemon=True).start()
        return self

    def stop(self) -> None:
        if self._server is not None:
            self._server.close()
            self._server = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def fail(
        self,
        status: int = 500,
        body: bytes | str = b"",
        headers: Mapping[str, str] | None = None,
        *,
        times: int | None = 1,
        skip: int = 0,
        when: Callable[[Request], bool] = lambda request: True,
        cut_off: bool = False,
        echo_credentials: bool = False,
    ) -> None:
        """Answer so to the next `times` requests that match (None: for ever), after letting `skip` of them through.

        `cut_off` carries the request out instead, and drops the connection half way through the real answer.
        `echo_credentials` adds the Authorization header to the body. Earlier faults take their requests first.
        """
        content = body.encode() if isinstance(body, str) else body
        fault = Fault(status, content, dict(headers or {}), times, skip, when, cut_off, echo_credentials)
        with self._lock:
            self._faults.append(fault)

    def recover(self) -> None:
        with self._lock:
            self._faults.clear()

    def _respond(self, request: Request) -> Response:
        try:
            response = self._fail_or_answer(request)
        except Exception as error:  # such as a file edited into nonsense; the body is the only place to say so
            response = text_response(f"{type(self).__name__} failed: {error!r}", 500)
        request.status = response.status
        return response

    def _fail_or_answer(self, request: Request) -> Response:
        with self._lock:
            self.requests.append(request)
            fault = next((fault for fault in self._faults if fault.claims(request)), None)
        if fault and not fault.cut_off:
            return fault.response(request)
        try:
            response = self._answer(request)
        except RefusalError as refusal:
            response = refusal.response
        response.is_cut_off = fault is not None
        return response


class _Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, shares_port: bool, respond: Callable[[Request], Response]) -> None:
        self.allow_reuse_port = shares_port
        self.respond = respond
        self._connections: set[socket.socket] = set()
        super().__init__((_HOST, port), _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that hangs up is no news."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()
        # Connections kept alive would go on being served.
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def _serve(self) -> None:
        response = self.server.respond(self._read())
        body = memoryview(response.body)
        try:
            self.send_response(response.status)
            for name, value in {"Content-Length": str(len(body)), **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            if response.is_cut_off:
                body, self.close_connection = body[: len(body) // 2], True
            self.wfile.write(body[:-1])
        finally:
            # Before the last byte, or the client's next request could find this one still running.
            response.on_done()
        self.wfile.write(body[-1:])

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve  # noqa: N815

    def _read(self) -> Request:
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, _, query = self.path.partition("?")
        is_form = self.headers.get_content_type() == "application/x-www-form-urlencoded"
        form = dict(parse_qsl(content.decode(errors="replace"))) if is_form else {}
        try:
            body = json.loads(content)
        except ValueError:
            body = None
        return Request(self.command, unquote(path), parse_qs(query), self.headers, body, form, time.monotonic())

    def log_message(self, format: str, *args: Any) -> None:
        pass
