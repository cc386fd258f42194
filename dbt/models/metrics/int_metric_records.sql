{{ config(materialized='table', tags=['by_day', 'has_record_ids']) }}

{% set columns = dict(
    model_name='varchar', feed='varchar', source_file='varchar', source_row='bigint', row_key='varchar',
    batch_id='bigint', kpi_date='date', eid='varchar', channel='varchar', inbox_id='varchar',
    conversation_id='varchar', item_id='varchar', exclusion_reason='varchar',
    **dict.fromkeys(all_measures(), 'decimal(18, 6)')
) %}

with records as (
    {{ union_by_name(columns, work_metrics().values() | map(attribute='model') | unique) }}
)

select * exclude (exclusion_reason)
from records
where exclusion_reason is null
