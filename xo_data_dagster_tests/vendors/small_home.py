"""A client of three agents, with whatever logs and sheets a test writes by hand."""

from ruamel.yaml import YAML

from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.run.load.loading import load, plan_load
from xo_data_dagster_tests.homes import tenant_of

ROSTER = """EID,Full Name,Email,Client,Agent ID
E1,Agent One,one@xo.example,wbp,a1
E2,Agent Two,two@xo.example,Warby Parker,a2
E3,Agent Three,three@xo.example,wbp,a3
E9,Agent Nine,nine@xo.example,another,a9
"""
HEADER = "contact_id,queued_at,agent,handle_time,customer_id,note"


def small_home(root, **settings):
    write(root, "sources/roster.csv", ROSTER)
    write(root, "platform.yaml", "roster: {file: sources/roster.csv}")
    configure(root, **settings)
    return root


def configure(root, **settings):
    """Replaces the client's file."""
    (root / "clients").mkdir(exist_ok=True)
    client = {"name": "Warby Parker", "timezone": "America/Chicago", "start_date": "2026-03-01"}
    YAML().dump(client | settings, root / "clients/wbp.yaml")


def calls(**settings):
    return {"contact_logs": {"calls": {"folder": "calls", **settings}}}


def write(root, name, *lines):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def land(root, name="calls", code="wbp", **options):
    tenant = tenant_of(root, code)
    return extract(tenant, tenant.feed(name), None, **options)


def plan(root):
    """Of a rebuild from landing alone."""
    return plan_load(tenant_of(root), None, {}, {}, "")


def loaded(root, sql):
    """Loads all that has landed, and reads the workspace before dbt would."""
    tenant = tenant_of(root)
    with tenant.warehouse.workspace("wbp", "") as workspace:
        loads = load(tenant, workspace, plan(root), ())
        assert all(each.loaded_rows == each.landed_rows for each in loads.values())
        return workspace.query(sql).rows


def bronze(root, columns, table="contact_logs"):
    order = "feed, cast(batch_id as int), cast(source_row as int)"
    return loaded(root, f"select {columns} from bronze.{table} order by {order}")


def stored(root, name="calls"):
    """Every cell in landing, withdrawn or not, row by row."""
    tenant = tenant_of(root)
    landing = tenant.landing(tenant.landed_feed(name))
    return [cells for number in landing.batch_ids() for _, cells in landing.rows(landing.manifest(number), 1)]
