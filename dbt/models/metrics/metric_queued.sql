select
    {{ queued_contact_columns() }},
    within_seconds is not null as has_rule,
    is_short_abandon,
    case when is_in_service_level_base and is_answered_in_time then 1 when is_in_service_level_base then 0 end
        as service_level,
    case when is_short_abandon then null when outcome = 'abandoned' then 1 else 0 end as abandon_rate,
    case when outcome = 'answered' then wait_time end as speed_of_answer
from {{ with_origin('fct_queued_contacts', 'int_queued_contacts', 'contact_id') }}
