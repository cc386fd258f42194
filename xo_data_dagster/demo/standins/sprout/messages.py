"""The messages endpoint's filters and fields."""

from xo_data_dagster.demo.standins.exchange import Json
from xo_data_dagster.demo.standins.masks import mask_of, project
from xo_data_dagster.demo.standins.sprout.query import Endpoint, Query, refusal

_ENDPOINT = Endpoint(
    keys=("fields",),
    filters=(
        *("group_id.eq", "customer_profile_id.eq", "created_time.in", "action_last_update_time.in"),
        *("post_type.eq", "tag_id.eq", "language_code.eq", "from.guid.eq"),
    ),
    id_filter="message_id.eq",
    sorts=("created_time",),
    default_zone="UTC",
)
_FIELDS = (
    *("guid", "created_time", "network", "post_category", "post_type", "customer_profile_id", "profile_guid"),
    *("from", "from.guid", "from.name", "from.screen_name", "from.profile_picture"),
    *("text", "title", "language_code", "case_id", "perma_link", "inbox_permalink"),
    *("internal", "internal.tags.id", "internal.sent_by.id", "internal.sent_by.email"),
    *("internal.sent_by.first_name", "internal.sent_by.last_name"),
    *("activity_metadata", "activity_metadata.first_like.time_elapsed"),
    *("clickthrough_link", "clickthrough_link.name", "clickthrough_link.long", "clickthrough_link.short"),
    *("content_category", "hashtags", "visual_media", "review_ratings", "publishing_post_id"),
)


class MessageSearch:
    def __init__(self, body: Json, profiles: list[Json], tags: list[Json]) -> None:
        self.query = Query(body, _ENDPOINT)
        fields = _fields(body)
        self._hidden_tags: set[int] = set()
        if self.query.ids:
            fields.discard("inbox_permalink")  # it needs a group
        else:
            group = self._group(profiles)
            self._check_spans()
            self._hidden_tags = {tag["tag_id"] for tag in tags if not tag.get("any_group") and not _is_in(tag, group)}
        self._mask = mask_of(fields or {"guid"})

    def matches(self, message: Json) -> bool:
        query = self.query
        actions = query.spans.get("action_last_update_time")
        return (
            query.allows("customer_profile_id", message.get("customer_profile_id"))
            and (actions is None or actions.holds(message.get("_action_last_update_time")))
            and query.spans["created_time"].holds(message["created_time"])
            and query.allows("post_type", message.get("post_type"))
            and query.allows("language_code", message.get("language_code"))
            and query.allows("from.guid", (message.get("from") or {}).get("guid"))
            and query.allows("tag_id", *(tag["id"] for tag in self._tags(message)))
        )

    def show(self, message: Json) -> Json:
        if "tags" in (message.get("internal") or {}):
            message = {**message, "internal": {**message["internal"], "tags": self._tags(message)}}
        shown: Json = project(message, self._mask)
        return shown

    def _tags(self, message: Json) -> list[Json]:
        tags = (message.get("internal") or {}).get("tags") or []
        return [tag for tag in tags if tag["id"] not in self._hidden_tags]

    def _group(self, profiles: list[Json]) -> str:
        groups = self.query.values.get("group_id.eq", set())
        if len(groups) != 1:
            raise refusal("group_id.eq is required, with one group")
        if "customer_profile_id.eq" not in self.query.values:
            raise refusal("customer_profile_id.eq is required")
        [group] = groups
        known = {str(profile["customer_profile_id"]): profile for profile in profiles}
        for profile_id in sorted(self.query.values["customer_profile_id.eq"]):
            if profile_id not in known:
                raise refusal(f"You do not have access to profile {profile_id}", 403)
            if not _is_in(known[profile_id], group):
                raise refusal(f"Profile {profile_id} is not in group {group}")
        return group

    def _check_spans(self) -> None:
        created, actions = (self.query.spans.get(field) for field in ("created_time", "action_last_update_time"))
        if created is None:
            raise refusal("created_time.in is required")
        if actions and actions.start < created.start:
            raise refusal("The action_last_update_time range cannot precede the created_time range")


def _is_in(item: Json, group: str) -> bool:
    return group in map(str, item.get("groups", []))


def _fields(body: Json) -> set[str]:
    asked = body.get("fields", ["guid"])
    if not isinstance(asked, list):
        raise refusal("fields must be a list")
    if unknown := [field for field in asked if field not in _FIELDS]:
        raise refusal(f"Invalid field: {unknown[0]}")
    fields = set(asked)
    if "internal" in fields:  # gives ids alone
        fields = fields - {"internal"} | {"internal.tags.id", "internal.sent_by.id"}
    return fields
