select distinct log_rows.conversation_id as link_id, {{ log_id('conversation_id') }} as conversation_id
from {{ ref('int_contact_log_rows') }} as log_rows
where {{ is_sound_log_row() }}
