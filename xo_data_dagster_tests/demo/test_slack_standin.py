import json

import pytest
from slack_sdk import WebClient, WebhookClient
from slack_sdk.errors import SlackApiError

from xo_data_dagster.demo.standins import SlackStandIn


def section(text, kind="mrkdwn", **options):
    return {"type": "section", "text": {"type": kind, "text": text, **options}}


@pytest.fixture
def slack(tmp_path, monkeypatch):
    # slack_sdk takes a proxy from the environment, even for the loopback.
    for name in ("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    with SlackStandIn("token", ["#alerts", "#other"], journal=tmp_path / "slack.jsonl") as slack:
        yield slack


@pytest.fixture
def post(slack):
    def post(token="token", **message):
        client = WebClient(token, base_url=f"{slack.url}/api/")
        return client.chat_postMessage(**{"channel": "#alerts", "text": "Failed", **message})

    return post


def test_a_thread_is_listed_and_journalled(slack, post, tmp_path):
    parent = post()["ts"]
    post(thread_ts=parent, blocks=[section("Fixed")])
    journal = [json.loads(line) for line in (tmp_path / "slack.jsonl").read_text().splitlines()]
    assert journal == [vars(message) for message in slack.messages]
    assert [(each["thread_ts"], each["blocks"]) for each in journal] == [(None, []), (parent, [section("Fixed")])]


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"token": "wrong"}, "invalid_auth"),
        ({"channel": "#missing"}, "channel_not_found"),
        ({"thread_ts": 1700000000.0001}, "invalid_thread_ts"),
        ({"blocks": [section("x" * 3001)]}, "invalid_blocks"),
        ({"blocks": [section("")]}, "invalid_blocks"),
        ({"blocks": [section("x")] * 51}, "invalid_blocks"),
        ({"blocks": [{**section("x" * 151, "plain_text"), "type": "header"}]}, "invalid_blocks"),
        ({"blocks": [section("x" * 3000)] * 5}, "msg_blocks_too_long"),
    ],
)
def test_a_refusal_comes_with_status_200(slack, post, message, error):
    with pytest.raises(SlackApiError) as raised:
        post(**message)
    assert (raised.value.response.status_code, raised.value.response["error"], slack.messages) == (200, error, [])


def test_a_burst_is_told_when_to_retry_and_other_channels_carry_on(post):
    with pytest.raises(SlackApiError) as raised:
        for _ in range(6):
            post()
    assert raised.value.response.status_code == 429 and int(raised.value.response.headers["Retry-After"]) >= 1
    assert post(channel="other")["ok"]


def test_only_live_mentions_notify(slack, post):
    safe = [section("<!here>", "plain_text"), section("&lt;!here&gt; @here", verbatim=True)]
    post(text="`<!channel>`", blocks=[*safe, section("<@U1> @everyone")])
    assert slack.messages[0].notified == ["<!channel>", "<@U1>", "@everyone"]


def test_a_webhook_posts_to_its_own_channel_and_answers_in_plain_text(slack):
    url = slack.webhook_url("#other")
    attempts = [(url, "Failed"), (url, ""), (url + "0", "Failed"), (slack.webhook_url("#missing"), "Failed")]
    answers = [WebhookClient(url).send(text=text) for url, text in attempts]
    expected = [(200, "ok"), (400, "no_text"), (404, "no_service"), (404, "channel_not_found")]
    assert [(answer.status_code, answer.body) for answer in answers] == expected
    assert [message.channel for message in slack.messages] == ["#other"]
