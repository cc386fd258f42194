"""Finds the new files of a folder that have no usable row."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.part_files import read_rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.trial.causes import first_cause
from xo_data_dagster.run.trial.compiled import lineage
from xo_data_dagster.run.trial.database import Trial, open_trial, plan_trial
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import Record

# A file that shows no usable row at a glance is tried on its first rows, and then whole.
GLANCED_ROWS, FIRST_ROWS = 10, 200
FAULTY = ("unreadable", "bad_date", "bad_score")
# These rows say nothing of whether the file can be read, since they are set aside before that matters.
SET_ASIDE = ("filtered", "ignored", "still_open", "merged")
# A model may list every record's winning version, or only the rows at fault. So a row that it does not list is usable,
# unless it lists another version of the same record.
VERDICTS = f"""
    with judged_rows as (
        select
            silver.source_file,
            silver.source_row,
            judged.unreadable_values,
            judged.exclusion_reason in {FAULTY} as is_faulty,
            judged.feed is null and count(judged.feed) over (partition by silver.record_key) > 0 as is_replaced,
            not is_replaced and coalesce(judged.exclusion_reason, '') not in {(*FAULTY, *SET_ASIDE)} as is_usable
        from {{%s}} as silver
        left join {{%s}} as judged on silver.record_hash = judged.row_key
    )
    select
        source_file,
        bool_or(is_replaced) as has_replaced_rows,
        min(source_row) filter (is_faulty) as first_row,
        arg_min(unreadable_values, source_row) filter (is_faulty) as fault
    from judged_rows
    group by source_file
    having not bool_or(is_usable)
"""


def unusable_files(tenant: Tenant, feed: Feed, files: Sequence[StagedPart]) -> dict[str, str]:
    """Why each is unusable, by its name. Nearly every file shows a usable row at once, and is tried no further."""
    model = tenant.vendor_of(feed)[0].judging_model(feed)
    files = [(staged, part) for staged, part in files if part.rows]
    if not (model and files):
        return {}
    verdicts: dict[str, Record] = {}
    doubted = files
    for count in (GLANCED_ROWS, FIRST_ROWS, None):
        found = _try(tenant, feed, model, [_first_rows(tenant, feed, file, count) for file in doubted])
        doubted = [(staged, part) for staged, part in doubted if part.source in found and count and part.rows > count]
        verdicts |= {source: found[source] for source in found.keys() - {part.source for _, part in doubted}}
        if not doubted:
            break
    return {
        part.source: f"{first_cause(feed, part, verdict['first_row'], verdict['fault'])} No row of this file is usable."
        for _, part in files
        if (verdict := verdicts.get(part.source)) and verdict["first_row"]
    }


def _first_rows(tenant: Tenant, feed: Feed, file: StagedPart, count: int | None) -> StagedPart:
    staged, part = file
    if count is None or part.rows <= count:
        return file
    return tenant.landing(feed).stage(part.headers, islice(read_rows(staged.path), count)), part


def _try(tenant: Tenant, feed: Feed, model: str, files: Sequence[StagedPart]) -> dict[str, Record]:
    """The files in which no row is usable."""
    needed = replace(tenant, feeds=[each for each in tenant.feeds if each.model in lineage(model)])
    # Beside the staged files, which the next run clears away if this one is killed.
    with open_trial(needed, {feed: plan_trial(tenant, feed, files)}, files[0][0].path.parent) as trial:
        # Silver would keep one copy of a row that two files share.
        trial.read(f"update bronze.{feed.bronze_table} set record_hash = record_hash || '-' || source_file_number")
        verdicts = _verdicts(trial, feed, model)
        trial.read(f"create table every_file as from {{{feed.model}}}")
        for number, (_, part) in enumerate(files, start=1):
            # Its rows may have lost to another file's, so it is tried alone.
            if part.source in verdicts and verdicts[part.source]["has_replaced_rows"]:
                del verdicts[part.source]
                trial.replace(feed.model, f"from every_file where source_file_number = {number}")
                verdicts |= _verdicts(trial, feed, model)
    return verdicts


def _verdicts(trial: Trial, feed: Feed, model: str) -> dict[str, Record]:
    return {verdict["source_file"]: verdict for verdict in trial.read(VERDICTS % (feed.model, model))}
