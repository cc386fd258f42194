select
    {{ queued_contact_columns() }},
    1 as backlog
from {{ with_origin('int_backlog_days', 'int_queued_contacts', 'contact_id') }}
