-- depends_on: {{ ref('qa') }}
{% set snapshots = declared_feeds().items() | selectattr('1.is_snapshot') | map('first') %}

with latest as (
    select feed, row_count from {{ source('control', 'batches') }}
    qualify row_number() over (partition by feed order by batch_id desc nulls last) = 1
),

counts as (
    select feed, row_count from {{ ref('int_silver_counts') }}
    union all
    select feed, -row_count as row_count from latest
)

select feed, sum(row_count) as surplus
from counts
where feed in ('{{ snapshots | join("', '") }}')
group by feed
having sum(row_count) <> 0
