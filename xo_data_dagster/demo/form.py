"""Gives a simulated client, whose sheets are behind the Google stand-in, a QA form and its disputes."""

from pathlib import Path

from ruamel.yaml import YAML

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.demo.simulator import Simulation
from xo_data_dagster.demo.simulator.form.files import form_settings, rewrite_as_form
from xo_data_dagster.demo.simulator.form.tally import FormTruth


def add_form(root: Path, simulation: Simulation) -> FormTruth:
    scenario, code = simulation.scenario, simulation.scenario.client
    truth = rewrite_as_form(scenario, simulation.agents, root / "sources" / code)
    client_file = root / "clients" / f"{code}.yaml"
    tabs = {
        "qa": {"spreadsheet": code, "tab": "qa", **form_settings(scenario)},
        "adjustments": {"spreadsheet": code, "tab": "adjustments"},
    }
    update_settings(client_file, sheets={**YAML().load(client_file)["sheets"], **tabs})
    return truth
