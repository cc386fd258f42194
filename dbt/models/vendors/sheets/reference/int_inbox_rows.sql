{{ config(materialized='table') }}

with glossary as (
    select * from {{ ref('inbox_glossary') }}
    where valid_to_batch_id is null
)

select
    source_file,
    source_row,
    inbox_id,
    inbox_name,
    line_of_business,
    staffed_by,
    case
        when is_filtered then 'filtered'
        when inbox_id is null then 'unreadable'
        when
            row_number() over (
                partition by inbox_id, is_filtered
                order by source_file_number desc nulls last, source_row desc nulls last
            ) > 1
            then 'superseded'
    end as exclusion_reason,
    {{ faults_needing('inbox_id') }} as unreadable_values
from glossary
