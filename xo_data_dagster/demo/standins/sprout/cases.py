"""The cases endpoint's filters."""

from xo_data_dagster.demo.standins.exchange import Json
from xo_data_dagster.demo.standins.sprout.query import Endpoint, Query, refusal

# The key in the file that each date filter reads.
_TIMES = {
    "created_time": "created_time",
    "updated_time": "updated_time",
    "latest_activity_time": "_latest_activity_time",
}
_KEYWORDS = ("status", "priority", "type")
_IDS = ("queue_id", "assigned_by", "created_by")
_ENDPOINT = Endpoint(
    keys=(),
    filters=(
        *(f"{name}.in" for name in _TIMES),
        *(f"{name}.eq" for name in (*_KEYWORDS, *_IDS, "tag_id", "message_id", "assigned_to")),
        "tag_id.neq",
    ),
    id_filter="case_id.eq",
    sorts=("created_time", "updated_time"),
    default_zone="America/Chicago",
)
_WEEK_SECONDS = 7 * 24 * 3600


class CaseSearch:
    def __init__(self, body: Json) -> None:
        self.query = Query(body, _ENDPOINT)
        if not self.query.ids and not self.query.spans:
            raise refusal("Either case_id.eq or a date filter is required")
        for field, span in self.query.spans.items():
            if span.end - span.start > _WEEK_SECONDS:
                raise refusal(f"The {field} range cannot be longer than one week")

    def matches(self, case: Json) -> bool:
        query = self.query
        return (
            all(span.holds(case.get(_TIMES[field])) for field, span in query.spans.items())
            and all(query.allows(name, str(case.get(name)).upper()) for name in _KEYWORDS)
            and all(query.allows(name, case.get(name)) for name in _IDS)
            and query.allows("assigned_to", *case.get("assigned_to") or [])
            and query.allows("tag_id", *(tag.get("tag_id") for tag in case.get("tags") or []))
            and query.allows("message_id", *(message.get("guid") for message in case.get("messages") or []))
        )

    def show(self, case: Json) -> Json:
        return {key: value for key, value in case.items() if not key.startswith("_")}
