{% set columns = dict(
    feed='varchar', source_file='varchar', source_row='bigint', row_key='varchar', winning_file='varchar',
    winning_row='bigint', winning_row_key='varchar',
) %}

with supplied as (
    {{ union_by_name(columns, declared_staging().outranked_versions) }}
),

winners as (
    select feed, row_key, kpi_date from {{ ref('int_work_sessions') }}
    union all
    select feed, row_key, last_closed_date as kpi_date from {{ ref('int_conversations') }}
)

select
    supplied.feed, supplied.source_file, supplied.source_row, supplied.row_key, supplied.winning_file,
    supplied.winning_row, winners.kpi_date
from supplied
inner join winners on supplied.feed = winners.feed and supplied.winning_row_key = winners.row_key
