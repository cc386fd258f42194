with evaluations as (
    {{ scored_records(['qa', 'qa_partner'], ref('int_linked_scores')) }}
)

select
    {{ record_columns() }},
    score as qa,
    case when feed = 'qa' then score end as qa_internal,
    case when feed = 'qa_partner' then score end as qa_partner,
    case when is_auto_fail then 1 when not is_auto_fail then 0 end as auto_fail_rate
from evaluations
