{% set open_wait = business_clock_reading('ruled.open_until_at', 'wait_end')
    ~ ' - ' ~ business_clock_reading('ruled.open_from_at', 'wait_start') %}

with contacts as {{ read_afresh() }} (
    select * from {{ ref('int_queued_contacts') }}
),

rules as (
    {{ service_level_rules() }}
),

queue_days as (
    select distinct kpi_date, channel, inbox_id from contacts
),

-- A line of business is more specific than a channel, and both together more than either.
rules_in_force as (
    select queue_days.*, rules.within_seconds, rules.short_abandon_seconds, rules.counts_abandons, rules.clock
    from queue_days
    left join {{ ref('dim_inbox') }} as inboxes on queue_days.inbox_id = inboxes.inbox_id
    inner join rules
        on
            queue_days.kpi_date >= rules.from_date
            and (rules.channel is null or rules.channel_key = {{ spelling_key('queue_days.channel') }})
            and (rules.line_of_business is null or lower(rules.line_of_business) = lower(inboxes.line_of_business))
    qualify row_number() over (
        partition by queue_days.kpi_date, queue_days.channel, queue_days.inbox_id
        order by
            rules.line_of_business is null asc,
            rules.channel is null asc,
            rules.from_date desc nulls last,
            rules.rule_number desc nulls last
    ) = 1
),

ruled as (
    select
        contacts.*,
        {{ as_measure(seconds_between('contacts.queued_at', 'contacts.wait_ended_at')) }} as wait_time,
        rules_in_force.within_seconds,
        coalesce(rules_in_force.short_abandon_seconds, 0) as short_abandon_seconds,
        coalesce(rules_in_force.counts_abandons, true) as counts_abandons,
        rules_in_force.clock,
        case when rules_in_force.clock = 'business' then contacts.queued_at end as open_from_at,
        case when rules_in_force.clock = 'business' then contacts.wait_ended_at end as open_until_at
    from contacts
    left join rules_in_force
        on
            contacts.kpi_date = rules_in_force.kpi_date
            and contacts.channel = rules_in_force.channel
            and contacts.inbox_id is not distinct from rules_in_force.inbox_id
),

timed as (
    select
        ruled.*,
        case ruled.clock
            when 'calendar' then ruled.wait_time
            when 'business' then {{ as_measure(open_wait) }}
        end as clock_wait_time,
        coalesce(
            ruled.outcome = 'abandoned' and ruled.counts_abandons and ruled.wait_time <= ruled.short_abandon_seconds,
            false
        ) as is_short_abandon
    from ruled
    {{ join_business_clock('ruled.open_from_at', 'wait_start') }}
    {{ join_business_clock('ruled.open_until_at', 'wait_end') }}
)

select
    timed.contact_id,
    timed.kpi_date,
    timed.kpi_hour,
    lpad(cast(timed.kpi_hour as varchar), 2, '0') || case when timed.is_past_half_hour then ':30' else ':00' end
        as half_hour,
    timed.queued_at,
    timed.channel,
    timed.inbox_id,
    inbox_months.is_xo_inbox,
    timed.conversation_id,
    timed.customer_id,
    timed.outcome,
    timed.wait_time,
    timed.left_at,
    timed.left_date,
    {{ as_measure('timed.within_seconds') }} as within_seconds,
    timed.clock,
    timed.clock_wait_time,
    timed.is_short_abandon,
    case
        when timed.within_seconds is null then false
        when timed.outcome = 'answered' then timed.wait_time is not null
        when timed.outcome = 'abandoned' then timed.counts_abandons and not timed.is_short_abandon
        else coalesce(timed.clock_wait_time > timed.within_seconds, false)
    end as is_in_service_level_base,
    coalesce(timed.outcome = 'answered' and timed.clock_wait_time <= timed.within_seconds, false)
        as is_answered_in_time,
    timed.is_in_time_at_source as within_sla,
    timed.feed,
    timed.row_key
from timed
{{ join_inbox_months('timed', 'timed.kpi_date') }}
