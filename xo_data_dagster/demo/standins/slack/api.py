"""`chat.postMessage`, incoming webhooks, and the webhook of a workflow that posts its variable `text`."""

import json
import math
import re
import time
from collections.abc import Collection
from dataclasses import asdict, dataclass
from pathlib import Path

from xo_data_dagster.demo.standins.exchange import Json, Request, Response, json_response, text_response
from xo_data_dagster.demo.standins.rate import SlidingWindow
from xo_data_dagster.demo.standins.seals import seal, unseal
from xo_data_dagster.demo.standins.server import StandIn
from xo_data_dagster.demo.standins.slack.content import content_error, mentions

_WEBHOOKS = "/services/T0000/B0000/"
_WORKFLOWS = "/triggers/T0000/0000/"
_MOST_CHARACTERS = 40_000
_TS = re.compile(r"\d+\.\d{6}")


@dataclass(frozen=True)
class SlackMessage:
    channel: str  # as the stand-in was given it
    text: str
    blocks: list[Json]
    thread_ts: str | None
    ts: str
    notified: list[str]


class SlackStandIn(StandIn):
    """A channel is found with or without its `#`. Each takes `burst` messages in any `burst` seconds."""

    def __init__(
        self,
        token: str,
        channels: Collection[str],
        *,
        journal: Path | None = None,
        burst: int = 5,
        rate_window_seconds: float = 60,
        port: int = 0,
    ) -> None:
        super().__init__(port)
        self.messages: list[SlackMessage] = []
        self._token = token
        self._channels = {channel.removeprefix("#"): channel for channel in channels}
        self._journal = journal
        self._rates = {channel: SlidingWindow(burst, burst * rate_window_seconds / 60) for channel in channels}
        self._last_microsecond = 0

    def webhook_url(self, channel: str) -> str:
        return self.url + _WEBHOOKS + seal(channel, self._token)

    def workflow_url(self, channel: str) -> str:
        return self.url + _WORKFLOWS + seal(channel, self._token)

    def _answer(self, request: Request) -> Response:
        if request.path.startswith(_WEBHOOKS):
            return self._webhook(request)
        if request.path.startswith(_WORKFLOWS):
            return self._workflow(request)
        if (request.method, request.path) == ("POST", "/api/chat.postMessage"):
            return self._post_message(request)
        return _not_ok("unknown_method")

    def _post_message(self, request: Request) -> Response:
        token = request.credentials("Bearer")
        if token != self._token:
            return _not_ok("invalid_auth" if token else "not_authed")
        payload = _payload(request)
        if payload is None:
            return _not_ok("invalid_json")
        channel = self._channel(payload.get("channel"))
        if channel is None:
            return _not_ok("channel_not_found")
        if headers := self._retry_after(channel):
            return json_response({"ok": False, "error": "rate_limited"}, 429, headers)
        if error := _error(payload):
            return _not_ok(error)
        message = self._accept(channel, payload)
        posted = {"type": "message", "text": message.text, "ts": message.ts}
        return json_response({"ok": True, "channel": channel, "ts": message.ts, "message": posted})

    def _webhook(self, request: Request) -> Response:
        name = unseal(request.path.removeprefix(_WEBHOOKS), self._token)
        channel = self._channel(name)
        if channel is None:
            return text_response("no_service" if name is None else "channel_not_found", 404)
        if request.method != "POST" or not isinstance(request.body, dict):
            return text_response("invalid_payload", 400)
        if headers := self._retry_after(channel):
            return text_response("rate_limited", 429, headers)
        if error := _error(request.body):
            return text_response(error, 400)
        self._accept(channel, request.body)
        return text_response("ok")

    def _workflow(self, request: Request) -> Response:
        """It answers in JSON, and the workflow sees its own variable alone."""
        channel = self._channel(unseal(request.path.removeprefix(_WORKFLOWS), self._token))
        if channel is None:
            return json_response({"ok": False, "error": "trigger_not_found"}, 404)
        if request.method != "POST" or not isinstance(request.body, dict) or not request.body.get("text"):
            return json_response({"ok": False, "error": "invalid_workflow_input"}, 400)
        self._accept(channel, {"text": request.body["text"]})
        return json_response({"ok": True})

    def _channel(self, name: object) -> str | None:
        return self._channels.get(name.removeprefix("#")) if isinstance(name, str) else None

    def _retry_after(self, channel: str) -> dict[str, str] | None:
        rate = self._rates[channel]
        return None if rate.admit() else {"Retry-After": str(max(1, math.ceil(rate.seconds_until_room())))}

    def _accept(self, channel: str, payload: Json) -> SlackMessage:
        text = str(payload.get("text") or "")[:_MOST_CHARACTERS]
        notified = mentions({**payload, "text": text})
        with self._lock:
            self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
            ts = "{}.{:06}".format(*divmod(self._last_microsecond, 1_000_000))
            message = SlackMessage(channel, text, payload.get("blocks") or [], payload.get("thread_ts"), ts, notified)
            if self._journal:
                self._journal.parent.mkdir(parents=True, exist_ok=True)
                # One unbuffered write, so that lines from several processes do not interleave.
                with self._journal.open("ab", buffering=0) as journal:
                    journal.write(json.dumps(asdict(message)).encode() + b"\n")
            self.messages.append(message)
        return message


def _payload(request: Request) -> Json | None:
    """Blocks may come as JSON inside a string, and in a form they must."""
    try:
        payload = {**request.body} if request.is_json else dict[str, object](request.form)
        for key in ("blocks", "attachments"):
            if isinstance(encoded := payload.get(key), str):
                payload[key] = json.loads(encoded)
    except (TypeError, ValueError):
        return None
    return payload


def _error(payload: Json) -> str | None:
    # The parent may have gone to another process, so only the shape can be checked.
    thread_ts = payload.get("thread_ts")
    if thread_ts is not None and not (isinstance(thread_ts, str) and _TS.fullmatch(thread_ts)):
        return "invalid_thread_ts"
    return content_error(payload)


def _not_ok(error: str) -> Response:
    return json_response({"ok": False, "error": error})
