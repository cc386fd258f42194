"""Writes a simulated client's reports, lookups and sheets as files."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from pathlib import Path

from xo_data_dagster.demo.simulator import gladly, sheets
from xo_data_dagster.demo.simulator.centre import Centre
from xo_data_dagster.demo.simulator.contract import HELP_DESK
from xo_data_dagster.demo.simulator.contract_tally import QueueTally, add_stints
from xo_data_dagster.demo.simulator.gladly.durations import AGENT_DURATIONS, DURATIONS_HEADER, duration_row
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.truth import Tally, Truth
from xo_data_dagster.demo.simulator.world import Contact, Feedback, Sheet
from xo_data_dagster.demo.simulator.writing import write_csv, write_json


@dataclass(frozen=True)
class Simulation:
    scenario: Scenario
    agents: tuple[Agent, ...]
    truth: Truth


def write_client(scenario: Scenario, folder: Path) -> Simulation:
    """Write `gladly/<report>/<day>.csv`, `gladly_lookups/` and five sheets. Other files are left as they are."""
    centre = Centre(scenario)
    tally = Tally(centre.clock)
    queues = QueueTally(tally.truth, centre.clock)
    write_csv(folder / "targets.csv", sheets.TARGETS_HEADER, sheets.target_rows(scenario))
    write_csv(folder / "inbox_glossary.csv", *sheets.glossary(scenario, centre.catalog))
    for name, items in gladly.lookups(centre).items():
        write_json(folder / "gladly_lookups" / f"{name}.json", items)
    sheet_files = {sheet: _SheetFile(folder, sheet, scenario.client, tally) for sheet in Sheet}

    # Only rows of days still to come are held, so memory follows a day's volume and not the number of days.
    report_rows: defaultdict[tuple[date, str], list[gladly.ReportRow]] = defaultdict(list)
    feedback: defaultdict[tuple[date, Sheet], list[Feedback]] = defaultdict(list)
    for day, conversations in centre.days():
        for conversation in conversations:
            tally.add_conversation(conversation)
            for contact in conversation.contacts:
                if scenario.has_service_levels and contact.is_inbound:
                    _tally_wait(queues, contact)
                for session in contact.sessions if scenario.has_hours else ():
                    done_at = contact.ended_at + session.after_contact_time
                    centre.rota.note_work(session.agent, session.accepted_at, done_at)
            for row in gladly.report_rows(centre, conversation):
                report_rows[centre.clock.day_of(row.selected_at), row.report].append(row)
            for entry in conversation.feedback:
                feedback[entry.day, entry.sheet].append(entry)
        for report, header in gladly.HEADERS.items():
            rows = sorted(report_rows.pop((day, report), []), key=attrgetter("selected_at"))
            write_csv(folder / "gladly" / report / f"{day}.csv", header, (row.cells for row in rows))
        for sheet, file in sheet_files.items():
            file.append(feedback.pop((day, sheet), []))
        if scenario.has_hours:
            stints = centre.rota.finish(day)
            add_stints(tally.truth, day, stints)
            write_csv(folder / "gladly" / AGENT_DURATIONS / f"{day}.csv", DURATIONS_HEADER, map(duration_row, stints))
    queues.finish()
    return Simulation(scenario, centre.staff.agents, tally.truth)


def _tally_wait(queues: QueueTally, contact: Contact) -> None:
    promise = HELP_DESK[contact.channel.code]
    # Gladly shows no response on a contact that is still open.
    if contact.is_open:
        queues.add_waiting(promise, contact.created_at)
    elif contact.responded_at is None:
        queues.add(promise, contact.created_at, "abandoned", contact.ended_at)
    else:
        queues.add(promise, contact.created_at, "answered", contact.responded_at)


def write_roster(simulations: Iterable[Simulation], path: Path) -> None:
    """Write the one roster that all the clients share."""
    rows = (row for each in simulations for row in sheets.roster_rows(each.scenario.client, each.agents))
    write_csv(path, sheets.ROSTER_HEADER, rows)


class _SheetFile:
    """A sheet that grows by the day, and tells the tally which row each entry landed on."""

    def __init__(self, folder: Path, sheet: Sheet, client: str, tally: Tally) -> None:
        self._path = folder / f"{sheet.value}.csv"
        self._client = client
        self._tally = tally
        self._next_row = 2
        write_csv(self._path, sheets.FEEDBACK_HEADERS[sheet], [])

    def append(self, entries: list[Feedback]) -> None:
        with self._path.open("a", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            for entry in entries:
                rows = sheets.feedback_rows(self._client, entry)
                writer.writerows(rows)
                self._tally.add_feedback(entry, self._next_row)
                self._next_row += len(rows)
