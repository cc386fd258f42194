{{ config(materialized='table') }}

{# A count depends on how long the period is, so it takes no target. #}
{% set known = metrics().items() | rejectattr('1.kind', 'eq', 'count') | map('first') | join(', ') %}
{% set clock_with_hours = '0*[1-9][0-9]*:[0-5][0-9]:00' %}

with typed as (
    select * from {{ ref('targets') }}
    where valid_to_batch_id is null
),

metrics as (
    select * from {{ ref('dim_metric') }}
    where metric_kind <> 'count'
),

-- Silver cannot know that a row's metric is a time, for which 7:30 is minutes and seconds. A spreadsheet turns that
-- into 7:30:00, so hours with no seconds stay unreadable.
clocks as (
    select
        typed.*,
        case
            when {{ regexp_is('typed.target_text', clock_with_hours) }} then null
            when metrics.metric_kind = 'time' and {{ regexp_is('typed.target_text', '[0-9]{1,4}(:[0-5][0-9]){1,2}') }}
                then
                    3600 * coalesce({{ try_integer(regexp_group('typed.target_text', '^([0-9]+):[0-9]+:')) }}, 0)
                    + 60 * {{ try_integer(regexp_group('typed.target_text', '([0-9]+):[0-9]+$')) }}
                    + {{ try_integer('right(typed.target_text, 2)') }}
        end as clock_seconds
    from typed
    left join metrics on lower(typed.metric) = metrics.metric
),

targets as (
    select
        * exclude (target, unreadable_values),
        coalesce(target, clock_seconds) as target,
        case
            when {{ regexp_is('target_text', clock_with_hours) }}
                then unreadable_values || ' (the target may mean hours or minutes: write it in seconds)'
            when clock_seconds is null then unreadable_values
            else nullif({{ regexp_swap('unreadable_values', '^target is "[0-9:]+"(; )?') }}, '')
        end as unreadable_values
    from clocks
),

-- A channel goes by its name in Gold, too.
channels as (
    select upper(channel) as spelling, max(channel) as channel from {{ ref('dim_channel') }}
    group by all
),

lines_of_business as (
    select distinct upper(line_of_business) as line_of_business from {{ ref('int_inbox_rows') }}
    where exclusion_reason is null
),

read_rows as (
    select
        targets.*,
        metrics.metric as known_metric,
        coalesce(spellings.channel, channels.channel) as known_channel,
        lines_of_business.line_of_business as known_line,
        coalesce(targets.start_date, {{ earliest_day() }}) as from_date,
        case
            when targets.target_out_of is null then {{ as_measure('targets.target') }}
            -- 85% is a share of a rate, or of a score out of 100. Any other score can only be out of its own scale.
            when metrics.metric_kind = 'rate' or metrics.highest_value in (100, targets.target_out_of)
                then {{ ratio(as_measure('targets.target') ~ ' * metrics.highest_value', 'targets.target_out_of') }}
        end as target_value,
        metrics.highest_value as highest
    from targets
    left join metrics on lower(targets.metric) = metrics.metric
    {{ join_channel_spellings('targets.channel') }}
    left join channels on targets.channel = channels.spelling
    left join lines_of_business on targets.line_of_business = lines_of_business.line_of_business
),

judged as (
    select
        *,
        coalesce(
            unreadable_values,
            case
                when target is null then null
                when known_metric is null then 'metric is not one of {{ known }}'
                when target_value is null or target_value < 0 or target_value > highest then 'target is off the scale'
                when channel is not null and known_channel is null then 'channel is not one that any record has'
                when line_of_business is not null and known_line is null
                    then 'line_of_business is not in the inbox glossary'
            end
        ) as fault
    from read_rows
)

select
    judged.source_file,
    judged.source_row,
    lower(judged.metric) as metric,
    judged.known_channel as channel,
    judged.known_line as line_of_business,
    judged.from_date,
    judged.target_value as target,
    case
        when judged.is_filtered then 'filtered'
        when judged.start_date_text is not null then 'bad_date'
        when judged.fault is not null then 'unreadable'
        when judged.target_value is null then 'no_target'
        when
            row_number() over (
                partition by
                    judged.metric, judged.known_channel, judged.known_line, judged.from_date, judged.is_filtered,
                    judged.fault is null and judged.target_value is not null
                order by judged.source_file_number desc nulls last, judged.source_row desc nulls last
            ) > 1
            then 'superseded'
    end as exclusion_reason,
    judged.fault as unreadable_values
from judged
