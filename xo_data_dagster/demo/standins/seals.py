"""Tokens and cursors that carry their own proof, so that any process can check what another issued."""

import hmac
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any


def seal(value: object, key: str) -> str:
    payload = urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")
    return f"{payload}.{_signature(payload, key)}"


def unseal(sealed: object, key: str) -> Any:
    """None unless it was sealed with this key."""
    payload, _, signature = str(sealed).partition(".")
    return decode_segment(payload) if signature == _signature(payload, key) else None


def decode_segment(segment: str) -> Any:
    """JSON in unpadded base64, as in a JWT."""
    return json.loads(urlsafe_b64decode(segment + "=" * (-len(segment) % 4)))


def _signature(payload: str, key: str) -> str:
    return hmac.new(key.encode(), payload.encode(), "sha256").hexdigest()[:24]
