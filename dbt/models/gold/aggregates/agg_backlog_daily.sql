{#
    Contacts are never multiplied by days, since some wait for ever. Each adds 1 to a level on the day that it reaches
    it, and takes 1 off on the day that it leaves; a day's level is the running sum.
#}
{% set queue = 'channel, inbox_id' %}
{% set levels = {'backlog': 'kpi_date', 'overdue': 'overdue_date', 'day_old': 'day_old_date', 'older': 'older_date'} %}

with contacts as (
    select *, coalesce(left_date, {{ latest_day() }}) as gone_date from {{ ref('fct_queued_contacts') }}
),

day_ends as (
    select
        days.kpi_date,
        max(clock.until_at) as ended_at,
        max(clock.earlier_open_time + clock.open_time) as business_reading
    from {{ ref('int_queue_days') }} as days
    inner join {{ ref('int_business_clock') }} as clock on days.kpi_date = clock.kpi_date
    group by days.kpi_date
),

lasting as (
    select
        contacts.feed,
        contacts.contact_id,
        contacts.channel,
        contacts.inbox_id,
        contacts.queued_at,
        contacts.kpi_date,
        contacts.gone_date,
        -- A day's end belongs to the next day, so a wait of exactly 24 hours is reached a moment before it.
        {{ local_day(add_seconds('contacts.queued_at', '86399.999999')) }} as day_old_date,
        {{ local_day(add_seconds('contacts.queued_at', 3 * 86400)) }} as older_date,
        case
            when contacts.clock = 'calendar'
                then {{ local_day(add_seconds('contacts.queued_at', 'contacts.within_seconds')) }}
        end as calendar_due_date,
        case
            when contacts.clock = 'business'
                then {{ business_clock_reading('contacts.queued_at', 'wait_start') }} + contacts.within_seconds
        end as business_reading
    from contacts
    cross join {{ source('control', 'settings') }} as settings
    {{ join_business_clock('contacts.queued_at', 'wait_start') }}
    where contacts.gone_date > contacts.kpi_date
),

-- Sorted among the days' ends, a due reading finds the first day that ends past it.
readings as (
    select business_reading, kpi_date from day_ends
    union all
    select distinct business_reading, cast(null as date) as kpi_date from lasting
    where business_reading is not null
),

business_due_dates as (
    select
        business_reading,
        min(kpi_date) over (
            order by business_reading desc nulls last, kpi_date asc nulls first
            rows between unbounded preceding and current row
        ) as due_date
    from readings
    qualify kpi_date is null
),

dated as (
    select
        lasting.*,
        coalesce(lasting.calendar_due_date, business_due_dates.due_date) as overdue_date,
        max(lasting.gone_date) over (
            partition by lasting.channel, lasting.inbox_id
            order by lasting.queued_at, lasting.gone_date, lasting.feed, lasting.contact_id
            rows between unbounded preceding and 1 preceding
        ) as elders_gone_date
    from lasting
    left join business_due_dates on lasting.business_reading = business_due_dates.business_reading
),

-- A contact is its queue's oldest once all before it have gone. So each day with a backlog is in exactly one turn.
turns as (
    select
        {{ queue }}, queued_at, gone_date,
        case when elders_gone_date > kpi_date then elders_gone_date else kpi_date end as first_day
    from dated
    where elders_gone_date is null or gone_date > elders_gone_date
),

changes as (
    select turns.channel, turns.inbox_id, day_ends.kpi_date, 'oldest' as kind, 0 as amount, turns.queued_at
    from turns
    inner join day_ends on turns.first_day <= day_ends.kpi_date and turns.gone_date > day_ends.kpi_date
    {% for kind, day in {'arrived': 'kpi_date', 'departed': 'gone_date'}.items() %}
        union all
        select {{ queue }}, {{ day }} as kpi_date, '{{ kind }}' as kind, count(*) as amount, null as queued_at
        from contacts
        group by {{ queue }}, {{ day }}
    {% endfor %}
    {% for level, reached in levels.items() %}
        {% for day, sign in [(reached, ''), ('gone_date', '-')] %}
            union all
            select
                {{ queue }}, {{ day }} as kpi_date, '{{ level }}' as kind, {{ sign }}count(*) as amount,
                null as queued_at
            from dated
            where dated.{{ reached }} < gone_date
            group by {{ queue }}, {{ day }}
        {% endfor %}
    {% endfor %}
),

queue_days as (
    select
        {{ queue }},
        kpi_date,
        {% for kind in ['arrived', 'departed'] %}
            sum(case when kind = '{{ kind }}' then amount else 0 end) as {{ kind }}_count,
        {% endfor %}
        {% for level in levels %}
            sum(sum(case when kind = '{{ level }}' then amount else 0 end))
                over (partition by {{ queue }} order by kpi_date) as {{ level }}_count,
        {% endfor %}
        min(queued_at) as oldest_queued_at
    from changes
    group by {{ queue }}, kpi_date
)

select
    queue_days.kpi_date,
    queue_days.channel,
    queue_days.inbox_id,
    inbox_months.is_xo_inbox,
    cast(queue_days.arrived_count as bigint) as arrived_count,
    cast(queue_days.departed_count as bigint) as departed_count,
    cast(queue_days.backlog_count as bigint) as backlog_count,
    cast(queue_days.overdue_count as bigint) as overdue_count,
    {{ as_measure(seconds_between('queue_days.oldest_queued_at', 'day_ends.ended_at')) }} as oldest_wait_time,
    cast(queue_days.backlog_count - queue_days.day_old_count as bigint) as under_one_day_count,
    cast(queue_days.day_old_count - queue_days.older_count as bigint) as one_to_three_days_count,
    cast(queue_days.older_count as bigint) as over_three_days_count
from queue_days
inner join day_ends on queue_days.kpi_date = day_ends.kpi_date
{{ join_inbox_months('queue_days', 'queue_days.kpi_date') }}
