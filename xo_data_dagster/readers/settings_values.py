"""Kinds of value that several settings share."""

import os
import re
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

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
Origin = Annotated[str, AfterValidator(origin)]
# What makes two sources the same one. A folder's also covers everything below it.
SourceId = tuple[str, ...]
