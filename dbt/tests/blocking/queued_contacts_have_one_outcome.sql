{% set outcomes = ['answered', 'abandoned', 'unanswered', 'waiting'] %}

with contacts as (
    select * from {{ ref('fct_queued_contacts') }}
),

-- A report that lacks the columns for an outcome gives no queued contact at all.
queue_batches as (
    select distinct feed, batch_id from {{ ref('int_queued_contacts') }}
),

-- The work sessions reach the same contacts by another road.
worked as (
    select sessions.feed, sessions.contact_id
    from {{ ref('int_work_sessions') }} as sessions
    left join queue_batches on sessions.feed = queue_batches.feed and sessions.batch_id = queue_batches.batch_id
    where sessions.contact_id is not null
    group by sessions.feed, sessions.contact_id
    having
        count(*) = {{ count_where(
            "sessions.direction = 'INBOUND' and sessions.started_at is not null and queue_batches.feed is not null"
        ) }}
        and count(*) > {{ count_where(
            "sessions.exclusion_reason in ('filtered', 'ignored', 'unreadable', 'not_queued')"
        ) }}
),

counts as (
    select 'contacts' as counted, count(*) as row_count from {{ ref('int_queued_contacts') }}
    union all
    select 'with_an_outcome' as counted, count(*) as row_count from contacts
    where outcome in ('{{ outcomes | join("', '") }}')
    {% for total in ['offered_count', outcomes | join('_count + ') ~ '_count'] %}
        union all
        select '{{ total }}' as counted, coalesce(sum({{ total }}), 0) as row_count from {{ ref('agg_queue_daily') }}
    {% endfor %}
)

select counted as fault from counts
where row_count <> (select count(*) from contacts)
union all
select worked.contact_id as fault
from worked
left join contacts on worked.feed = contacts.feed and worked.contact_id = contacts.contact_id
where contacts.contact_id is null
