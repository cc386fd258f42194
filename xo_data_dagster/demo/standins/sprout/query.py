"""The request body that messages and cases share: filters, time zone, order and page size."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.standins.exchange import Json, RefusalError, json_response

_FILTER = re.compile(r"([\w.]+)\((.+)\)")
_RANGE = re.compile(r"(.+?)(\.\.\.?)(\d.*)")
_MOST = 100  # rows in a page, and ids in a filter


def refusal(message: str, status: int = 400) -> RefusalError:
    return RefusalError(json_response({"error": message}, status))


def epoch(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()


@dataclass(frozen=True)
class Span:
    start: float
    end: float
    includes_end: bool

    def holds(self, text: str | None) -> bool:
        if text is None:
            return False
        instant = epoch(text)
        return self.start <= instant < self.end or (self.includes_end and instant == self.end)


@dataclass(frozen=True)
class Endpoint:
    keys: Collection[str]  # of the body, beyond the shared ones
    filters: Collection[str]
    id_filter: str  # stands alone
    sorts: Collection[str]
    default_zone: str


class Query:
    def __init__(self, body: Json, endpoint: Endpoint) -> None:
        if unknown := body.keys() - {"filters", "timezone", "limit", "sort", "page_cursor", *endpoint.keys}:
            raise refusal(f"Unknown key: {min(unknown)}")
        self.values: dict[str, set[str]] = {}  # by filter, such as `tag_id.eq`
        self.spans: dict[str, Span] = {}  # by field, such as `created_time`
        self._read_filters(body.get("filters"), endpoint, _zone(body.get("timezone", endpoint.default_zone)))
        self.ids = self.values.get(endpoint.id_filter)
        if self.ids and len(body["filters"]) > 1:
            raise refusal(f"{endpoint.id_filter} cannot be combined with other filters")
        if self.ids and len(self.ids) > _MOST:
            raise refusal(f"{endpoint.id_filter} takes at most {_MOST} ids")
        self.limit: int = body.get("limit", 50)
        if type(self.limit) is not int or not 1 <= self.limit <= _MOST:
            raise refusal(f"limit must be from 1 to {_MOST}")
        sort = body.get("sort", ["created_time:desc"])
        if sort not in [[f"{field}:{direction}"] for field in endpoint.sorts for direction in ("asc", "desc")]:
            raise refusal(f"Invalid sort: {sort}")
        self.sort_field: str = sort[0].partition(":")[0]
        self.is_ascending: bool = sort[0].endswith(":asc")

    def allows(self, name: str, *own: object) -> bool:
        """Whether a record with these values passes the `eq` and `neq` filters of that name."""
        wanted, unwanted = self.values.get(f"{name}.eq"), self.values.get(f"{name}.neq")
        if wanted is not None and wanted.isdisjoint(map(str, own)):
            return False
        return unwanted is None or unwanted.isdisjoint(map(str, own))

    def _read_filters(self, filters: Any, endpoint: Endpoint, zone: ZoneInfo) -> None:
        if not filters or not isinstance(filters, list):
            raise refusal("filters is required, as a list")
        for text in filters:
            found = _FILTER.fullmatch(str(text))
            if not found or found[1] not in (endpoint.id_filter, *endpoint.filters):
                raise refusal(f"Invalid filter: {text}")
            name, argument = found.groups()
            field = name.removesuffix(".in")
            if name in self.values or field in self.spans:
                raise refusal(f"Repeated filter: {name}")
            if name.endswith(".in"):
                self.spans[field] = _span(argument, zone)
            else:
                self.values[name] = {value.strip() for value in argument.split(",")}


def _zone(name: object) -> ZoneInfo:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(str(name))
    raise refusal(f"Invalid timezone: {name}")


def _span(text: str, zone: ZoneInfo) -> Span:
    if found := _RANGE.fullmatch(text):
        with suppress(ValueError):
            ends = (datetime.fromisoformat(each) for each in (found[1], found[3]))
            start, end = (each.replace(tzinfo=each.tzinfo or zone).timestamp() for each in ends)
            if start <= end:
                return Span(start, end, includes_end=found[2] == "..")
    raise refusal(f"Invalid range: {text}")
