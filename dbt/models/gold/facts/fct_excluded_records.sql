with gladly as (
    select * from {{ ref('int_excluded_gladly_records') }}
),

scored_rows as (
    select * from {{ ref('int_scored_rows') }}
),

tagged as (
    select distinct conversation_id from {{ ref('int_active_topics') }}
),

counted_scores as (
    {% for feed, fact in [('qa', 'fct_qa_internal'), ('qa_partner', 'fct_qa_partner'), ('csat', 'fct_csat')] %}
        select '{{ feed }}' as feed, source_file, source_row, kpi_date, conversation_id from {{ ref(fact) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

reference_rows as (
    select 'roster' as feed, source_file, source_row, exclusion_reason, eid as record_id, unreadable_values
    from {{ ref('int_roster_rows') }}
    where not is_kept

    union all

    select 'targets' as feed, source_file, source_row, exclusion_reason, metric as record_id, unreadable_values
    from {{ ref('int_target_rows') }}

    union all

    select
        'inbox_glossary' as feed, source_file, source_row, exclusion_reason, inbox_id as record_id, unreadable_values
    from {{ ref('int_inbox_rows') }}
),

sheet_rows as (
    select
        feed,
        source_file,
        source_row,
        exclusion_reason as reason,
        false as is_counted,
        kpi_date,
        agent_email as record_id,
        unreadable_values
    from scored_rows
    where exclusion_reason is not null

    union all

    select
        counted_scores.feed,
        counted_scores.source_file,
        counted_scores.source_row,
        case when counted_scores.conversation_id is null then 'no_conversation' else 'untagged' end as reason,
        true as is_counted,
        counted_scores.kpi_date,
        counted_scores.conversation_id as record_id,
        null as unreadable_values
    from counted_scores
    left join tagged on counted_scores.conversation_id = tagged.conversation_id
    where tagged.conversation_id is null

    union all

    select
        feed,
        source_file,
        source_row,
        coalesce(exclusion_reason, 'unreadable') as reason,
        exclusion_reason is null as is_counted,
        null as kpi_date,
        record_id,
        unreadable_values
    from reference_rows
    where exclusion_reason is not null or unreadable_values is not null
)

select feed, source_file, source_row, reason, is_counted, kpi_date, record_id, unreadable_values, row_key
from gladly

union all

select
    'messages' as feed, source_file, source_row, exclusion_reason as reason, false as is_counted, kpi_date,
    message_id as record_id, unreadable_values, record_hash as row_key
from {{ ref('int_messages') }}
where exclusion_reason is not null

union all

select
    feed, source_file, source_row, reason, is_counted, kpi_date, record_id, unreadable_values,
    source_file || ' ' || cast(source_row as varchar) as row_key
from sheet_rows
