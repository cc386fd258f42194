"""`sprout` in a client's file."""

import re

from pydantic import Field, field_validator

from xo_data_dagster.readers.settings_file import Settings
from xo_data_dagster.readers.settings_values import OneOrMore, Origin, VariableName
from xo_data_dagster.vendors.vendor import RESTATED_DAYS


class SproutSettings(Settings):
    customer_id: int = Field(description="123456", ge=1)
    token_env: VariableName = Field(description="CND_SPROUT_TOKEN")
    url: Origin = "https://api.sproutsocial.com"
    groups: OneOrMore[int] = []
    without_profiles: OneOrMore[int] = []
    reply_types: OneOrMore[str] = []
    topic_tags: OneOrMore[str] = []
    article_hosts: OneOrMore[str] = []
    requests_per_minute: int = Field(default=50, ge=1)
    restated_days: int = Field(default=RESTATED_DAYS, ge=1, le=90)

    @field_validator("article_hosts")
    @classmethod
    def _bare_hosts(cls, hosts: list[str]) -> list[str]:
        bare = [re.sub("^https?://|/$", "", host.lower()) for host in hosts]
        if not all(re.fullmatch(r"[\w.-]+", host) for host in bare):
            raise ValueError("needs hosts alone, such as help.example.com.")
        return bare
