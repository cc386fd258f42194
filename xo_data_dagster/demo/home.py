"""A home whose sources are simulated, read from files or through the stand-ins."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from xo_data_dagster.demo.simulator import (
    LOG_MAPPING,
    LOG_NAME,
    SPROUT_ARTICLE_HOSTS,
    SPROUT_CUSTOMER_ID,
    SPROUT_TOPIC_TAGS,
    Scenario,
    Simulation,
    write_client,
    write_log_client,
    write_roster,
    write_sprout_client,
)
from xo_data_dagster.demo.simulator.contact_log import states
from xo_data_dagster.demo.simulator.contact_log.files import STATES_FOLDER
from xo_data_dagster.demo.simulator.contract import BUSINESS_HOURS, HELP_DESK, PHONE_LINE, STATUSES
from xo_data_dagster.demo.simulator.gladly.durations import AGENT_DURATIONS
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS

# The stand-ins' limits are lifted, so that a month loads in seconds.
UNPACED = 100_000


def write_simulated_home(
    root: Path,
    gladly: Mapping[str, Scenario],
    sprout: Mapping[str, Scenario] | None = None,
    logs: Mapping[str, Scenario] | None = None,
) -> dict[str, Simulation]:
    """Takes scenarios by the client's name, and returns what was simulated by its code. Sources are named as files."""
    simulations = {}
    writers = ((write_client, gladly), (write_sprout_client, sprout or {}), (write_log_client, logs or {}))
    for write, name, scenario in ((write, *named) for write, scenarios in writers for named in scenarios.items()):
        code, sources = scenario.client, f"sources/{scenario.client}"
        simulations[code] = write(scenario, root / sources)
        sheets = [feed.name for feed in CLIENT_SHEETS if (root / sources / f"{feed.name}.csv").exists()]
        lines = [
            f"name: {json.dumps(name, ensure_ascii=False)}",
            f"timezone: {scenario.timezone}",
            f"start_date: {scenario.first_day}",
            *(
                [f"gladly: {{folder: {sources}/gladly{', agent_durations: true' * scenario.has_hours}}}"]
                if name in gladly
                else []
            ),
            "sheets:",
            *(f"  {sheet}: {{file: {sources}/{sheet}.csv}}" for sheet in sheets),
        ]
        (root / "clients").mkdir(exist_ok=True)
        client_file = root / "clients" / f"{code}.yaml"
        client_file.write_text("\n".join(lines) + "\n", encoding="utf-8")
        if write is write_log_client:
            update_settings(client_file, contact_logs={LOG_NAME: {"folder": f"{sources}/{LOG_NAME}", **LOG_MAPPING}})
        if write is not write_sprout_client and (terms := _terms(scenario, is_log=write is write_log_client)):
            update_settings(client_file, **terms)
    write_roster(simulations.values(), root / "sources" / "roster.csv")
    (root / "platform.yaml").write_text("roster: {file: sources/roster.csv}\n", encoding="utf-8")
    return simulations


def _terms(scenario: Scenario, is_log: bool) -> dict[str, Any]:
    """The contract, as settings."""
    terms: dict[str, Any] = {}
    if scenario.has_service_levels:
        terms["service_levels"] = [promise.setting for promise in ([PHONE_LINE] if is_log else HELP_DESK.values())]
        terms["business_hours"] = BUSINESS_HOURS
    if scenario.has_hours:
        terms["statuses"] = STATUSES
        if is_log:
            terms["time_log"] = {"folder": f"sources/{scenario.client}/{STATES_FOLDER}", **states.MAPPING}
    return terms


def update_settings(path: Path, **settings: Any) -> None:
    yaml = YAML()
    written = yaml.load(path)
    written.update(settings)
    # Sensors read these files at any moment.
    partial = path.with_suffix(".new")
    yaml.dump(written, partial)
    partial.replace(path)


def point_at_stand_ins(root: Path, urls: Mapping[str, str]) -> None:
    """Rewrites a simulated home, with clients wbp and cnd, to read through the vendors' APIs."""
    update_settings(
        root / "platform.yaml",
        roster={"spreadsheet": "xo", "tab": "roster"},
        google={"credentials_env": "DEMO_GOOGLE_KEY", "url": urls["sheets"], "requests_per_minute": UNPACED},
        slack={"token_env": "DEMO_SLACK_TOKEN", "channel": "#platform", "url": urls["slack"]},
    )
    gladly = {"user_env": "DEMO_GLADLY_USER", "token_env": "DEMO_GLADLY_TOKEN", "reports_per_minute": UNPACED}
    if (root / "sources/wbp/gladly" / AGENT_DURATIONS).exists():
        gladly[AGENT_DURATIONS] = True
    sprout = {
        "customer_id": SPROUT_CUSTOMER_ID,
        "token_env": "DEMO_SPROUT_TOKEN",
        "requests_per_minute": UNPACED,
        "topic_tags": list(SPROUT_TOPIC_TAGS),
        "article_hosts": list(SPROUT_ARTICLE_HOSTS),
    }
    for code, vendor, settings in (("wbp", "gladly", gladly), ("cnd", "sprout", sprout)):
        update_settings(
            root / "clients" / f"{code}.yaml",
            sheets={tab: {"spreadsheet": code, "tab": tab} for tab in tabs_of(root / "sources" / code)},
            slack={"channel": f"#{code}"},
            **{vendor: {"url": urls[vendor], **settings}},
        )


def tabs_of(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.csv"))}
