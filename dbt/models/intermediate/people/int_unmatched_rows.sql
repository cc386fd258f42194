{# Fewer may be one agent's first hour. #}
{% set fewest_rows = 5 %}
{% set periods = [week_start('kpi_date'), 'extract(year from kpi_date), extract(month from kpi_date)'] %}

with records as (
    select
        feed, row_key, kpi_date, agent_id as agent_as_typed, agent_email, exclusion_reason,
        false as is_score, agent_named_by = 'any' as is_sheet_or_log
    from {{ ref('int_work_sessions') }}
    union all
    select
        feed, row_key, kpi_date, agent_id as agent_as_typed, agent_email, exclusion_reason,
        false as is_score, agent_named_by = 'any' as is_sheet_or_log
    from {{ ref('int_time_rows') }}
    where not is_older_version
    union all
    select
        feed, row_key, kpi_date, agent_email as agent_as_typed, {{ email_in('agent_email') }} as agent_email,
        exclusion_reason, true as is_score, true as is_sheet_or_log
    from {{ ref('int_scored_rows') }}
),

days as (
    select feed, kpi_date, count(*) as row_count, count(exclusion_reason) as unmatched_count
    from records
    where is_sheet_or_log and coalesce(exclusion_reason, 'not_on_roster') = 'not_on_roster'
    group by feed, kpi_date
),

periods as (
    {% for period in periods %}
        select
            feed,
            kpi_date,
            sum(row_count) over (partition by feed, {{ period }}) as row_count,
            sum(unmatched_count) over (partition by feed, {{ period }}) as unmatched_count
        from days
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- The square root allows for chance: of a dozen surveys, the client's own agents may well get half.
largely_unmatched as (
    select distinct periods.feed, periods.kpi_date
    from periods
    cross join {{ source('control', 'settings') }} as settings
    where
        periods.unmatched_count >= {{ fewest_rows }}
        and periods.unmatched_count >= settings.max_unmatched * periods.row_count + sqrt(periods.row_count)
)

select
    records.feed,
    records.row_key,
    records.kpi_date,
    coalesce(records.agent_email, records.agent_as_typed, '(blank)') as agent,
    records.agent_as_typed,
    records.is_score,
    largely_unmatched.feed is not null as is_one_of_many
from records
left join largely_unmatched on records.feed = largely_unmatched.feed and records.kpi_date = largely_unmatched.kpi_date
where records.exclusion_reason = 'not_on_roster'
