with conversations as (
    select distinct
        feed, coalesce(ticket_id, contact_id) as link_id, ticket_id is null as is_ticketless, conversation_id
    from {{ ref('int_contact_log_rows') }}
    where {{ is_sound_log_row() }}
)

-- Where a ticket and a call with no ticket have one number, a link means the ticket.
select link_id, {{ log_id('conversation_id') }} as conversation_id
from conversations
qualify rank() over (partition by feed, link_id order by is_ticketless) = 1
