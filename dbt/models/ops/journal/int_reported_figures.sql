{% set keys = ['kpi_date', 'subject_kind', 'subject_id', 'metric'] %}
{% set key = keys | join(', ') %}

with journal as (
    select * from {{ ref('figures') }}
),

this_publication as (
    select
        publication.publication,
        publication.published_at,
        publication.is_new_release,
        {{ local_day('publication.previous_at') }} as previous_date
    from {{ source('control', 'publication') }} as publication
    cross join {{ source('control', 'settings') }} as settings
),

last_reported as (
    select {{ key }}, record_count, total, divisor from journal
    qualify row_number() over (partition by {{ key }} order by publication desc nulls last) = 1
),

changes as (
    select
        {% for column in keys %}
            coalesce(figures.{{ column }}, last_reported.{{ column }}) as {{ column }},
        {% endfor %}
        coalesce(figures.record_count, 0) as record_count,
        figures.total,
        figures.divisor,
        coalesce(last_reported.record_count, 0) - coalesce(figures.record_count, 0) as lost_count
    from {{ ref('int_figures') }} as figures
    full outer join last_reported
        on
            figures.kpi_date = last_reported.kpi_date
            and figures.subject_kind = last_reported.subject_kind
            and figures.subject_id = last_reported.subject_id
            and figures.metric = last_reported.metric
    where
        coalesce(figures.record_count, 0) <> coalesce(last_reported.record_count, 0)
        or figures.total is distinct from last_reported.total
        or figures.divisor <> last_reported.divisor
),

-- Having no figure is a figure too, once the day has been reviewed or invoiced.
reported_days as (
    select kpi_date from journal
    {% for marks in ['reviews', 'closes'] %}
        union
        select changes.kpi_date
        from changes
        inner join {{ source('control', marks) }} as marks
            on changes.kpi_date between marks.first_day and marks.last_day
    {% endfor %}
),

-- A release may begin to keep a figure that Gold had all along, or a setting switch one on. That restates nothing.
newly_kept as (
    select changes.subject_kind, changes.metric
    from changes
    cross join this_publication
    where
        changes.metric in {{ metrics_with('is_opt_in') }}
        or this_publication.is_new_release and changes.metric not in (
            select causes.metric from {{ ref('int_change_causes') }} as causes
            where causes.is_new_feed
        )
    except
    select subject_kind, metric from journal
),

-- A day that was still running when it was published was bound to change.
restated as (
    select changes.kpi_date, changes.subject_kind, changes.metric, sum(changes.lost_count) > 0 as is_loss
    from changes
    inner join this_publication on changes.kpi_date < this_publication.previous_date
    left join newly_kept on changes.subject_kind = newly_kept.subject_kind and changes.metric = newly_kept.metric
    where changes.kpi_date in (select reported_days.kpi_date from reported_days) and newly_kept.metric is null
    group by changes.kpi_date, changes.subject_kind, changes.metric
),

reaching as (
    select distinct restated.kpi_date, restated.subject_kind, changes.subject_id, restated.metric, causes.cause
    from restated
    inner join changes
        on
            restated.kpi_date = changes.kpi_date
            and restated.subject_kind = changes.subject_kind
            and restated.metric = changes.metric
    inner join {{ ref('int_change_causes') }} as causes
        on
            restated.kpi_date = coalesce(causes.kpi_date, restated.kpi_date)
            and restated.subject_kind = coalesce(causes.subject_kind, restated.subject_kind)
            and restated.metric = coalesce(causes.metric, restated.metric)
            and (restated.is_loss or not causes.only_explains_a_loss)
            and (changes.subject_kind <> 'agent' or changes.subject_id = coalesce(causes.eid, changes.subject_id))
),

explained as (
    select {{ key }}, {{ joined_text('cause') }} as cause
    from reaching
    group by {{ key }}
),

every_cause as (
    select {{ joined_text('cause') }} as cause from {{ source('control', 'causes') }}
),

entries as (
    select publication, published_at, {{ key }}, record_count, total, divisor, is_restatement, cause from journal

    union all

    select
        this_publication.publication,
        this_publication.published_at,
        {% for column in keys + ['record_count', 'total', 'divisor'] %}
            changes.{{ column }},
        {% endfor %}
        restated.kpi_date is not null as is_restatement,
        case
            when restated.kpi_date is not null then coalesce(explained.cause, every_cause.cause)
            when newly_kept.metric is not null then 'first kept'
        end as cause
    from changes
    cross join this_publication
    cross join every_cause
    left join newly_kept on changes.subject_kind = newly_kept.subject_kind and changes.metric = newly_kept.metric
    {% for table in ['restated', 'explained'] %}
        left join {{ table }}
            on
                changes.kpi_date = {{ table }}.kpi_date
                and changes.subject_kind = {{ table }}.subject_kind
                and changes.metric = {{ table }}.metric
                {% if table == 'explained' %}and changes.subject_id = explained.subject_id{% endif %}
    {% endfor %}
)

select
    *,
    coalesce(lag(record_count) over (partition by {{ key }} order by publication), 0) as previous_count,
    lag(total) over (partition by {{ key }} order by publication) as previous_total,
    lag(divisor) over (partition by {{ key }} order by publication) as previous_divisor,
    lead(publication) over (partition by {{ key }} order by publication) as next_publication,
    -- Only a figure's first keeping has a cause without being a restatement.
    max(case when cause is not null and not is_restatement then publication else 0 end)
        over (partition by subject_kind, metric) as kept_since
from entries
