"""Writes a simulated phone line's exports and sheets as files."""

from pathlib import Path

from xo_data_dagster.demo.simulator import sheets
from xo_data_dagster.demo.simulator.contact_log import export
from xo_data_dagster.demo.simulator.contact_log.switchboard import Switchboard
from xo_data_dagster.demo.simulator.contact_log.tally import LogTally
from xo_data_dagster.demo.simulator.files import Simulation
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Staff
from xo_data_dagster.demo.simulator.world import Sheet
from xo_data_dagster.demo.simulator.writing import write_csv

LOG_NAME = "calls"


def write_log_client(scenario: Scenario, folder: Path, staff: Staff | None = None) -> Simulation:
    """Write `calls/<day>.csv`, `qa.csv` and `targets.csv`. `staff` is for a team that also works in another system."""
    staff = staff or Staff(scenario)
    switchboard = Switchboard(scenario, staff)
    tally, audits = LogTally(switchboard.clock), dict[int, sheets.Row]()
    for day, calls in switchboard.days():
        rows = (row for call in calls for row in export.rows(call, scenario.timezone))
        write_csv(folder / LOG_NAME / f"{day}.csv", export.HEADER, rows)
        for call in calls:
            tally.add(call)
            agent = call.legs[-1].agent
            if agent and call.audit_score and call.ticket and call.ticket.number not in audits:
                tally.add_audit(call, day)
                link = export.ticket_link(scenario.client, call.ticket.number)
                audits[call.ticket.number] = (str(day), agent.email, "Phone", link, str(call.audit_score), "Auditor 1")
    write_csv(folder / "qa.csv", sheets.FEEDBACK_HEADERS[Sheet.QA], audits.values())
    targets = [(metric, target, str(scenario.first_day)) for metric, target in (("aht", "330"), ("qa", "90"))]
    write_csv(folder / "targets.csv", sheets.TARGETS_HEADER, targets)
    return Simulation(scenario, staff.agents, tally.truth)
