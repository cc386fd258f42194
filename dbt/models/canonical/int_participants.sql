select distinct conversation_id, customer_id
from ({{ union_vendors('participants') }}) as participants
