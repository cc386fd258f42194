"""What `doctor` has to say of a QA or CSAT sheet's form: flags that nothing reads, and answers that cannot be used."""

from dataclasses import replace

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.trial.database import Trial
from xo_data_dagster.run.trial.findings import Finding, Health
from xo_data_dagster.warehouse.sql import literal

FLAGS = "select * from {int_unread_flags} where feed = %s order by header"
ANSWERS = """
    select source_file, question, fault, count(*) as answer_count, min(source_row) as source_row
    from {stg_sheets__answers} inner join {stg_sheets__scores} using (feed, row_key)
    where feed = %s and fault is not null
    group by all order by all
"""


def with_form_advice(trial: Trial, feed: Feed, finding: Finding) -> Finding:
    advice = [
        f'"{flag["header"]}" looks like {flag["looks_like"]} that is not heeded: {flag["counts"]}. '
        f"Check the values, and add `{flag['line_to_read']}` under `sheets.{feed.name}`; "
        f"or, if it is none, `{flag['line_to_ignore']}`."
        for flag in trial.read(FLAGS % literal(feed.name))
    ] + [
        f'{fault["source_file"]}, row {fault["source_row"]}: the answer to "{fault["question"]}" {fault["fault"]} '
        f"({fault['answer_count']:,} in all)."
        for fault in trial.read(ANSWERS % literal(feed.name))
    ]
    if not advice:
        return finding
    return replace(finding, health=Health.WARN, summary=" ".join([f"{finding.summary.rstrip('.')}.", *advice]))
