with responses as (
    {{ scored_records(['csat'], "(select *, 'csat' as feed from " ~ ref('fct_csat') ~ ")") }}
)

select
    {{ record_columns() }},
    score as csat,
    case when is_satisfied then 1 else 0 end as satisfied
from responses
