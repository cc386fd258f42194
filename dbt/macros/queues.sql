{# A query of one column, kpi_date, from the first_day to the last_day of a CTE's one row. #}
{% macro days_of_span(span) -%}
    select {{ add_days(span ~ '.first_day', 'offsets.n') }} as kpi_date
    from {{ span }}
    {#- Enough for the century in which work can be dated, and the longest wait that can be read. #}
    inner join ({{ integers(50000) }}) as offsets
        on {{ add_days(span ~ '.first_day', 'offsets.n') }} <= {{ span }}.last_day
{%- endmacro %}

{% macro join_business_clock(instant, alias) -%}
    left join {{ ref('int_business_clock') }} as {{ alias }}
        on
            cast({{ instant }} as date) = {{ alias }}.utc_date
            and {{ instant }} >= {{ alias }}.from_at
            and {{ instant }} < {{ alias }}.until_at
{%- endmacro %}

{# The open seconds up to an instant, so that a wait is the difference of two readings. It needs join_business_clock. #}
{% macro business_clock_reading(instant, alias) -%}
    ({{ alias }}.earlier_open_time + {{ lesser(seconds_between(alias ~ '.from_at', instant), alias ~ '.open_time') }})
{%- endmacro %}

{% macro join_inbox_months(rows, day) -%}
    left join {{ ref('int_inbox_months') }} as inbox_months
        on
            {{ rows }}.inbox_id is not distinct from inbox_months.inbox_id
            and {{ month_start(day) }} = inbox_months.month_start_date
{%- endmacro %}

{# The rules, each with the key that its channel's spelling has in Gold. #}
{% macro service_level_rules() -%}
    select
        rules.*,
        {{ spelling_key('coalesce(spellings.channel, rules.channel)') }} as channel_key,
        spellings.channel is not null as is_known_channel
    from {{ source('control', 'service_levels') }} as rules
    {{ join_channel_spellings('rules.channel') }}
{%- endmacro %}

{# Over rows of fct_queued_contacts. #}
{% macro queue_measures() -%}
    {%- set abandoned, short = count_where("outcome = 'abandoned'"), count_where('is_short_abandon') -%}
    {%- set in_time, base = count_where('is_answered_in_time'), count_where('is_in_service_level_base') -%}
    count(*) as offered_count,
    {{ count_where("outcome = 'answered'") }} as answered_count,
    {{ abandoned }} as abandoned_count,
    {{ count_where("outcome = 'unanswered'") }} as unanswered_count,
    {{ count_where("outcome = 'waiting'") }} as waiting_count,
    {{ short }} as short_abandoned_count,
    {{ count_where("outcome = 'abandoned' and clock_wait_time <= within_seconds") }} as abandoned_in_time_count,
    {{ in_time }} as answered_in_time_count,
    {{ base }} as service_level_base_count,
    {{ ratio(in_time, base) }} as service_level,
    {{ ratio(abandoned ~ ' - ' ~ short, 'count(*) - ' ~ short) }} as abandon_rate,
    {{ count_total_average(
        "case when outcome = 'answered' then wait_time end",
        'timed_answer_count', 'total_answer_wait', 'avg_speed_of_answer'
    ) }},
    max(wait_time) as max_wait_time
{%- endmacro %}
