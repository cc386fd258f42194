select case_id as conversation_id, author_id as customer_id
from {{ ref('int_messages') }}
where not is_from_brand and case_id is not null and author_id is not null
