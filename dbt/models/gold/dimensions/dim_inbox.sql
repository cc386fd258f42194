with glossary as (
    select * from {{ ref('int_inbox_rows') }}
    where exclusion_reason is null
),

inboxes as (
    select inbox_id from glossary
    union
    select inbox_id from {{ ref('int_work_sessions') }}
    where inbox_id is not null
)

select inboxes.inbox_id, glossary.inbox_name, glossary.line_of_business, glossary.staffed_by
from inboxes
left join glossary on inboxes.inbox_id = glossary.inbox_id
