"""Gladly's lists of agents, topics and inboxes, as they stand once the last day is over."""

from xo_data_dagster.demo.simulator.centre import Centre


def lookups(centre: Centre) -> dict[str, list[dict[str, object]]]:
    catalog = centre.catalog
    return {
        "agents": [{"id": agent.id, "name": agent.name, "emailAddress": agent.email} for agent in centre.staff.agents],
        "topics": [{"id": topic.id, "name": topic.name, "disabled": False} for topic in catalog.topics],
        "inboxes": [{"id": inbox.id, "name": inbox.name, "disabled": False} for inbox in catalog.inboxes],
    }
