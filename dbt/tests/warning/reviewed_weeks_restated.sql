-- depends_on: {{ ref('rpt_restatements') }}
with by_subject as (
    {{ then_and_now(source('control', 'reviews')) }}
),

-- The client's own figures: some agent's moves with every late survey.
of_client as (
    {{ client_then_and_now('by_subject') }}
),

weeks as (
    select
        first_day as case_week,
        metric as case_metric,
        {{ value_as('marked') }} as case_reviewed,
        {{ value_as('current') }} as case_now
    from of_client
    where {{ is_recent('changed_at') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

cases as (
    select weeks.*
    from weeks
    inner join settings
        on
            abs(coalesce(weeks.case_now, 0) - coalesce(weeks.case_reviewed, 0))
            > settings.max_restatement * coalesce(weeks.case_reviewed, 0)
),

figures as (
    select (select count(*) from cases) as failure_count, settings.max_restatement as threshold
    from settings
)

{{ check_result('case_week desc nulls last, case_metric') }}
