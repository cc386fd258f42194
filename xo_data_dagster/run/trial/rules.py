"""Tries a client's service-level rules against the contacts that are published, and those in its new files."""

from contextlib import suppress

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.run.trial.database import Trial
from xo_data_dagster.run.trial.findings import Finding, Health
from xo_data_dagster.tenants.tenant import Tenant

UNMATCHED = "select * from {int_unmatched_rules} order by rule_number, setting"
PUBLISHED = "select distinct channel from gold.agg_queue_daily"
CONTACTS = "select distinct channel from {int_queued_contacts}"


def judge_rules(trial: Trial, tenant: Tenant) -> Finding | None:
    if not (tenant.client and (rules := tenant.client.service_levels)):
        return None
    channels = {row["channel"] for row in trial.read(CONTACTS)}
    with suppress(WarehouseError):
        channels |= {channel for (channel,) in tenant.warehouse.query(tenant.code, PUBLISHED).rows}
    keys = set(filter(None, map(_letters, channels)))
    faults = [
        f"service_levels[{row['rule_number']}].{row['setting']} is {row['typed']}, and {row['cause']}"
        for row in trial.read(UNMATCHED)
        # With no contact to go by, only a strange spelling is in doubt.
        if _letters(row["channel_key"] or "") not in keys and (keys or not row["is_known_channel"])
    ]
    if faults:
        return Finding(Health.WARN, f"clients/{tenant.code}.yaml: {'; '.join(faults)}. Correct or remove the rule.")
    return Finding(Health.OK, f"{len(rules):,} rule{'s' * (len(rules) != 1)}")


def _letters(channel: str) -> str:
    return "".join(filter(str.isalnum, channel.upper()))
