"""The agent durations report: each unbroken span of one status."""

from xo_data_dagster.demo.simulator.clock import MINUTE
from xo_data_dagster.demo.simulator.gladly.reports import timestamp
from xo_data_dagster.demo.simulator.rota import Status, Stint

AGENT_DURATIONS = "agent_durations"
DURATIONS_HEADER = ("Agent ID", "Agent", "Start time", "End time", "Duration (mins)", "Type", "Context")


def duration_row(stint: Stint) -> tuple[str, ...]:
    return (
        stint.agent.id,
        stint.agent.name,
        timestamp(stint.started_at),
        timestamp(stint.ended_at),
        f"{(stint.ended_at - stint.started_at) / MINUTE:.2f}",
        "AWAY" if stint.status in (Status.BREAK, Status.LUNCH) else "ACTIVE",
        stint.status.value,
    )
