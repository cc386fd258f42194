"""Tells a client's build which of the roster's rows are its own, and which were probably meant to be."""

import hashlib
from collections.abc import Sequence

from xo_data_dagster.run.load import control
from xo_data_dagster.tenants.roster_names import codes_by_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, Record, Workspace
from xo_data_dagster.warehouse.roster_match import RosterClients

# Every Client cell that Silver has ever held, with its place if it is in use today.
CELLS = """
    select distinct
        client,
        case when valid_to_batch_id is null and not is_filtered then source_file end as source_file,
        case when valid_to_batch_id is null and not is_filtered then source_row end as source_row
    from %s
    where client is not null
"""


def share_published_roster(tenant: Tenant, workspace: Workspace) -> dict[str, str]:
    return share_roster(tenant, workspace, tenant.warehouse.query(CORE, CELLS % "silver.roster").records())


def share_roster(tenant: Tenant, workspace: Workspace, cells: Sequence[Record]) -> dict[str, str]:
    """Returns the client's cells, each with what it may be shown of it. One that names others too is only hashed."""
    clients, code = RosterClients(codes_by_name(tenant.home)), tenant.code
    texts = sorted({code, *(cell["client"] for cell in cells)})
    own = {text: text if clients.is_one(text) else code for text in texts if code in clients.named_in(text)}
    hashes = [{"client_hash": hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()} for text in own]
    misses = {text: clients.near_miss(text, code) for text in texts}
    missed = [{**cell, "client": miss} for cell in cells if cell["source_file"] and (miss := misses[cell["client"]])]
    tables = {
        "roster_cells": control.Table({"client_hash": str}, hashes),
        "roster_near_misses": control.Table({"source_file": str, "source_row": int, "client": str}, missed),
    }
    control.write(workspace, tables)
    return own
