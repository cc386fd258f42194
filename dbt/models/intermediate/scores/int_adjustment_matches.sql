{{ config(materialized='view') }}

with adjustments as (
    select *, {{ link_key('record') }} as record_link_key, {{ address_of('record') }} as record_address
    from {{ ref('int_adjustment_rows') }}
),

records as (
    select *, {{ link_key('link') }} as link_key, {{ address_of('link') }} as link_address
    from {{ ref('int_raw_scores') }}
    where feed in (select adjustments.feed from adjustments)
),

narrowing_agents as (
    {{ people_named('adjustments', 'narrowing_agent') }}
),

found as (
    select adjustments.version_key, records.row_key, true as is_by_id
    from adjustments
    inner join records on adjustments.feed = records.feed and adjustments.record = records.record_id
    union all
    select adjustments.version_key, records.row_key, false as is_by_id
    from adjustments
    inner join records on adjustments.feed = records.feed and adjustments.record_link_key = records.link_key
    -- Ticket 812 is not chat 812, nor another desk's ticket 812.
    where
        {{ names_a_record('adjustments.record') }}
        or {{ is_same_address('adjustments.record_address', 'records.link_address') }}
),

narrowed as (
    select found.version_key, records.row_key, records.exclusion_reason
    from found
    inner join adjustments on found.version_key = adjustments.version_key
    inner join records on adjustments.feed = records.feed and found.row_key = records.row_key
    left join narrowing_agents
        on found.version_key = narrowing_agents.version_key and records.eid = narrowing_agents.eid
    where
        (adjustments.narrowing_date is null or adjustments.narrowing_date = records.kpi_date)
        and (
            adjustments.narrowing_agent is null
            or adjustments.narrowing_agent = records.agent_email
            or narrowing_agents.eid is not null
        )
    -- 123 is the evaluation with that id, rather than one whose link ends in /123.
    qualify
        found.is_by_id
        or records.link = adjustments.record
        or {{ count_where('found.is_by_id') }} over (partition by found.version_key) = 0
)

select
    version_key,
    count(distinct case when exclusion_reason is null then row_key end) as match_count,
    max(case when exclusion_reason is null then row_key end) as row_key,
    -- An id's earlier versions say nothing of why its latest is left out.
    coalesce(min(nullif(exclusion_reason, 'superseded')), min(exclusion_reason)) as left_out_as
from narrowed
group by version_key
