"""Sprout's records. A header is a field's path in the vendor's JSON."""

from xo_data_dagster.readers.feed import Column, Feed, Role

MESSAGES = Feed(
    "sprout",
    "messages",
    "Sprout's messages, inbound and outbound, restated as they are tagged and put in cases.",
    (
        Column("guid", "The message."),
        Column("created_time", "When it was published.", "instant"),
        Column("network", "FACEBOOK, INSTAGRAM and so on.", "keyword"),
        Column("post_type", "The kind of direct message, comment or post.", "keyword"),
        Column("profile_guid", "The brand's profile.", role=Role.BRAND_ID),
        Column("from.guid", "The author; the brand's profile if the brand wrote it.", role=Role.AUTHOR_ID),
        Column("text", "What it says.", role=Role.CUSTOMERS_TEXT, is_required=False),
        Column("internal.sent_by.id", "The user who sent it through Sprout.", is_required=False),
        Column("internal.sent_by.email", "That user's email.", "email", is_required=False),
        Column("internal.tags", "Its tags, as JSON.", is_required=False),
        Column("case_id", "The case that it is in.", is_required=False),
        Column("clickthrough_link.long", "The link that it carries.", role=Role.CUSTOMERS_TEXT, is_required=False),
    ),
    key=("guid",),
    time_anchor="created_time",
    quiet_days=3,
    is_nested=True,
)

# Sprout's example and a connector's schema name some of these differently, so both are accepted.
CASES = Feed(
    "sprout",
    "cases",
    "Sprout's cases, restated as they change.",
    (
        Column("case_id", "The case.", aliases=("id",)),
        Column("status", "OPEN, IN_PROGRESS, ON_HOLD or CLOSED.", "keyword"),
        Column("created_time", "When it was opened.", "instant"),
        Column("last_closed_time", "When it was last closed.", "instant", is_required=False, aliases=("closed_time",)),
        Column("tags", "Its tags, as JSON.", is_required=False),
    ),
    key=("case_id",),
    time_anchor="created_time",
    quiet_days=3,
    is_nested=True,
)

TAGS = Feed(
    "sprout",
    "tags",
    "Sprout's tags. A deleted one leaves the list, and stays in Silver.",
    (Column("tag_id", "The tag."), Column("text", "Its name."), Column("type", "LABEL or CAMPAIGN.", "keyword")),
    is_nested=True,
)

USERS = Feed(
    "sprout",
    "users",
    "Sprout's active users. One who has left stays in Silver.",
    (
        Column("id", "The user."),
        Column("name", "Their name.", is_required=False),
        Column("email", "Their email.", "email"),
    ),
    is_nested=True,
)

SPROUT_FEEDS = (MESSAGES, CASES, TAGS, USERS)
