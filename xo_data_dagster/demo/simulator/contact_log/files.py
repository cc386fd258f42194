"""Writes a simulated phone line's exports and sheets as files."""

from pathlib import Path

from xo_data_dagster.demo.simulator import sheets
from xo_data_dagster.demo.simulator.clock import SECOND
from xo_data_dagster.demo.simulator.contact_log import export, states
from xo_data_dagster.demo.simulator.contact_log.switchboard import Switchboard
from xo_data_dagster.demo.simulator.contact_log.tally import LogTally
from xo_data_dagster.demo.simulator.contact_log.world import Call, Ending
from xo_data_dagster.demo.simulator.contract import PHONE_LINE
from xo_data_dagster.demo.simulator.contract_tally import Outcome, QueueTally, add_stints
from xo_data_dagster.demo.simulator.files import Simulation
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Staff
from xo_data_dagster.demo.simulator.world import Sheet
from xo_data_dagster.demo.simulator.writing import write_csv

LOG_NAME, STATES_FOLDER = "calls", "agent_states"
_UNANSWERED: dict[Ending, Outcome] = {Ending.HUNG_UP: "abandoned", Ending.VOICEMAIL: "unanswered"}


def write_log_client(scenario: Scenario, folder: Path, staff: Staff | None = None) -> Simulation:
    """Write `calls/<day>.csv`, `qa.csv` and `targets.csv`. `staff` is for a team that also works in another system."""
    staff = staff or Staff(scenario)
    switchboard = Switchboard(scenario, staff)
    tally, audits = LogTally(switchboard.clock), dict[int, sheets.Row]()
    queues = QueueTally(tally.truth, switchboard.clock)
    for day, calls in switchboard.days():
        rows = (row for call in calls for row in export.rows(call, scenario.timezone))
        write_csv(folder / LOG_NAME / f"{day}.csv", export.HEADER, rows)
        for call in calls:
            tally.add(call)
            if scenario.has_service_levels:
                _tally_wait(queues, call)
            for leg in call.legs if scenario.has_hours else ():
                if leg.agent:
                    done_at = call.legs[-1].ended_at + leg.wrap_up * SECOND
                    switchboard.rota.note_work(leg.agent, leg.queued_at + leg.wait * SECOND, done_at)
            agent = call.legs[-1].agent
            if agent and call.audit_score and call.ticket and call.ticket.number not in audits:
                tally.add_audit(call, day)
                link = export.ticket_link(scenario.client, call.ticket.number)
                audits[call.ticket.number] = (str(day), agent.email, "Phone", link, str(call.audit_score), "Auditor 1")
        if scenario.has_hours:
            stints = switchboard.rota.finish(day)
            add_stints(tally.truth, day, stints)
            write_csv(folder / STATES_FOLDER / f"{day}.csv", states.HEADER, states.rows(stints, scenario.timezone))
    write_csv(folder / "qa.csv", sheets.FEEDBACK_HEADERS[Sheet.QA], audits.values())
    targets = [(metric, target, str(scenario.first_day)) for metric, target in (("aht", "330"), ("qa", "90"))]
    write_csv(folder / "targets.csv", sheets.TARGETS_HEADER, [*targets, *sheets.queue_target_rows(scenario)])
    return Simulation(scenario, staff.agents, tally.truth)


def _tally_wait(queues: QueueTally, call: Call) -> None:
    leg = call.legs[0]
    # Whoever hangs up during the greeting was never queued.
    if call.is_inbound and leg.ending is not Ending.TEST and (leg.wait or leg.ending is not Ending.HUNG_UP):
        outcome = _UNANSWERED.get(leg.ending, "answered")
        queues.add(PHONE_LINE, leg.queued_at, outcome, leg.queued_at + leg.wait * SECOND)
