{% set latest_first %}
    approved_on desc nulls last, approved_at_second desc nulls last, source_file_number desc nulls last,
    source_row desc nulls last
{% endset %}
{% set typed_score = as_measure('adjustments.typed_score') %}

with adjustments as (
    select * from {{ ref('int_adjustment_rows') }}
),

matched as (
    select
        adjustments.*,
        coalesce(matches.match_count, 0) as match_count,
        matches.left_out_as,
        records.row_key,
        records.source_file as record_source_file,
        records.source_row as record_source_row,
        records.kpi_date,
        records.channel,
        records.eid as raw_eid,
        records.score as raw_score,
        records.scale_min,
        records.scale_max,
        records.satisfied_from,
        -- As in the sheet itself, only a QA score may be a share of any total.
        case
            when adjustments.action <> 'rescore' then null
            when adjustments.typed_out_of is null or adjustments.typed_out_of = records.scale_max then {{ typed_score }}
            when adjustments.feed <> 'csat'
                then {{ ratio(typed_score ~ ' * records.scale_max', 'adjustments.typed_out_of') }}
        end as score_on_scale,
        case when adjustments.action = 'reassign' then lower(adjustments.typed_value) end as new_agent
    from adjustments
    left join {{ ref('int_adjustment_matches') }} as matches on adjustments.version_key = matches.version_key
    left join {{ ref('int_raw_scores') }} as records
        on matches.match_count = 1 and adjustments.feed = records.feed and matches.row_key = records.row_key
),

mentions as (
    select distinct new_agent as agent, 'any' as named_by, kpi_date from matched
),

agents as (
    {{ agents_found('mentions', for_scores=true) }}
),

valued as (
    select
        matched.*,
        agents.eid as new_eid,
        case
            when matched.score_on_scale not between matched.scale_min and matched.scale_max then null
            when matched.feed = 'csat' then matched.score_on_scale
            else {{ ratio('matched.score_on_scale * 100', 'matched.scale_max') }}
        end as new_score
    from matched
    left join agents on matched.new_agent = agents.agent and matched.kpi_date = agents.kpi_date
),

checked as (
    select
        {% for column in ['fault_state', 'fault_detail', 'fix'] %}
            {% set at = loop.index %}
            case
                {% for fault in adjustment_faults() %}
                    when {{ fault[0] }} then {{ "'" ~ fault[1] ~ "'" if at == 1 else fault[at] }}
                {% endfor %}
            end as {{ column }},
        {% endfor %}
        valued.*
    from valued
),

approvers as (
    {{ people_named('adjustments', 'approver') }}
),

approved_by_own_agent as (
    select checked.version_key
    from checked
    inner join approvers on checked.version_key = approvers.version_key
    where approvers.eid in (checked.raw_eid, checked.new_eid)
),

new_owners as (
    select feed, row_key, new_eid
    from checked
    where
        action = 'reassign' and fault_state is null and deleted_in_batch_id is null
        and version_key not in (select own.version_key from approved_by_own_agent as own)
    qualify row_number() over (partition by feed, row_key order by {{ latest_first }}) = 1
),

-- Whoever is given a record is concerned in its score too.
self_approved as (
    select version_key from approved_by_own_agent
    union
    select checked.version_key
    from checked
    inner join new_owners on checked.feed = new_owners.feed and checked.row_key = new_owners.row_key
    inner join approvers on checked.version_key = approvers.version_key and new_owners.new_eid = approvers.eid
    where checked.action <> 'reassign'
),

judged as (
    select
        checked.*,
        checked.fault_state is null and self_approved.version_key is not null as is_self_approved,
        checked.fault_state is null and self_approved.version_key is null as is_sound,
        checked.fault_state is null and self_approved.version_key is null and checked.deleted_in_batch_id is null
            as is_in_force
    from checked
    left join self_approved on checked.version_key = self_approved.version_key
)

select
    version_key,
    source_file,
    source_row,
    batch_id,
    deleted_in_batch_id,
    feed,
    record,
    action,
    typed_value,
    reason,
    approver,
    approved_on,
    case
        when not is_sound then coalesce(fault_state, 'pending')
        when not is_in_force then 'deleted'
        when row_number() over (partition by feed, row_key, action, is_in_force order by {{ latest_first }}) > 1
            then 'superseded'
        when
            action <> 'exclude'
            and {{ count_where("is_in_force and action = 'exclude'") }} over (partition by feed, row_key) > 0
            then 'superseded'
        else 'applied'
    end as state,
    case when is_self_approved then 'its approver is the agent concerned' else fault_detail end as fault_detail,
    case when is_self_approved then 'Have someone else approve it' else fix end as fix,
    row_key,
    record_source_file,
    record_source_row,
    kpi_date,
    channel,
    raw_eid,
    raw_score,
    new_eid,
    new_score,
    score_on_scale >= satisfied_from as is_new_score_satisfied
from judged
