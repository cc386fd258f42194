"""The world as Sprout's API shows it. Keys that start with `_` can be filtered on, but are never returned."""

from collections.abc import Iterable
from datetime import date

from xo_data_dagster.demo.simulator.gladly.reports import timestamp
from xo_data_dagster.demo.simulator.sprout.account import GROUPS, PROFILES, TAGS
from xo_data_dagster.demo.simulator.sprout.world import Case, Kind, Message
from xo_data_dagster.demo.simulator.staff import Agent

Record = dict[str, object]

_CASE_RULE = "urn:spt:core:automated_rule:1"


def metadata(agents: Iterable[Agent], today: date) -> dict[str, list[Record]]:
    return {
        "groups": [{"group_id": group, "name": name} for group, name in GROUPS.items()],
        "profiles": [
            {
                "customer_profile_id": profile.id,
                "network_type": profile.network.name.lower(),
                "name": profile.name,
                "native_name": None,
                "native_id": str(profile.id),
                "groups": profile.groups,
            }
            for profile in PROFILES
        ],
        "tags": [
            {
                "tag_id": tag.id,
                "text": tag.text,
                "type": tag.type,
                "active": tag.is_active,
                "any_group": tag.group is None,
                "groups": [tag.group] if tag.group else [],
            }
            for tag in TAGS
        ],
        # Sprout lists active users only.
        "users": [
            {"id": int(agent.id), "name": agent.name, "email": _login(agent)}
            for agent in agents
            if agent.eid is None or agent.eid_on(today)
        ],
    }


def message_record(message: Message, case: Case | None) -> Record:
    profile, words = message.profile, message.wording
    author = {"guid": profile.guid, "name": profile.name}
    if message.customer:
        author = {"guid": f"{profile.network.prefix}u:{message.customer}", "name": f"Customer {message.customer}"}
    internal: Record = {"tags": [{"id": tagging.tag.id} for tagging in message.taggings]}
    if agent := message.agent:
        first, last = agent.name.split()
        internal["sent_by"] = {"id": int(agent.id), "email": _login(agent), "first_name": first, "last_name": last}
    actions = [tagging.at for tagging in message.taggings] + ([message.replied_at] if message.replied_at else [])
    return _present(
        {
            "guid": message.guid,
            "created_time": _time(message.at),
            "network": profile.network.name,
            "post_type": message.post_type,
            "customer_profile_id": profile.id,
            "profile_guid": profile.guid,
            "from": author,
            "text": words.text,
            "language_code": "un",
            "internal": internal,
            "case_id": case and case.id,
            "clickthrough_link": words.clickthrough and dict(zip(("short", "long"), words.clickthrough, strict=True)),
            "inbox_permalink": permalink(message),
            "_action_last_update_time": _time(max(actions)) if actions else None,
        }
    )


def case_record(case: Case) -> Record:
    first, last = case.messages[0], case.messages[-1]
    agents = [message.agent for message in case.messages if message.agent]
    updated_at = max(first.at, case.closed_at or 0, *(tagging.at for tagging in case.taggings))
    return _present(
        {
            "case_id": case.id,
            "type": "support",
            "status": "CLOSED" if case.closed_at else "OPEN",
            "priority": "MEDIUM",
            "group_id": str(case.group),
            "queue_id": f"{case.group}1",
            "created_time": _time(first.at),
            "updated_time": _time(updated_at),
            "last_closed_time": _time(case.closed_at) if case.closed_at else None,
            "created_by": _urn(first.agent) if first.agent else _CASE_RULE,
            "assigned_by": _CASE_RULE,
            "assigned_to": [_urn(agent) for agent in agents[-1:]],
            "messages": [
                {
                    "guid": message.guid,
                    "msg_created_date": _time(message.at),
                    # Sprout documents only RECEIVED; SENT is a guess.
                    "case_message_direction": "RECEIVED" if message.kind is Kind.INBOUND else "SENT",
                    "is_anchor": message is first,
                }
                for message in case.messages
            ],
            "tags": [
                {"tag_id": tagging.tag.id, "updated_by": _urn(tagging.agent), "updated_time": _time(tagging.at)}
                for tagging in case.taggings
            ],
            "_latest_activity_time": _time(max(updated_at, last.at)),
        }
    )


def permalink(message: Message) -> str:
    return f"https://app.sprout.example/messages/{message.guid}"


def _login(agent: Agent) -> str:
    """Some accounts were set up with a capital, which the roster does not have."""
    return agent.email.capitalize() if int(agent.id) % 3 == 0 else agent.email


def _urn(agent: Agent) -> str:
    return f"urn:spt:core:account_login:{agent.id}"


def _time(instant: int) -> str:
    return timestamp(instant).partition(".")[0] + "Z"


def _present(record: Record) -> Record:
    return {key: value for key, value in record.items() if value is not None}
