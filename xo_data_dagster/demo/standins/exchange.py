"""A request and its answer."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from email.message import Message
from typing import Any

Json = dict[str, Any]


@dataclass
class Request:
    method: str
    path: str  # without the query
    query: dict[str, list[str]]
    headers: Message  # names ignore case
    body: Any  # parsed JSON; None for anything else
    form: dict[str, str]  # empty unless the body is a form
    time: float  # monotonic, on arrival
    status: int = 0  # as answered; 0 until then

    @property
    def is_json(self) -> bool:
        return self.headers.get_content_type() == "application/json"

    def credentials(self, scheme: str) -> str | None:
        found, _, credentials = self.headers.get("Authorization", "").partition(" ")
        return credentials if found.lower() == scheme.lower() else None


@dataclass
class Response:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=dict)
    is_cut_off: bool = False
    # Called once, as the answer finishes, whether or not the client is still there.
    on_done: Callable[[], None] = lambda: None


class RefusalError(Exception):
    """Ends a request with the vendor's error, from however deep it was found."""

    def __init__(self, response: Response) -> None:
        self.response = response


def json_response(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    body = json.dumps(value, ensure_ascii=False).encode()
    return Response(status, body, {"Content-Type": "application/json; charset=utf-8", **(headers or {})})


def text_response(text: str, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(status, text.encode(), {"Content-Type": "text/plain; charset=utf-8", **(headers or {})})
