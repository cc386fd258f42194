with ours as (
    select distinct case_id from {{ ref('fct_replies') }}
    where case_id is not null
)

select
    ours.case_id,
    cases.status,
    cases.created_at,
    cases.last_closed_at,
    case
        when cases.status = 'CLOSED' and cases.last_closed_at >= cases.created_at
            then {{ as_measure(seconds_between('cases.created_at', 'cases.last_closed_at')) }}
    end as resolution_time
from ours
left join {{ ref('fct_conversations') }} as cases on ours.case_id = cases.conversation_id
