"""Posts to Slack, by bot token, incoming webhook or a workflow's webhook."""

import json
import logging
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.webhook import WebhookClient

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.readers.settings_values import origin

TIMEOUT_SECONDS = 10
# The library logs its requests, and a webhook's address is the secret.
_SILENT = logging.Logger("slack")
_SILENT.disabled = True
# No retry: a lost answer would post twice at once, and the next tick tries again anyway.
_CLIENT_OPTIONS: dict[str, Any] = {"timeout": TIMEOUT_SECONDS, "logger": _SILENT, "retry_handlers": []}
_NO_PREVIEWS: dict[str, Any] = {"unfurl_links": False, "unfurl_media": False}
_FAULTS = (OSError, ValueError, HTTPException, SlackClientError)


class NotDeliveredError(XoDataError):
    """Slack has not accepted a message."""


@dataclass(frozen=True)
class Channel:
    name: str
    secret_env: str
    url: str

    def __str__(self) -> str:
        return f"channel {self.name}"

    def post(self, text: str) -> None:
        client = WebClient(read_secret(self.secret_env), base_url=f"{self.url}/api/", **_CLIENT_OPTIONS)
        try:
            client.chat_postMessage(channel=self.name, text=text, link_names=False, parse="none", **_NO_PREVIEWS)
        except SlackApiError as error:
            # Only Slack's own codes are repeated, since any other answer could quote the token.
            answer = getattr(error.response, "data", None)
            code = str(answer.get("error")) if isinstance(answer, dict) else ""
            raise NotDeliveredError(
                f"Slack refused a message for {self} ({code if code.isidentifier() else 'no reason given'}). "
                f"Check {self.secret_env}, and that the bot has been invited there."
            ) from None
        except _FAULTS as error:
            raise NotDeliveredError(f"Slack could not be reached ({type(error).__name__}).") from None


@dataclass(frozen=True)
class Webhook:
    secret_env: str

    def __str__(self) -> str:
        return f"the webhook in {self.secret_env}"

    def post(self, text: str) -> None:
        url = read_secret(self.secret_env)
        try:
            origin(url)
            answer = WebhookClient(url, **_CLIENT_OPTIONS).send(text=text, **_NO_PREVIEWS)
        except _FAULTS as error:
            raise NotDeliveredError(f"Nothing could be sent to {self} ({type(error).__name__}). Check it.") from None
        if not (answer.status_code in range(200, 300) and _is_acceptance(answer.body)):
            raise NotDeliveredError(f"Slack refused a message for {self} ({answer.status_code}). Check that it exists.")


def _is_acceptance(body: str | None) -> bool:
    """An incoming webhook answers `ok`; a workflow's, with nothing or JSON. A mistyped address can give a web page."""
    try:
        return not body or body == "ok" or json.loads(body)["ok"] is True
    except (ValueError, KeyError, TypeError):
        return False
