{#
    A vendor's time_spans, from a CTE that has the canonical columns, `is_filtered`, and in `faults` whatever makes a
    row unreadable. `end_column` is the vendor's name for ended_at.
#}
{% macro judged_spans(rows, end_column='ended_at') -%}
    {%- set longest = 24 * 3600 -%}
    select
        * exclude (is_filtered, faults, all_faults),
        case
            when is_filtered then 'filtered'
            when all_faults is not null then 'unreadable'
            when agent_id is null then 'no_agent'
            when started_at is not null and ended_at is null then 'still_open'
        end as exclusion_reason,
        case when not is_filtered then all_faults end as unreadable_values
    from (
        select
            *,
            coalesce(faults, case
                when ended_at < started_at then '{{ end_column }} is before the start'
                when {{ seconds_between('started_at', 'ended_at') }} > {{ longest }}
                    then '{{ end_column }} is over 24 hours after the start'
                when duration < 0 then 'duration is negative'
                when duration > {{ longest }} then 'duration is over 24 hours'
            end) as all_faults
        from {{ rows }}
    ) as with_faults
{%- endmacro %}


{# Why a column that a row cannot do without is null, if it is. #}
{% macro fault_of(column, may_be_blank=false) -%}
    case
        when {{ column }}_text is not null then '{{ column }} is "' || left({{ column }}_text, 80) || '"'
        {%- if not may_be_blank %}
        when {{ column }} is null then '{{ column }} is blank'
        {%- endif %}
    end
{%- endmacro %}


{#
    The first instant of a local day. Where clocks change at midnight, that time occurs twice or never, and the day
    starts when the offset of the evening before says so.
#}
{% macro first_instant_of(day, zone='settings.timezone') -%}
    {%- set midnight = 'cast(' ~ day ~ ' as timestamp)' -%}
    {%- set early = add_seconds(local_to_utc(add_seconds(midnight, -10800), zone), 10800) -%}
    case
        when {{ local_day(early, zone) }} = {{ day }} and {{ local_day(add_seconds(early, -1), zone) }} < {{ day }}
            then {{ early }}
        else {{ local_to_utc(midnight, zone) }}
    end
{%- endmacro %}


{# Rows of int_listed_rows: the rows of time that are left out, or that hold none. #}
{% macro time_rows_left_out(origin) -%}
    select
        {{ origin }}, kpi_date, agent_id as record_id, coalesce(exclusion_reason, 'no_time') as exclusion_reason,
        unreadable_values
    from {{ ref('int_time_rows') }} as time_rows
    where
        not is_older_version
        and not exists (select 1 from {{ ref('fct_time_spans') }} as pieces where pieces.row_key = time_rows.row_key)
{%- endmacro %}


{# Rows of feed_steps for the feeds of time, whichever vendor's they are. A row counts once, in however many pieces. #}
{% macro time_feed_steps() -%}
    select feed, 'older_version' as step, count(*) as row_count, null as gold_table
    from {{ ref('int_time_rows') }}
    where is_older_version
    group by feed
    union all
    select feed, 'in_gold' as step, count(distinct row_key) as row_count, 'fct_time_spans' as gold_table
    from {{ ref('fct_time_spans') }}
    group by feed
{%- endmacro %}
