"""Whose a sheet's row is, when the id in its link is both an erased customer's conversation and another."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.erasure import searchable_batches
from xo_data_dagster.run.extract.customer_ids import has_link, ids_linked, link_and_agent
from xo_data_dagster.run.extract.erased import link_mark
from xo_data_dagster.run.extract.pseudonyms import scrubbed
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant


@dataclass(frozen=True)
class DoubtfulRow:
    file: str
    # As it was in that batch.
    row: int
    batch_id: int
    link: str
    agent: str


def settle(
    tenant: Tenant, erasure: Erasure, shared_ids: Collection[str], conversations: Collection[str]
) -> tuple[set[str], list[DoubtfulRow]]:
    """The marks of the rows that Gold gives to these conversations, and the rows on which it does not decide."""
    if not shared_ids:
        return set(), []
    in_gold, theirs, doubtful = _conversations_in_gold(tenant), set(), []
    for row in _rows_at_stake(tenant, erasure, shared_ids):
        found = in_gold.get((row.link, row.agent), {None})
        is_theirs = {each in conversations for each in found}
        if None in found or len(is_theirs) > 1:
            doubtful.append(row)
        elif all(is_theirs):
            theirs.add(link_mark(erasure, row.link, row.agent))
    return theirs, doubtful


def _conversations_in_gold(tenant: Tenant) -> dict[tuple[str, str], set[str | None]]:
    """By link and agent, which find a row in every snapshot, however the sheet is sorted."""
    published, found = read_published(tenant, tenant.code), defaultdict(set)
    if published and published.code_version == code_version():
        sql = "select distinct link, agent_email, found_conversation_id from intermediate.int_scored_rows"
        for link, agent, conversation_id in tenant.warehouse.query(tenant.code, sql).rows:
            found[link, agent or ""].add(conversation_id)
    return found


def _rows_at_stake(tenant: Tenant, erasure: Erasure, shared_ids: Collection[str]) -> Iterator[DoubtfulRow]:
    """Those with such a link that would lose words only if they were the customer's."""
    for sheet in filter(has_link, tenant.source_feeds):
        for manifest, readings in searchable_batches(tenant, sheet):
            for number, (part, reading) in enumerate(zip(manifest.parts, readings, strict=True), start=1):
                for row, cells in scrubbed(tenant.landing(sheet).rows(manifest, number), [erasure], sheet, reading):
                    link, agent = link_and_agent(sheet, reading, cells)
                    if any(found.removeprefix(f"{erasure.log}:") in shared_ids for found in ids_linked(link)):
                        if_theirs = erasure.model_copy(update={"settled_links": [link_mark(erasure, link, agent)]})
                        if list(scrubbed([(row, cells)], [if_theirs], sheet, reading)) != [(row, cells)]:
                            yield DoubtfulRow(part.source, row, manifest.batch_id, link, agent)
