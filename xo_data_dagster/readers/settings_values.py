"""Kinds of value that several settings share."""

import os
import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from pydantic import AfterValidator, BeforeValidator, Field

from xo_data_dagster.readers.source import LOOPBACK

T = TypeVar("T")


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("needs the name of an environment variable, such as WBP_TOKEN, and never the secret itself.")
    return name


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name):
        raise ValueError("needs a name of letters, digits and underscores, starting with a letter.")
    return name.upper()


def _time_zone(zone: str) -> str:
    if zone not in _time_zones():
        example = next(iter(get_close_matches(zone, _time_zones(), n=1)), "America/New_York")
        raise ValueError(f"is not a region's time zone. Use an IANA name, such as {example}.")
    return zone


@cache
def _time_zones() -> list[str]:
    # Abbreviations such as EST are valid names, but they never change their clocks.
    return [name for name in available_timezones() if "/" in name or name == "UTC"]


def origin(url: str) -> str:
    parts = urlsplit(url)
    if parts.username or parts.query or not parts.hostname:
        raise ValueError("needs a plain address, such as https://example.com, with no password in it.")
    if parts.scheme != "https" and (parts.scheme != "http" or parts.hostname not in LOOPBACK):
        raise ValueError("must start with https://, since a secret is sent there.")
    return f"{parts.scheme}://{parts.netloc.lower()}"


OneOrMore = Annotated[
    list[T], BeforeValidator(lambda given: given if isinstance(given, list) else [given]), Field(min_length=1)
]
UserPath = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)))]  # noqa: PTH111 (it never raises)
VariableName = Annotated[str, AfterValidator(_variable_name)]
Identifier = Annotated[str, AfterValidator(_identifier)]
TimeZone = Annotated[str, AfterValidator(_time_zone)]
Origin = Annotated[str, AfterValidator(origin)]
# What makes two sources the same one. A folder's also covers everything below it.
SourceId = tuple[str, ...]
