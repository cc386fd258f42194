from xo_data_dagster.run.load.bronze_plan import plan_batches
from xo_data_dagster.run.trial.database import open_trial, plan_trial
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster_tests.homes import tenant_of


def tried(root, *queries):
    """The models' own SQL, on all that has landed, with no build."""
    tenant = tenant_of(root)
    batches = {feed: plan_batches(tenant, feed, tenant.landing(feed).manifests()) for feed in tenant.sources}
    with open_trial(tenant, batches | {ROSTER: plan_trial(tenant_of(root, "core"), ROSTER, [])}, root) as trial:
        return [[tuple(row.values()) for row in trial.read(sql)] for sql in queries]
