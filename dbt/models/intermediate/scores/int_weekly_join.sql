with responses as (
    select * from {{ ref('int_linked_scores') }}
    where feed = 'csat'
),

conversations as (
    select * from {{ ref('fct_conversations') }}
)

select
    responses.source_file,
    responses.source_row,
    conversations.conversation_id,
    responses.kpi_date,
    responses.eid,
    responses.channel,
    responses.score as csat_score
from responses
inner join conversations
    on
        responses.customer_id = conversations.customer_id
        and responses.channel = conversations.last_channel
        and {{ week_start('responses.kpi_date') }} = {{ week_start('conversations.last_closed_date') }}
