"""Which of a Sprout customer's groups and profiles are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.feed import comparable
from xo_data_dagster.vendors.sprout.api import Record, SproutApi

# Sprout lists their profiles, but may not pass on their data.
UNSERVED_NETWORKS = ("yelp", "tripadvisor", "trustpilot", "glassdoor")


@dataclass(frozen=True)
class Scope:
    api: SproutApi
    groups: Sequence[int]
    without_profiles: Sequence[int]

    @cached_property
    def profiles_by_group(self) -> dict[int, list[Record]]:
        profiles = self.api.metadata("customer", "Sprout profiles")
        if unknown := set(self.without_profiles) - {int(profile["customer_profile_id"]) for profile in profiles}:
            raise SourceError(
                f"Sprout has no profile {min(unknown)}. Correct `sprout.without_profiles`. "
                f"Its profiles are: {_listed(profiles)}."
            )
        found: dict[int, list[Record]] = {}
        for profile in profiles:
            for group in profile.get("groups") or []:
                found.setdefault(int(group), []).append(profile)
        if not found or not set(self.groups) <= set(found):
            known = ", ".join(map(str, sorted(found))) or "none"
            raise SourceError(
                f"Sprout's groups with a profile are: {known}. Correct `sprout.groups`, or the token's user."
            )
        wanted = {group: list(filter(self._is_read, found[group])) for group in self.groups or sorted(found)}
        return {group: profiles for group, profiles in wanted.items() if profiles}

    def has_case(self, case: Record) -> bool:
        return not self.groups or str(case.get("group_id")) in map(str, self.groups)

    def has_profile_of(self, record: Record) -> bool:
        return str(record.get("customer_profile_id")) not in map(str, self.without_profiles)

    def _is_read(self, profile: Record) -> bool:
        return self.has_profile_of(profile) and comparable(profile.get("network_type") or "") not in UNSERVED_NETWORKS


def how_to_leave_out(profiles: Sequence[Record]) -> str:
    return (
        f" The profiles asked for were {_listed(profiles)}. If Sprout will not serve one, such as X without its "
        "licence, add `without_profiles: [ITS_ID]` under `sprout:` in the client's file."
    )


def _listed(profiles: Sequence[Record]) -> str:
    return ", ".join(f"{profile['customer_profile_id']} ({profile.get('network_type')})" for profile in profiles)
