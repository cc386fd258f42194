select distinct feed, capability
from ({{ union_vendors('capabilities') }}) as capabilities
