with
{% for metric, declared in metrics().items() if declared.transfers %}
    {{ metric }}_records as (
        select supplied.*, transfers.row_key is not null as is_transfer
        from {{ ref(declared.model) }} as supplied
        left join {{ ref(declared.transfers) }} as transfers
            on supplied.feed = transfers.feed and supplied.row_key = transfers.row_key
    ),
{% endfor %}

records as (
    {% for metric, declared in metrics().items() %}
        select
            '{{ metric }}' as metric,
            {{ record_columns() }},
            case when exclusion_reason is null then {{ as_measure(metric) }} end as record_value,
            case
                when exclusion_reason is null and {{ metric }} is not null
                    then {{ as_measure(metric ~ '__divisor' if declared.kind == 'ratio' else 'null') }}
            end as divisor_value,
            {{ 'is_transfer' if declared.transfers else 'false as is_transfer' }},
            case
                when exclusion_reason is not null or {{ metric }} is not null then exclusion_reason
                else coalesce({{ declared.get('lacking_when', 'null') }}, '{{ declared.get("lacking", "no_value") }}')
            end as reason
        from {{ metric ~ '_records' if declared.transfers else ref(declared.model) }}
        where {{ declared.get('rows', 'true') }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    records.metric,
    records.kpi_date,
    records.eid,
    records.agent_as_given,
    case when agents.eid is not null then coalesce(agents.team_lead, {{ unassigned() }}) end as team_lead,
    records.channel,
    coalesce(records.inbox_id, links.inbox_id, {{ unassigned() }}) as inbox_id,
    records.reason is null as is_counted,
    records.record_value,
    records.reason,
    records.unreadable_values,
    records.customer_id,
    records.conversation_id,
    records.item_id,
    records.feed,
    records.source_file,
    records.source_row,
    records.row_key,
    records.divisor_value,
    records.is_transfer
from records
left join {{ ref('fct_topic_links') }} as links
    on records.conversation_id = links.conversation_id and links.is_first_topic
left join {{ ref('int_agent_descriptions') }} as agents
    on records.eid = agents.eid and records.kpi_date between agents.from_date and agents.to_date
