{# A span that comes later in this order holds any time that it shares with an earlier one. #}
{% set by_precedence %}
    partition by eid, kpi_date
    order by started_at asc, ended_at desc nulls last, feed desc nulls last, row_key asc
{% endset %}
{% set in_turn = 'partition by outer_part.row_key, outer_part.kpi_date order by inner_part.turn' %}

with time_rows as (
    select * from {{ ref('int_time_rows') }}
    where exclusion_reason is null and not is_older_version
),

settings as (
    select * from {{ source('control', 'settings') }}
),

-- More than the hours of the longest day.
integers as (
    {{ integers(27) }}
),

stretches as (
    select distinct kpi_date as first_date, last_date from time_rows
),

-- A span of 24 hours can touch three days, if the one in the middle is short.
days_touched as (
    select stretches.first_date, stretches.last_date, {{ add_days('stretches.first_date', 'integers.n') }} as kpi_date
    from stretches
    inner join integers on {{ add_days('stretches.first_date', 'integers.n') }} <= stretches.last_date
),

days as (
    select
        days_touched.*,
        {{ first_instant_of('days_touched.kpi_date') }} as from_at,
        {{ first_instant_of(add_days('days_touched.kpi_date', 1)) }} as to_at
    from days_touched
    cross join settings
),

cut as (
    select
        time_rows.feed,
        time_rows.row_key,
        days.kpi_date,
        case when days.kpi_date = days.first_date then time_rows.eid else time_rows.last_eid end as eid,
        time_rows.started_at,
        time_rows.ended_at,
        days.from_at as day_began_at,
        case when time_rows.started_at > days.from_at then time_rows.started_at else days.from_at end as from_at,
        {{ lesser('time_rows.ended_at', 'days.to_at') }} as to_at
    from time_rows
    inner join days on time_rows.kpi_date = days.first_date and time_rows.last_date = days.last_date
),

parts as (
    select
        row_key,
        kpi_date,
        eid,
        from_at,
        to_at,
        floor({{ quotient(seconds_between('day_began_at', 'from_at'), 3600) }}) as first_hour,
        floor({{ quotient(seconds_between('day_began_at', 'to_at'), 3600) }}) as last_hour,
        row_number() over ({{ by_precedence }}) as turn,
        lead(from_at) over ({{ by_precedence }}) as next_from_at,
        lead(to_at) over ({{ by_precedence }}) as next_to_at
    from cut
    where eid is not null
),

-- Only a span that outlasts the next can resume. It meets those within it hour by hour, which keeps the join small.
outlasting as (
    select parts.*, integers.n as hour_number
    from parts
    inner join integers on integers.n between parts.first_hour and parts.last_hour
    where parts.next_to_at < parts.to_at
),

held as (
    -- Each span holds the time until the next starts.
    select row_key, kpi_date, eid, from_at, {{ lesser('to_at', 'next_from_at') }} as to_at from parts

    union all

    -- It resumes whenever all that have started within it are over, until another starts or it ends.
    select
        outer_part.row_key,
        outer_part.kpi_date,
        outer_part.eid,
        max(inner_part.to_at) over ({{ in_turn }} rows between unbounded preceding and current row) as from_at,
        {{ lesser('outer_part.to_at', 'inner_part.next_from_at') }} as to_at
    from outlasting as outer_part
    inner join parts as inner_part
        on
            outer_part.eid = inner_part.eid
            and outer_part.kpi_date = inner_part.kpi_date
            and outer_part.hour_number = inner_part.first_hour
            and outer_part.turn < inner_part.turn
            and outer_part.to_at > inner_part.from_at
),

pieces as (
    select row_key, kpi_date, eid, from_at, to_at, {{ as_measure(seconds_between('from_at', 'to_at')) }} as seconds
    from held
    union all
    select row_key, kpi_date, eid, null as from_at, null as to_at, duration as seconds
    from time_rows
    where duration is not null
),

-- A file that gives an agent's day in amounts replaces that day of any earlier file's spans too.
stated_days as (
    select feed, eid, kpi_date, max(file_order) as file_order
    from time_rows
    where duration is not null
    group by feed, eid, kpi_date
)

select
    pieces.kpi_date,
    pieces.eid,
    time_rows.agent_id as agent_as_given,
    time_rows.status,
    time_rows.status_class,
    pieces.from_at as started_at,
    pieces.to_at as ended_at,
    pieces.seconds,
    time_rows.feed,
    time_rows.row_key
from pieces
inner join time_rows on pieces.row_key = time_rows.row_key
left join stated_days
    on time_rows.feed = stated_days.feed and pieces.eid = stated_days.eid and pieces.kpi_date = stated_days.kpi_date
where pieces.seconds > 0 and time_rows.file_order >= coalesce(stated_days.file_order, 0)
