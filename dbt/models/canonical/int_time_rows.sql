{% set same_start = 'partition by feed, person, started_at' %}
{# A row that `where` now leaves out still corrects its own file. #}
{% set last_saved = "max(case when is_sound or exclusion_reason = 'filtered' then batch_id end)" %}
{% set saved_day = 'feed, saved_as, person, kpi_date' %}
{% set in_later_savings = 'order by batch_id desc nulls last rows between unbounded preceding and 1 preceding' %}
{% set last_sound_file = 'max(case when is_sound then file_order end)' %}

with supplied as (
    {{ union_vendors('time_spans') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

classes as (
    select {{ plain_name('status') }} as status_key, min(status_class) as status_class
    from {{ source('control', 'statuses') }}
    group by status_key
),

statuses as (
    select met.status, met.status_group, coalesce(in_group.status_class, alone.status_class) as status_class
    from (select distinct supplied.status, coalesce(supplied.status_group, '') as status_group from supplied) as met
    left join classes as alone on {{ plain_name('met.status') }} = alone.status_key
    left join classes as in_group on {{ plain_name("met.status_group || '/' || met.status") }} = in_group.status_key
),

placed as (
    select
        supplied.* exclude (kpi_date),
        coalesce(supplied.kpi_date, {{ local_day('supplied.started_at') }}) as kpi_date,
        case
            when supplied.exclusion_reason is null and supplied.ended_at > supplied.started_at
                then {{ local_day(add_seconds('supplied.ended_at', -0.000001)) }}
        end as last_date
    from supplied
    cross join settings
),

mentions as (
    select agent_id as agent, agent_named_by as named_by, kpi_date from placed
    union
    select agent_id as agent, agent_named_by as named_by, last_date as kpi_date from placed
),

agents as (
    {{ agents_found('mentions') }}
),

-- A log can name one person in two ways, and only the roster shows that. So versions are settled here.
identified as (
    select
        placed.*,
        first_day.eid,
        last_day.eid as last_eid,
        coalesce('eid ' || coalesce(first_day.eid, last_day.eid), 'agent ' || placed.agent_id, placed.row_key)
            as person,
        placed.exclusion_reason is null as is_sound,
        placed.batch_id * 1000000 + placed.source_file_number as file_order,
        case when placed.source_kind = 'api' then '' else placed.source_file end as saved_as
    from placed
    {% for day, column in [('first_day', 'kpi_date'), ('last_day', 'last_date')] %}
        left join agents as {{ day }}
            on
                placed.agent_id = {{ day }}.agent
                and placed.agent_named_by = {{ day }}.named_by
                and placed.{{ column }} = {{ day }}.kpi_date
    {% endfor %}
),

scopes as (
    select true as is_all_statuses
    union all
    select false as is_all_statuses
),

-- What each saving of a file says of an agent's day, in each status and in all.
savings as (
    select
        {{ saved_day }}, identified.batch_id, scopes.is_all_statuses,
        case when not scopes.is_all_statuses then identified.status end as one_status,
        min(case when identified.is_sound then identified.started_at end) as from_at,
        max(case when identified.is_sound then identified.ended_at end) as to_at
    from identified
    cross join scopes
    where identified.started_at is not null and identified.source_kind <> 'api'
    group by all
),

saved_again as (
    select
        {{ saved_day }}, batch_id, is_all_statuses, one_status,
        min(from_at) over (partition by {{ saved_day }}, is_all_statuses, one_status {{ in_later_savings }}) as from_at,
        max(to_at) over (partition by {{ saved_day }}, is_all_statuses, one_status {{ in_later_savings }}) as to_at
    from savings
),

older_versions as (
    -- Two spans with one start are both spans, unless one is open or faulty, or the same source has restated it.
    select row_key from identified
    where started_at is not null and {{ shares_key('identified', ['person', 'started_at']) }}
    qualify
        row_number() over (
            {{ same_start }}, ended_at, exclusion_reason
            order by source_kind = 'api' desc nulls last, file_order desc nulls last, source_row desc nulls last
        ) > 1
        or batch_id < {{ last_saved }} over ({{ same_start }}, saved_as)
        or (exclusion_reason = 'unreadable' and file_order < {{ last_sound_file }} over ({{ same_start }}))
        or (
            exclusion_reason = 'still_open'
            and count(case when is_sound or exclusion_reason = 'unreadable' then 1 end) over ({{ same_start }}) > 0
        )
        or (
            source_kind <> 'api'
            and count(case when is_sound and source_kind = 'api' then 1 end) over ({{ same_start }}) > 0
        )

    union

    -- A span whose start was corrected.
    select row_key from identified
    where ended_at is not null and source_kind <> 'api' and {{ shares_key('identified', ['person', 'ended_at']) }}
    qualify batch_id < {{ last_saved }} over (partition by feed, person, ended_at, status, saved_as)

    union

    -- A span that its file no longer holds, though it still tells of that time.
    -- One that an export has rolled past stays.
    select identified.row_key
    from identified
    inner join saved_again as later
        on
            identified.feed = later.feed
            and identified.saved_as = later.saved_as
            and identified.person = later.person
            and identified.kpi_date = later.kpi_date
            and identified.batch_id = later.batch_id
            and identified.started_at < later.to_at
    where
        case
            when later.is_all_statuses then identified.started_at >= later.from_at
            else identified.status = later.one_status and identified.ended_at > later.from_at
        end

    union

    -- An amount on a day, which a later file has too. A client with spans alone is spared this sort.
    select row_key from identified
    where
        kpi_date is not null
        and exists (
            select 1 from supplied
            where supplied.kpi_date is not null
        )
    qualify
        started_at is null
        and (
            file_order < {{ last_sound_file }} over (partition by feed, person, kpi_date)
            or batch_id < {{ last_saved }} over (partition by feed, person, kpi_date, saved_as)
        )
)

select
    identified.feed,
    identified.source_file,
    identified.source_row,
    identified.row_key,
    identified.batch_id,
    identified.arrived_at,
    identified.file_order,
    identified.saved_as,
    identified.agent_id,
    identified.agent_named_by,
    identified.agent_email,
    identified.kpi_date,
    identified.eid,
    identified.last_date,
    identified.last_eid,
    identified.status,
    coalesce(statuses.status_class, 'unclassified') as status_class,
    identified.started_at,
    identified.ended_at,
    identified.duration,
    older_versions.row_key is not null as is_older_version,
    coalesce(
        identified.exclusion_reason,
        case when coalesce(identified.eid, identified.last_eid) is null then 'not_on_roster' end
    ) as exclusion_reason,
    identified.unreadable_values
from identified
left join statuses
    on identified.status = statuses.status and coalesce(identified.status_group, '') = statuses.status_group
left join older_versions on identified.row_key = older_versions.row_key
