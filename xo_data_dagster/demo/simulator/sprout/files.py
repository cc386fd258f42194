"""Writes a simulated Sprout client's records and sheets."""

import json
from datetime import timedelta
from operator import attrgetter
from pathlib import Path
from typing import TextIO

from xo_data_dagster.demo.simulator import sheets
from xo_data_dagster.demo.simulator.files import Simulation
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.sprout import records
from xo_data_dagster.demo.simulator.sprout.audits import Audit, Auditor
from xo_data_dagster.demo.simulator.sprout.desk import Desk
from xo_data_dagster.demo.simulator.sprout.tally import SproutTally
from xo_data_dagster.demo.simulator.world import Sheet
from xo_data_dagster.demo.simulator.writing import create, write_csv, write_json


def write_sprout_client(scenario: Scenario, folder: Path) -> Simulation:
    """Write `sprout/`, `qa.csv` and `targets.csv`. A contact is an agent's reply.

    Of the scenario's rates, only `repeat_rate`, `untagged_rate` and `qa_rate` apply.
    """
    desk = Desk(scenario)
    tally, auditor = SproutTally(desk.clock), Auditor(scenario, desk.clock)
    sprout = folder / "sprout"
    for name, items in records.metadata(desk.agents, scenario.last_day + timedelta(days=1)).items():
        write_json(sprout / f"{name}.json", items)

    audits: list[Audit] = []
    with create(sprout / "messages.jsonl") as messages, create(sprout / "cases.jsonl") as cases:
        for day in desk.days():
            for case in day.cases:
                tally.add_case(case)
                audits += auditor.sample(case.messages)
                _append(cases, records.case_record(case))
                for message in case.messages:
                    _append(messages, records.message_record(message, case))
            for message in day.loose_messages:
                tally.add_loose_message(message)
                _append(messages, records.message_record(message, None))

    audits.sort(key=attrgetter("day"))
    for audit in audits:
        tally.add_audit(audit)
    write_csv(folder / "qa.csv", sheets.FEEDBACK_HEADERS[Sheet.QA], (audit.row for audit in audits))
    # Sprout gives no handle time, survey or resolution to set a target for.
    targets = (row for row in sheets.target_rows(scenario) if row[0] == "qa")
    write_csv(folder / "targets.csv", sheets.TARGETS_HEADER, targets)
    return Simulation(scenario, desk.agents, tally.truth)


def _append(file: TextIO, record: records.Record) -> None:
    file.write(json.dumps(record) + "\n")
