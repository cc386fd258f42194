"""Each client's weekly review: an asset, its job, and a Monday schedule."""

from datetime import date, timedelta

import dagster as dg

from xo_data_dagster.alerts.delivery import destination
from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.tags import BACKFILL_TAG, CLIENT_TAG, REVIEW, review_job_name
from xo_data_dagster.review.digest import digest
from xo_data_dagster.review.period import monday_of
from xo_data_dagster.review.writing import write_review
from xo_data_dagster.tenants.tenant import Tenant

VIEWS = (
    *("scorecard", "topic_scorecard", "change_by_topic", "fair_comparison", "agent_figures", "metric_records"),
    *("queue_failures", "adjustments", "adjustment_effects_daily", "fix_list", "data_status"),
)


def review_definitions(tenant: Tenant) -> dg.Definitions:
    code, client = tenant.code, tenant.client
    assert client is not None
    first_monday = monday_of(client.start_date)

    @dg.asset(
        key=[code, "review", REVIEW],
        description="The week's page, in a form for XO and one for the client, and its digest in Slack.",
        group_name=f"{code}_review",
        kinds={"python"},
        deps=[dg.AssetKey([code, GOLD, f"rpt_{code}_{view}"]) for view in VIEWS],
        partitions_def=dg.WeeklyPartitionsDefinition(
            start_date=str(first_monday), day_offset=1, timezone=client.timezone
        ),
    )
    def weekly_review(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
        try:
            return _review(context, Tenant.of(tenant.home, code))
        except Exception as error:
            # Listed as a refresh lists its causes, so that the alert goes to this client's channel.
            text = f"The weekly review for {context.partition_key} failed. {error}"
            causes = dg.MetadataValue.json([{"owner": code, "text": text, "tables": [REVIEW]}])
            raise dg.Failure(text, {"causes": causes}, allow_retries=False) from error

    # With the client's tag, it queues behind a refresh that is under way.
    job = dg.define_asset_job(review_job_name(code), [weekly_review], tags={CLIENT_TAG: code})
    at = client.schedule.review_time

    @dg.schedule(
        name=f"{code}_weekly_review",
        description="Reviews the week that has just ended.",
        job=job,
        cron_schedule=f"{at.minute} {at.hour} * * 1",
        execution_timezone=client.timezone,
        default_status=dg.DefaultScheduleStatus("RUNNING" if client.schedule.enabled else "STOPPED"),
    )
    def every_monday(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        monday = monday_of(context.scheduled_execution_time.date()) - timedelta(weeks=1)
        if monday < first_monday:
            return dg.SkipReason(f"{code} starts on {client.start_date}.")
        return dg.RunRequest(partition_key=str(monday))

    return dg.Definitions(assets=[weekly_review], jobs=[job], schedules=[every_monday])


def _review(context: dg.AssetExecutionContext, tenant: Tenant) -> dg.MaterializeResult[None]:
    monday = date.fromisoformat(context.partition_key)
    ours, clients = (write_review(tenant, monday, is_for_client) for is_for_client in (False, True))
    text = digest(ours, tenant.home.platform.label, tenant.code)
    # A backfill would post once for each old week.
    if (slack := destination(tenant.home, tenant.code)) and BACKFILL_TAG not in context.run.tags:
        try:
            slack.post(text)
        except XoDataError as error:
            raise XoDataError(f"Its page is at {ours.path}, but its digest was not posted: {error}") from error
    for notice in clients.figures.label_notices:
        context.log.warning(f"On the client's page, {notice}")
    return dg.MaterializeResult(
        metadata={
            "page": dg.MetadataValue.path(ours.path),
            "client_page": dg.MetadataValue.path(clients.path),
            "digest": text,
        }
    )
