with hosts as (
    select {{ link_host('link') }} as link_host from {{ ref('int_scored_rows') }}
    where not is_carried
)

select link_host, count(*) as link_count
from hosts
where link_host is not null
group by link_host
