select id, email_address
from ({{ last_known(ref('agents'), 'id') }}) as accounts
