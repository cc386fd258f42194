{# A stretch is judged against missing this much more than the week's usual day, so that small dips are never named. #}
{% set margin = 0.07 %}
{# Shared among every stretch of the week, in every channel. #}
{% set false_alarm_chance = 0.05 %}
{% set longest_half_hours = 16 %}
{# One burst of waits can fill a shorter stretch, which therefore needs twice the evidence. #}
{% set brief_half_hours = 4 %}
{% set fewest_days = 3 %}
{% set queue = 'week_start_date, channel' %}
{% set day_rate = quotient('sum(missed_count)', 'sum(judged_count)') %}
{% set later_start = 'case when pieces.started_at > spans.from_at then pieces.started_at else spans.from_at end' %}
{% set midnight = 'cast(compared.compared_date as timestamp)' %}
{% set slot = "2 * kpi_hour + case when half_hour like '%:30' then 1 else 0 end" %}

with counts as (
    select
        {{ week_start('kpi_date') }} as week_start_date,
        kpi_date,
        channel,
        kpi_hour,
        {{ slot }} as slot,
        sum(offered_count) as offered_count,
        sum(service_level_base_count) as base_count,
        sum(service_level_base_count - answered_in_time_count) as late_count,
        sum(offered_count - short_abandoned_count) as stayed_count,
        sum(abandoned_count - short_abandoned_count) as abandoned_count
    from {{ ref('agg_queue_half_hourly') }}
    where is_xo_inbox
    group by all
),

ruled as (
    select *, max(base_count) over (partition by {{ queue }}) > 0 as has_rule from counts
),

-- A channel with no service level is judged by its abandons.
half_hours as (
    select
        *,
        case when has_rule then base_count else stayed_count end as judged_count,
        case when has_rule then late_count else abandoned_count end as missed_count
    from ruled
    where base_count > 0 or (stayed_count > 0 and not has_rule)
),

hours as (
    select {{ queue }}, kpi_date, sum(judged_count) as judged_count, sum(missed_count) as missed_count
    from half_hours
    group by {{ queue }}, kpi_date, kpi_hour
),

-- Waits come in runs, so a day's hours differ more than independent contacts would. Pearson's ratio says by how much.
days as (
    select
        {{ queue }},
        {{ day_rate }} as miss_rate,
        {{ quotient(
            'cast(sum(' ~ as_measure(quotient('missed_count * missed_count', 'judged_count')) ~ ') as double)'
            ~ ' - sum(missed_count) * ' ~ day_rate,
            day_rate ~ ' * (1 - ' ~ day_rate ~ ') * (count(*) - 1)'
        ) }} as dispersion
    from hours
    group by {{ queue }}, kpi_date
),

-- Medians, so that one bad day cannot hide itself or another.
usual as (
    select
        {{ queue }},
        median(miss_rate) as miss_rate,
        median(miss_rate) + {{ margin }} as tolerated,
        1 + {{ at_least_zero('median(coalesce(dispersion, 1)) - 1') }} as dispersion
    from days
    group by {{ queue }}
    having count(*) >= {{ fewest_days }}
),

running as (
    select
        {{ queue }}, kpi_date, slot, has_rule, judged_count, missed_count,
        sum(judged_count) over (partition by kpi_date, channel order by slot) as judged_so_far,
        sum(missed_count) over (partition by kpi_date, channel order by slot) as missed_so_far
    from half_hours
),

stretches as (
    select
        firsts.week_start_date,
        firsts.kpi_date,
        firsts.channel,
        firsts.has_rule,
        firsts.slot as first_slot,
        lasts.slot + 1 as end_slot,
        lasts.judged_so_far - firsts.judged_so_far + firsts.judged_count as judged,
        lasts.missed_so_far - firsts.missed_so_far + firsts.missed_count as missed,
        count(*) over (partition by firsts.week_start_date) as stretch_count
    from running as firsts
    inner join running as lasts
        on
            firsts.kpi_date = lasts.kpi_date
            and firsts.channel = lasts.channel
            and lasts.slot - firsts.slot between 0 and {{ longest_half_hours - 1 }}
),

excesses as (
    select stretches.*, usual.miss_rate as usual_miss_rate, usual.tolerated, usual.dispersion
    from stretches
    inner join usual on stretches.week_start_date = usual.week_start_date and stretches.channel = usual.channel
    where stretches.missed > stretches.judged * usual.tolerated
),

-- The chance of so many misses is at most e to the minus log-likelihood ratio (Chernoff's bound).
weighed as (
    select
        *,
        {{ as_measure(quotient(
            likelihood_part('missed', 'judged * tolerated')
            ~ ' + ' ~ likelihood_part('judged - missed', 'judged * (1 - tolerated)'),
            'dispersion * (ln(stretch_count) - ln(' ~ false_alarm_chance ~ '))'
        )) }} as evidence
    from excesses
),

failures as (
    select * from weighed
    where evidence > case when end_slot - first_slot < {{ brief_half_hours }} then 2 else 1 end
    qualify row_number() over (
        partition by kpi_date, channel order by evidence desc nulls last, first_slot asc, end_slot asc
    ) = 1
),

failed_days as (
    select distinct kpi_date from failures
),

open_days as (
    select distinct kpi_date, channel from counts
),

-- A failure is set against the same weekday in the four weeks before, or else against its own week's other days.
earlier_days as (
    select failures.kpi_date, failures.channel, dates.kpi_date as compared_date
    from failures
    inner join {{ ref('dim_date') }} as dates
        on
            {{ add_days('failures.kpi_date', -28) }} <= dates.kpi_date
            and failures.week_start_date >= dates.week_start_date
            and (
                failures.week_start_date = dates.week_start_date
                or {{ iso_weekday('failures.kpi_date') }} = dates.weekday_number
            )
    inner join open_days on dates.kpi_date = open_days.kpi_date and failures.channel = open_days.channel
    left join failed_days on dates.kpi_date = failed_days.kpi_date
    where dates.is_complete and failed_days.kpi_date is null
    qualify rank() over (
        partition by failures.kpi_date, failures.channel
        order by
            dates.week_start_date = failures.week_start_date asc,
            dates.is_weekend <> ({{ iso_weekday('failures.kpi_date') }} > 5) asc
    ) = 1
),

compared as (
    select kpi_date, channel, compared_date from earlier_days
    union all
    select kpi_date, channel, kpi_date as compared_date from failures
),

spans as (
    select
        failures.kpi_date,
        failures.channel,
        failures.first_slot,
        failures.end_slot,
        compared.compared_date,
        {{ local_to_utc(add_seconds(midnight, '1800 * failures.first_slot'), 'settings.timezone') }} as from_at,
        {{ local_to_utc(add_seconds(midnight, '1800 * failures.end_slot'), 'settings.timezone') }} as until_at,
        compared.compared_date = failures.kpi_date as is_own
    from compared
    inner join failures on compared.kpi_date = failures.kpi_date and compared.channel = failures.channel
    cross join {{ source('control', 'settings') }} as settings
),

causes as (
    select
        spans.kpi_date, spans.channel, spans.is_own, 'offered' as cause,
        {{ ratio(
            'sum(case when counts.slot between spans.first_slot and spans.end_slot - 1'
            ~ ' then counts.offered_count else 0 end)',
            'count(distinct spans.compared_date)'
        ) }} as amount
    from spans
    inner join counts on spans.compared_date = counts.kpi_date and spans.channel = counts.channel
    group by spans.kpi_date, spans.channel, spans.is_own

    union all

    select
        spans.kpi_date, spans.channel, spans.is_own, 'work_time' as cause,
        {{ ratio('sum(sessions.handle_time + sessions.after_contact_time)', 'count(sessions.handle_time)') }} as amount
    from spans
    inner join {{ ref('fct_work_sessions') }} as sessions
        on
            spans.compared_date = sessions.kpi_date
            and spans.channel = sessions.channel
            and spans.from_at <= sessions.ended_at
            and spans.until_at > sessions.ended_at
    group by spans.kpi_date, spans.channel, spans.is_own

    union all

    select
        spans.kpi_date, spans.channel, spans.is_own, 'staffed_hours' as cause,
        {{ ratio(
            'sum(' ~ at_least_zero(seconds_between(later_start, lesser('pieces.ended_at', 'spans.until_at'))) ~ ')',
            '3600 * count(distinct spans.compared_date)'
        ) }} as amount
    from spans
    inner join {{ ref('fct_time_spans') }} as pieces on spans.compared_date = pieces.kpi_date
    where pieces.status_class = 'productive' and pieces.started_at is not null
    group by spans.kpi_date, spans.channel, spans.is_own
)

select
    failures.kpi_date,
    failures.channel,
    {% for name, edge in {'from_time': 'failures.first_slot', 'until_time': 'failures.end_slot'}.items() %}
        lpad(cast(cast(floor({{ edge }} * 0.5) as bigint) as varchar), 2, '0')
        || case when mod({{ edge }}, 2) = 1 then ':30' else ':00' end as {{ name }},
    {% endfor %}
    case when failures.has_rule then 'service_level' else 'abandon_rate' end as metric,
    cast(failures.judged as bigint) as record_count,
    cast(failures.missed as bigint) as missed_count,
    {{ ratio(
        'case when failures.has_rule then failures.judged - failures.missed else failures.missed end', 'failures.judged'
    ) }} as metric_value,
    {{ as_measure('case when failures.has_rule then 1 - failures.usual_miss_rate else failures.usual_miss_rate end') }}
        as usual_value,
    {% for cause in ['offered', 'work_time', 'staffed_hours'] %}
        max(case when causes.cause = '{{ cause }}' and causes.is_own then causes.amount end) as {{ cause }},
        max(case when causes.cause = '{{ cause }}' and not causes.is_own then causes.amount end) as usual_{{ cause }},
    {% endfor %}
    failures.evidence
from failures
inner join causes on failures.kpi_date = causes.kpi_date and failures.channel = causes.channel
group by all
