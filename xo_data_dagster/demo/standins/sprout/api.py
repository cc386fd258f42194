"""Sprout's routes, login, limit and cursors."""

import json
import re
from pathlib import Path
from uuid import uuid4

from xo_data_dagster.demo.standins.exchange import Json, RefusalError, Request, Response, json_response
from xo_data_dagster.demo.standins.files import FileCache, read_json_list
from xo_data_dagster.demo.standins.rate import SlidingWindow
from xo_data_dagster.demo.standins.seals import seal, unseal
from xo_data_dagster.demo.standins.server import StandIn
from xo_data_dagster.demo.standins.sprout.cases import CaseSearch
from xo_data_dagster.demo.standins.sprout.messages import MessageSearch
from xo_data_dagster.demo.standins.sprout.query import refusal
from xo_data_dagster.demo.standins.sprout.records import Records

_ROUTE = re.compile(r"/v1/(\d+)/(.+)")
_UNSERVED_NETWORKS = ("yelp", "tripadvisor", "trustpilot", "glassdoor")
_METADATA = {
    "metadata/customer": "profiles",
    **{f"metadata/customer/{name}": name for name in ("groups", "tags", "users", "teams", "queues", "topics")},
}


class SproutStandIn(StandIn):
    """Serves `sprout/` from a client's source folder. Keys there that start with `_` are for filters alone."""

    def __init__(
        self,
        folder: Path,
        customer_id: int | str,
        token: str,
        *,
        requests_per_minute: int = 60,
        rate_window_seconds: float = 60,
        port: int = 0,
    ) -> None:
        super().__init__(port)
        self.requests_left_this_month = 250_000
        # Sprout does not say whether it refuses a profile that it may not serve, or omits it. Refusing is the harder.
        self.unlicensed_profiles: set[int] = set()
        self._folder = folder / "sprout"
        self._customer_id = int(customer_id)
        self._token = token
        self._rate = SlidingWindow(requests_per_minute, rate_window_seconds)
        self._records = FileCache(Records)

    def _answer(self, request: Request) -> Response:
        try:
            response = json_response(self._envelope(request))
        except RefusalError as refused:
            response = refused.response
        response.headers["X-Sprout-Request-ID"] = str(uuid4())
        return response

    def _envelope(self, request: Request) -> Json:
        if request.credentials("Bearer") != self._token:
            raise refusal("The token is invalid or has expired", 401)
        if not (self.requests_left_this_month and self._rate.admit()):
            raise refusal("Too many requests", 429)
        self.requests_left_this_month -= 1
        if request.path == "/v1/metadata/client":
            _require_method(request, "GET")
            return {"data": [{"customer_id": self._customer_id, "name": "Simulated publisher"}]}
        route = _ROUTE.fullmatch(request.path)
        if not route or route[2] not in (*_METADATA, "messages", "cases/filter"):
            raise refusal("Not found", 404)
        if int(route[1]) != self._customer_id:
            raise refusal(f"You do not have access to customer {route[1]}", 403)
        if route[2] in _METADATA:
            _require_method(request, "GET")
            return {"data": self._metadata(_METADATA[route[2]])}
        body = _json_body(request)
        if route[2] == "messages":
            return self._page("messages", MessageSearch(body, self._served_profiles(), self._metadata("tags")), body)
        return self._page("cases", CaseSearch(body), body)

    def _served_profiles(self) -> list[Json]:
        return [
            profile
            for profile in self._metadata("profiles")
            if profile["customer_profile_id"] not in self.unlicensed_profiles
            and profile.get("network_type") not in _UNSERVED_NETWORKS
        ]

    def _metadata(self, name: str) -> list[Json]:
        return read_json_list(self._folder / f"{name}.json")

    def _page(self, name: str, search: MessageSearch | CaseSearch, body: Json) -> Json:
        # A cursor is good only for the search that gave it.
        key = json.dumps([name, *(body.get(part) for part in ("filters", "timezone", "sort"))])
        after = None
        if "page_cursor" in body:
            position = unseal(body["page_cursor"], key)
            if position is None:
                raise refusal("Invalid page_cursor")
            after = tuple(position)
        records, last = self._records.read(self._folder / f"{name}.jsonl").page(search.query, search.matches, after)
        envelope: Json = {"data": [search.show(record) for record in records]}
        if last:
            envelope["paging"] = {"next_cursor": seal(last, key)}
        return envelope


def _require_method(request: Request, method: str) -> None:
    if request.method != method:
        raise refusal("Method not allowed", 405)


def _json_body(request: Request) -> Json:
    _require_method(request, "POST")
    if not request.is_json:
        raise refusal("Content-Type must be application/json", 415)
    if not isinstance(request.body, dict):
        raise refusal("The body must be a JSON object")
    return request.body
