select
    metric,
    from_date,
    {{ last_day_of_period('metric, period') }} as to_date,
    target,
    period
from {{ ref('int_target_rows') }}
where exclusion_reason is null and channel is null and line_of_business is null
