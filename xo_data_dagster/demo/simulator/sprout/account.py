"""The publisher's groups, profiles and tags."""

from dataclasses import dataclass

from xo_data_dagster.demo.simulator.dice import weighted

SPROUT_CUSTOMER_ID = 4100200
SPROUT_ARTICLE_HOSTS = ("help.magazine.example", "faq.magazine.example")

STYLE, TRAVEL = 510001, 510002
GROUPS = {STYLE: "Style Magazine", TRAVEL: "Travel Magazine"}


@dataclass(frozen=True, slots=True)
class Network:
    name: str
    prefix: str  # of its guids
    spellings: tuple[str, ...]  # as people type it in a sheet
    direct_message: str
    comment: str | None  # a public reply
    post: str | None


FACEBOOK = Network(
    "FACEBOOK", "fb", ("Facebook", "Messenger"), "FACEBOOK_MESSENGER_PM", "FBCR_COMMENT", "FACEBOOK_POST"
)
INSTAGRAM = Network(
    "INSTAGRAM", "ig", ("Instagram",), "INSTAGRAM_DIRECT_MESSAGE", "INSTAGRAM_GRAPH_COMMENT", "INSTAGRAM_MEDIA"
)
# X has no type for a reply, so only a case tells one from a marketing post.
X = Network("TWITTER", "t", ("X", "Twitter"), "TWITTER_DIRECT_MESSAGE", "TWEET", "TWEET")
WHATSAPP = Network("WHATSAPP", "wa", ("WhatsApp", "whatsapp"), "WHATSAPP_DIRECT_MESSAGE", None, None)


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str
    network: Network
    groups: tuple[int, ...]

    @property
    def guid(self) -> str:
        return f"{self.network.prefix}u:{self.id}"


PROFILES = (
    Profile(620001, "Style Magazine", FACEBOOK, (STYLE,)),
    Profile(620002, "Style Magazine", INSTAGRAM, (STYLE,)),
    Profile(620003, "Travel Magazine", FACEBOOK, (TRAVEL,)),
    Profile(620004, "Travel Magazine", INSTAGRAM, (TRAVEL,)),
    Profile(620005, "Travel Subscriptions", WHATSAPP, (TRAVEL,)),
    Profile(620006, "Magazine Care", X, (STYLE, TRAVEL)),
)
PROFILE_MIX = weighted(PROFILES, (4, 6, 2, 3, 2, 4))


@dataclass(frozen=True, slots=True)
class Tag:
    id: int
    text: str
    is_topic: bool = False
    type: str = "LABEL"
    group: int | None = None  # None for a tag of every group
    is_active: bool = True


TAGS = (
    Tag(730001, "Missing Issue", is_topic=True),
    Tag(730002, "Billing", is_topic=True),
    Tag(730003, "Cancellation", is_topic=True),
    Tag(730004, "Digital Access", is_topic=True),
    Tag(730005, "Address Change", is_topic=True),
    Tag(730006, "Gift Subscription", is_topic=True),
    Tag(730007, "Beauty Box", is_topic=True, group=STYLE),
    Tag(730008, "Reader Trips", is_topic=True, group=TRAVEL),
    Tag(730009, "Free Tote Bag", is_topic=True, is_active=False),
    Tag(730010, "Escalated"),
    Tag(730011, "Influencer", group=STYLE),
    Tag(730012, "Spring Sale", type="CAMPAIGN"),
    # Only its type tells this from the topic.
    Tag(730013, "Gift Subscription", type="CAMPAIGN"),
)
SPROUT_TOPIC_TAGS = tuple(tag.text for tag in TAGS if tag.is_topic)
