{{ config(materialized='view') }}

with figures as (
    select
        kpi_date,
        subject_id as eid,
        max(case when is_restatement and {{ is_recent('published_at') }} then previous_total end) as published_time,
        coalesce(max(case when next_publication is null then total end), 0) as billable_time
    from {{ ref('int_reported_figures') }}
    where subject_kind = 'agent' and metric in {{ metrics_with('role', 'billed_time') }}
    group by kpi_date, subject_id
),

spans as (
    select * from {{ ref('int_time_rows') }}
    where started_at is not null and saved_as <> ''
),

last_savings as (
    select feed, saved_as, batch_id, min(started_at) as from_at, max(kpi_date) as last_day
    from spans
    where {{ is_recent('arrived_at') }}
    group by feed, saved_as, batch_id
    qualify row_number() over (partition by feed, saved_as order by batch_id desc nulls last) = 1
)

select
    kpi_date,
    eid,
    'billable hours fell by '
    || cast(cast({{ quotient('published_time - billable_time', 3600) }} as decimal(9, 2)) as varchar)
        as problem
from figures
where billable_time < published_time

union

-- It may have been deleted on purpose, or left out of an export, and only the user knows which.
select
    spans.kpi_date,
    spans.eid,
    'a span that ' || spans.saved_as || ' no longer holds still counts' as problem
from spans
inner join last_savings
    on
        spans.feed = last_savings.feed
        and spans.saved_as = last_savings.saved_as
        and spans.batch_id < last_savings.batch_id
        and spans.started_at >= last_savings.from_at
        and spans.kpi_date <= last_savings.last_day
where spans.row_key in (select pieces.row_key from {{ ref('fct_time_spans') }} as pieces)
