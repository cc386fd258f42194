{{ config(materialized='view') }}

with lasting as (
    select *, coalesce(left_date, {{ latest_day() }}) as gone_date from {{ ref('fct_queued_contacts') }}
    where left_date is null or left_date > kpi_date
)

select
    lasting.contact_id,
    days.kpi_date,
    lasting.queued_at,
    lasting.channel,
    lasting.inbox_id,
    inbox_months.is_xo_inbox,
    lasting.conversation_id,
    lasting.customer_id,
    lasting.feed,
    lasting.row_key
from lasting
inner join {{ ref('int_queue_days') }} as days
    on lasting.kpi_date <= days.kpi_date and lasting.gone_date > days.kpi_date
{{ join_inbox_months('lasting', 'days.kpi_date') }}
