"""What Slack refuses in a message, and whom it would notify."""

import re
from collections.abc import Iterator
from typing import Any

from xo_data_dagster.demo.standins.exchange import Json

_MOST_BLOCKS = 50
_MOST_ATTACHMENTS = 100
_MOST_BLOCK_CHARACTERS = 13_000
_OTHER_BLOCKS = ("actions", "divider", "image", "markdown", "rich_text", "table")
_MENTION = re.compile(r"<(?:!(?:here|channel|everyone|group|subteam\^\w+)|@\w+)(?:\|[^>]*)?>")
_BARE_MENTION = re.compile(r"(?<![\w<])@(?:here|channel|everyone)\b")


def content_error(payload: Json) -> str | None:
    blocks, attachments = payload.get("blocks") or [], payload.get("attachments") or []
    if not (payload.get("text") or blocks or attachments):
        return "no_text"
    if len(attachments) > _MOST_ATTACHMENTS:
        return "too_many_attachments"
    if not isinstance(blocks, list) or len(blocks) > _MOST_BLOCKS or not all(map(_is_valid, blocks)):
        return "invalid_blocks"
    if sum(len(each["text"]) for each in _text_objects(blocks)) > _MOST_BLOCK_CHARACTERS:
        return "msg_blocks_too_long"
    return None


def mentions(payload: Json) -> list[str]:
    """Each one once. Neither a code fence nor `mrkdwn: false` is known to disarm a mention, so neither does here."""
    texts = [(str(payload.get("text") or ""), payload.get("link_names") in (True, "true", "1"))]
    for each in _text_objects([payload.get("blocks"), payload.get("attachments")]):
        if each.get("type") not in ("plain_text", "text"):
            texts.append((each["text"], not each.get("verbatim")))
    found = []
    for text, links_names in texts:
        found += _MENTION.findall(text) + (_BARE_MENTION.findall(text) if links_names else [])
    return list(dict.fromkeys(found))


def _is_valid(block: Any) -> bool:
    match block:
        case {"type": "header", "text": {"type": "plain_text"} as text}:
            return _fits(text, 150)
        case {"type": "section"} if "text" in block or block.get("fields"):
            fields = block.get("fields", [])
            text_fits = "text" not in block or _fits(block["text"], 3000)
            return text_fits and len(fields) <= 10 and all(_fits(field, 2000) for field in fields)
        case {"type": "context", "elements": [*elements]}:
            return 1 <= len(elements) <= 10 and all(_fits(each, 3000) or "image_url" in each for each in elements)
        case {"type": kind}:
            return kind in _OTHER_BLOCKS
        case _:
            return False


def _fits(text_object: Any, most: int) -> bool:
    match text_object:
        case {"type": "plain_text", "verbatim": _}:
            return False
        case {"type": "plain_text" | "mrkdwn", "text": str(text)}:
            return 1 <= len(text) <= most
        case _:
            return False


def _text_objects(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        if isinstance(value.get("text"), str):
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _text_objects(item)
