{{ silver_config('record_hash') }}

-- We wrote this text ourselves, so plain casts read it.
select
    cast(batch_id as bigint) as publication,
    cast(published_at as timestamp) as published_at,
    cast(kpi_date as date) as kpi_date,
    subject_kind,
    subject_id,
    metric,
    cast(record_count as bigint) as record_count,
    {{ as_measure('total') }} as total,
    lower(is_restatement) = 'true' as is_restatement,
    cause,
    record_hash,
    {{ as_measure('divisor') }} as divisor
from {{ source('bronze', 'journal_figures') }}
