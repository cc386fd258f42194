{{ config(materialized='table') }}

{# A count depends on how long the period is, so it takes no target. #}
{% set known = metrics().items() | rejectattr('1.kind', 'eq', 'count') | map('first') | join(', ') %}
{% set number = '[0-9]{1,5}([.][0-9]+)?' %}
{% set hours = '(h|hrs?|hours?)' %}
{% set with_unit = number ~ ' ?(s|secs?|seconds?|m|mins?|minutes?|' ~ hours ~ '|d|days?)[.]?' %}
{% set per_period = '([0-9]{1,3},[0-9]{3}|' ~ number ~ ') ?' ~ hours ~ '?( ?(/|per|a) ?(week|month))?' %}
{% set words = 'lower(typed.target_text)' %}
{% set amount = try_decimal(regexp_group("replace(typed.target_text, ',', '')", '^([0-9.]+)')) %}
{% set clock_with_hours = '0*[1-9][0-9]*:[0-5][0-9]:00' %}

with typed as (
    select * from {{ ref('targets') }}
    where valid_to_batch_id is null
),

-- A target that was set on an earlier, longer scale is still a target.
longest_scales as (
    select metric, max(max_score) as max_score from {{ ref('int_score_scales') }}
    group by metric
),

metrics as (
    select
        listed.*,
        case when longest_scales.max_score > listed.highest_value then longest_scales.max_score end as earlier_highest
    from {{ ref('dim_metric') }} as listed
    left join longest_scales on listed.metric = longest_scales.metric
    where listed.metric_kind <> 'count'
),

-- Silver cannot know that a row's metric is a time, for which 7:30 is minutes and seconds. A spreadsheet turns that
-- into 7:30:00, so hours with no seconds stay unreadable.
worded as (
    select
        typed.*,
        case
            when {{ regexp_is('typed.target_text', clock_with_hours) }} then null
            when metrics.metric_kind = 'time' and {{ regexp_is('typed.target_text', '[0-9]{1,4}(:[0-5][0-9]){1,2}') }}
                then
                    3600 * coalesce({{ try_integer(regexp_group('typed.target_text', '^([0-9]+):[0-9]+:')) }}, 0)
                    + 60 * {{ try_integer(regexp_group('typed.target_text', '([0-9]+):[0-9]+$')) }}
                    + {{ try_integer('right(typed.target_text, 2)') }}
            when metrics.metric_kind = 'time' and {{ regexp_is(words, with_unit) }}
                then {{ as_measure(amount) }} * case {{ regexp_group(words, '([a-z])') }}
                    when 's' then 1 when 'm' then 60 when 'h' then 3600 when 'd' then 86400
                end
            when metrics.metric_kind = 'sum' and {{ regexp_is(words, per_period) }} then {{ amount }}
        end as worded_value,
        case when metrics.metric_kind = 'sum' then coalesce({{ regexp_group(words, '(week|month)$') }}, 'week') end
            as period
    from typed
    left join metrics on lower(typed.metric) = metrics.metric
),

targets as (
    select
        * exclude (target, unreadable_values),
        coalesce(target, worded_value) as target,
        case
            when {{ regexp_is('target_text', clock_with_hours) }}
                then unreadable_values || ' (the target may mean hours or minutes: write it in seconds)'
            when worded_value is null then unreadable_values
            else nullif({{ regexp_swap('unreadable_values', '^target is "[^"]+"(; )?') }}, '')
        end as unreadable_values
    from worded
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
            -- A queue's 80/120 is 80% within 120 seconds, and no fraction.
            when metrics.belongs_to = 'queues' and targets.target_out_of <> 100 then null
            when metrics.metric_kind = 'rate' or metrics.unit = 'percent'
                then {{ ratio('targets.target', 'targets.target_out_of') }}
            -- 85% is a share of a score out of 100. Any other score can only be out of its own scale.
            when metrics.earlier_highest = targets.target_out_of then {{ as_measure('targets.target') }}
            when metrics.highest_value in (100, targets.target_out_of)
                then {{ ratio(as_measure('targets.target') ~ ' * metrics.highest_value', 'targets.target_out_of') }}
        end as target_value,
        metrics.metric_kind,
        metrics.belongs_to,
        -- A ratio can pass 100%, but a bare 85 is a slip for 85%.
        coalesce(metrics.earlier_highest, metrics.highest_value, case when metrics.unit = 'percent' then 10 end)
            as highest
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
                when belongs_to = 'agents' and coalesce(channel, line_of_business) is not null
                    then 'metric has no channel or line_of_business'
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
    judged.period,
    judged.target_value as target,
    case
        when judged.is_filtered then 'filtered'
        when judged.start_date_text is not null then 'bad_date'
        when judged.fault is not null then 'unreadable'
        when judged.target_value is null then 'no_target'
        when
            row_number() over (
                partition by
                    judged.metric, judged.known_channel, judged.known_line, judged.from_date, judged.period,
                    judged.is_filtered, judged.fault is null and judged.target_value is not null
                order by judged.source_file_number desc nulls last, judged.source_row desc nulls last
            ) > 1
            then 'superseded'
    end as exclusion_reason,
    judged.fault as unreadable_values
from judged
