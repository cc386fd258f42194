"""Sends what has not been said, each client's to its own channel."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from xo_data_dagster.alerts.messages import Voice, messages
from xo_data_dagster.alerts.slack import Channel, Webhook
from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError

# Slack takes about one message a second in a channel.
SECONDS_BETWEEN_MESSAGES = 1.1
# A tick must end well within Dagster's minute; the rest wait for the next.
LONGEST_DELIVERY_SECONDS = 25


def destination(home: Home, owner: str) -> Channel | Webhook | None:
    """A client with no channel of its own, like the roster, uses the platform's."""
    platform, client = home.platform.slack, home.clients.get(owner)
    for slack in (client.slack if client else None, platform):
        if slack and slack.webhook_env:
            return Webhook(slack.webhook_env)
        if slack and slack.channel and platform and platform.token_env:
            return Channel(slack.channel, platform.token_env, platform.url)
    return None


def deliver(home: Home, alert_state: AlertState, log: Callable[[str], None]) -> bool:
    """An alert counts as sent only once Slack has accepted it. Returns whether Slack accepted all that it was sent."""
    unsaid = alert_state.unsaid(datetime.now(UTC))
    deadline, is_well = time.monotonic() + LONGEST_DELIVERY_SECONDS, True
    posted_to = set()
    for owner in dict.fromkeys(alert.problem.owner for alert in sorted(unsaid, key=lambda alert: alert.problem.level)):
        target = destination(home, owner)
        try:
            for text, told in messages(
                [alert for alert in unsaid if alert.problem.owner == owner], _voice(home, owner)
            ):
                if time.monotonic() > deadline:
                    return is_well
                if target:
                    time.sleep(SECONDS_BETWEEN_MESSAGES if target in posted_to else 0)
                    posted_to.add(target)
                    target.post(text)
                log(text if target else f"No Slack is configured, so this alert is only logged.\n{text}")
                for alert in told:
                    alert_state.mark_said(alert)
        except XoDataError as error:
            is_well = False
            log(f"An alert for {owner} waits for the next tick: {error}")
    return is_well


def _voice(home: Home, owner: str) -> Voice:
    client = home.clients.get(owner)
    mentions = (slack.mention for slack in (client and client.slack, home.platform.slack) if slack and slack.mention)
    return Voice(home.platform.label, home.platform.ui_url, next(mentions, None))
