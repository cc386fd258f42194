with feeds as (
    select feed, is_dated from {{ source('control', 'feeds') }}
),

batches as (
    select feed, row_count, batch_id = max(batch_id) over (partition by feed) as is_latest
    from {{ source('control', 'batches') }}
),

vendor_steps as (
    {{ union_vendors('feed_steps') }}
    union all
    {{ time_feed_steps() }}
),

-- A merge on a cycle is listed once for each of its ids, so its vendor counts it among the other events.
excluded as (
    select feed, reason, count(*) as row_count from {{ ref('fct_excluded_records') }}
    where not is_counted and reason <> 'merge_cycle'
    group by feed, reason
),

landed as (
    select feeds.feed, feeds.is_dated, coalesce(sum(batches.row_count), 0) as row_count
    from feeds
    left join batches on feeds.feed = batches.feed and (feeds.is_dated or batches.is_latest)
    group by feeds.feed, feeds.is_dated
),

in_silver as (
    select feed, sum(row_count) as row_count from {{ ref('int_silver_counts') }}
    group by feed
),

in_gold as (
    select feed, gold_table, row_count from vendor_steps
    where step = 'in_gold'
),

-- A feed with no table of its own in Gold stays in Silver, less the rows that are listed.
lookups as (
    select feed, row_count from in_silver
    union all
    select feed, -row_count as row_count from excluded
),

changes as (
    select feed, 1 as stage, 'landed' as step, row_count from landed
    union all
    select feed, 2 as stage, 'carried' as step, 1 as row_count
    from {{ ref('int_scored_rows') }}
    where is_carried
    union all
    -- Silver keeps one copy of identical rows and no tally of the rest, so this step alone is a difference.
    select landed.feed, 3 as stage, 'repeated' as step, in_silver.row_count - landed.row_count as row_count
    from landed
    inner join in_silver on landed.feed = in_silver.feed
    where landed.is_dated
    union all
    select feed, 5 as stage, reason as step, -row_count as row_count from excluded
    union all
    select
        feed,
        case step when 'older_version' then 4 when 'named_elsewhere' then 7 else 6 end as stage,
        step,
        case when step = 'named_elsewhere' then row_count else -row_count end as row_count
    from vendor_steps
    where step <> 'in_gold'
    union all
    select feed, 6 as stage, 'lookup_only' as step, -row_count as row_count
    from lookups
    where feed not in (select in_gold.feed from in_gold)
),

totals as (
    select changes.feed, sum(changes.row_count) as expected_count, coalesce(max(in_gold.row_count), 0) as gold_count
    from changes
    left join in_gold on changes.feed = in_gold.feed
    group by changes.feed
),

steps as (
    select changes.feed, changes.stage, changes.step, sum(changes.row_count) as row_count
    from changes
    group by changes.feed, changes.stage, changes.step
    having changes.step = 'landed' or sum(changes.row_count) <> 0

    union all

    select feed, 8 as stage, 'in_gold' as step, gold_count as row_count from totals

    union all

    select feed, 9 as stage, 'remainder' as step, expected_count - gold_count as row_count from totals
)

select
    steps.feed,
    row_number() over (partition by steps.feed order by steps.stage, steps.step) as step_number,
    steps.step,
    cast(steps.row_count as bigint) as row_count,
    in_gold.gold_table
from steps
inner join feeds on steps.feed = feeds.feed
left join in_gold on steps.feed = in_gold.feed
