{% set told_by = {
    'fcr': 'conversations', 'payments': 'conversations', 'holds': 'contact_timestamps', 'ivr': 'contact_timestamps',
    'topics': 'conversation_timestamps',
} %}

with statuses as (
    select * from {{ ref('fct_data_status') }}
),

gladlys_days as (
    select feed, kpi_date from statuses
    where feed = 'work_sessions'
),

closes as (
    select
        last_closed_date as kpi_date,
        count(*) as close_count,
        count(is_fcr_eligible) as with_fcr,
        count(payment_count) as with_payments
    from {{ ref('int_conversations') }}
    where feed = 'conversations'
    group by last_closed_date
)

-- A report that is left out has a status only for the days that it had completed.
{% for capability, feed in told_by.items() %}
    select gladlys_days.feed, '{{ capability }}' as capability, gladlys_days.kpi_date
    from gladlys_days
    left join statuses on statuses.feed = '{{ feed }}' and gladlys_days.kpi_date = statuses.kpi_date
    where statuses.feed is null and {{ is_left_out(feed) }}
    union all
{% endfor %}

-- Where some exports lack a column, a day is known only if it has closes, and each has that column.
{% for capability in ['fcr', 'payments'] %}
    select gladlys_days.feed, '{{ capability }}' as capability, gladlys_days.kpi_date
    from gladlys_days
    left join closes on gladlys_days.kpi_date = closes.kpi_date
    where
        not coalesce(closes.with_{{ capability }} = closes.close_count, false)
        and exists (
            select 1 from closes as any_day
            where any_day.with_{{ capability }} < any_day.close_count
        )
    {% if not loop.last %}union all{% endif %}
{% endfor %}
