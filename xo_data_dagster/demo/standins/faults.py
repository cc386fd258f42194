"""Failures that a test has ordered."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from xo_data_dagster.demo.standins.exchange import Request, Response


@dataclass
class Fault:
    status: int
    body: bytes
    headers: dict[str, str]
    times: int | None
    skip: int
    when: Callable[[Request], bool]
    cut_off: bool
    echo_credentials: bool

    def claims(self, request: Request) -> bool:
        """Whether this request is to fail. Asking counts it."""
        if self.times == 0 or not self.when(request):
            return False
        if self.skip:
            self.skip -= 1
            return False
        if self.times is not None:
            self.times -= 1
        return True

    def response(self, request: Request) -> Response:
        echo = _credentials(request) if self.echo_credentials else b""
        return Response(self.status, self.body + echo, dict(self.headers))


def _credentials(request: Request) -> bytes:
    echo = f"Authorization: {request.headers.get('Authorization', '')}".encode()
    if basic := request.credentials("Basic"):
        with suppress(ValueError):
            echo += b" (" + b64decode(basic) + b")"
    return echo
