with contacts as (
    select *, {{ month_start('kpi_date') }} as month_start_date from {{ ref('int_queued_contacts') }}
),

answers as (
    select
        inbox_id,
        month_start_date,
        {{ count_where("outcome = 'answered'") }} as answered_count,
        {{ count_where('is_answered_by_xo') }} as xo_answered_count,
        {{ count_where('not is_answered_by_xo') }} as others_answered_count
    from contacts
    group by inbox_id, month_start_date
),

-- A backlog can last into a month in which its inbox has no contact.
months as (
    select month_start_date from answers
    union
    select {{ month_start('kpi_date') }} as month_start_date from {{ ref('int_queue_days') }}
),

inboxes as (
    select distinct inbox_id from answers
)

select
    inboxes.inbox_id,
    months.month_start_date,
    glossary.staffed_by,
    coalesce(answers.answered_count, 0) as answered_count,
    coalesce(answers.xo_answered_count, 0) as xo_answered_count,
    coalesce(answers.others_answered_count, 0) as others_answered_count,
    coalesce(upper(glossary.staffed_by) = 'XO', answers.others_answered_count * 2 <= answers.answered_count, true)
        as is_xo_inbox
from inboxes
cross join months
left join answers
    on inboxes.inbox_id is not distinct from answers.inbox_id and months.month_start_date = answers.month_start_date
-- The glossary speaks for contacts that have no inbox under the name that the checks give them.
left join {{ ref('dim_inbox') }} as glossary on coalesce(inboxes.inbox_id, '(blank)') = glossary.inbox_id
