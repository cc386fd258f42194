-- The roster is shared, and most of its changes are other clients'.
with causes as (
    select causes.cause, causes.first_batch_id, nullif(causes.feed, 'roster') as feed
    from {{ source('control', 'causes') }} as causes
    cross join {{ ref('int_roster_changes') }} as own_roster
    where coalesce(causes.feed, '') <> 'roster' or causes.first_batch_id <= own_roster.latest_batch_id
),

latest_batches as (
    select
        {% for measure in journalled_measures() %}
            max(case when {{ measure }} is not null then batch_id end) as {{ measure }}__batch_id,
        {% endfor %}
        feed,
        kpi_date
    from {{ ref('int_metric_records') }}
    group by feed, kpi_date
),

-- The metrics that each feed's records count in, by day.
supplied as (
    {% for measure in journalled_measures() %}
        select feed, kpi_date, '{{ measure }}' as metric, {{ measure }}__batch_id as batch_id
        from latest_batches
        where {{ measure }}__batch_id is not null
        union all
    {% endfor %}
    select feed, kpi_date, metric, batch_id from {{ ref('int_daily_sums') }}
    where feed is not null
),

-- The metrics that Gold had before these batches.
old_metrics as (
    select distinct supplied.metric
    from supplied
    left join causes on supplied.feed = causes.feed and causes.first_batch_id = 1
    where causes.feed is null
),

topic_feeds as (
    select distinct feed from {{ ref('int_conversation_events') }}
),

-- An edit deletes one adjustment and makes another, and is named once. Clients may see a cause, so it names nobody.
adjustments as (
    select
        adjustments.feed,
        adjustments.row_key,
        adjustments.kpi_date,
        causes.cause || ', row ' || cast(adjustments.source_row as varchar) || ': ' || adjustments.action
        || case when adjustments.state = 'deleted' then ' deleted' else '' end as cause
    from {{ ref('int_adjustments') }} as adjustments
    inner join causes on causes.feed = 'adjustments'
    where
        (adjustments.state = 'applied' and adjustments.batch_id >= causes.first_batch_id)
        or (
            adjustments.state = 'deleted'
            and adjustments.batch_id < causes.first_batch_id
            and adjustments.deleted_in_batch_id >= causes.first_batch_id
        )
    qualify rank() over (
        partition by adjustments.feed, adjustments.row_key, adjustments.action order by adjustments.state
    ) = 1
),

feeds_metrics as (
    select distinct feed, metric from supplied
),

-- Everyone for whom an adjusted record may count, or have counted.
owners as (
    select feed, row_key, raw_eid as eid from {{ ref('int_adjustments') }}
    union
    select feed, row_key, new_eid as eid from {{ ref('int_adjustments') }}
    where new_eid is not null
)

-- A null stands for every day, kind or metric. The roster, settings and decisions can reach them all.
select
    cause, cast(null as varchar) as subject_kind, cast(null as varchar) as metric, cast(null as date) as kpi_date,
    false as only_explains_a_loss, false as is_new_feed, cast(null as varchar) as eid
from causes
where feed is null
union
select
    causes.cause, 'topic' as subject_kind, null as metric, null as kpi_date, false as only_explains_a_loss,
    false as is_new_feed, null as eid
from causes
inner join topic_feeds on causes.feed = topic_feeds.feed
union
-- A record that has left a day leaves no row there to say which batch took it.
select
    causes.cause,
    null as subject_kind,
    supplied.metric,
    case when supplied.batch_id >= causes.first_batch_id then supplied.kpi_date end as kpi_date,
    supplied.batch_id < causes.first_batch_id as only_explains_a_loss,
    old_metrics.metric is null as is_new_feed,
    null as eid
from causes
inner join supplied on causes.feed = supplied.feed
left join old_metrics on supplied.metric = old_metrics.metric
union
select
    adjustments.cause, null as subject_kind, metrics.metric, adjustments.kpi_date, false as only_explains_a_loss,
    false as is_new_feed, owners.eid
from adjustments
inner join owners on adjustments.feed = owners.feed and adjustments.row_key = owners.row_key
inner join feeds_metrics as metrics on adjustments.feed = metrics.feed
