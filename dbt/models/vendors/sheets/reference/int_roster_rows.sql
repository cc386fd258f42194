{{ config(materialized='table') }}

{% set unread_dates = "coalesce(roster.start_date_text, '') || coalesce(roster.end_date_text, '')" %}

with roster as (
    select * from {{ ref('roster') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

-- Other clients' rows stop here, so they never enter this database.
versions as (
    select
        roster.*,
        coalesce(roster.start_date, {{ earliest_day() }}) as from_date,
        {{ lesser('roster.end_date', latest_day()) }} as to_date,
        {{ local_day('roster.valid_to') }} as noticed_on,
        case
            when roster.is_filtered then 'filtered'
            -- Words such as "TBD" mean no date, and are only reported. A mistyped date could mean any.
            when {{ regexp_group(unread_dates, '([0-9])') }} is not null then 'bad_date'
            when roster.eid is null then 'unreadable'
        end as fault
    from roster
    cross join settings
    where {{ is_own_roster_row('roster') }}
),

-- A row that left is kept only if the same snapshot held no other row of that person. A row with the same
-- email, account and start is the same person, with the EID corrected.
rows_in_use as (
    select
        versions.*,
        versions.valid_to_batch_id is not null as is_kept
    from versions
    left join versions as remaining
        on
            versions.valid_to_batch_id >= remaining.valid_from_batch_id
            and not remaining.is_filtered
            and (remaining.valid_to_batch_id is null or versions.valid_to_batch_id < remaining.valid_to_batch_id)
            and (
                versions.eid = remaining.eid
                or (
                    versions.email = remaining.email
                    and coalesce(versions.agent_id, '') = coalesce(remaining.agent_id, '')
                    and versions.from_date = remaining.from_date
                    and remaining.fault is null
                )
            )
    where remaining.version_key is null and (versions.valid_to_batch_id is null or versions.fault is null)
),

-- When the person comes back, the new rows take over from their start; a cancelled one cancels what was kept.
comebacks as (
    select
        kept.version_key,
        min(case when later.to_date < later.from_date then {{ earliest_day() }} else later.from_date end) as back_on
    from rows_in_use as kept
    inner join rows_in_use as later
        on kept.eid = later.eid and kept.valid_to_batch_id < later.valid_from_batch_id
    where later.fault is null
    group by kept.version_key
),

dated as (
    select
        rows_in_use.*,
        {{ lesser(
            lesser('rows_in_use.to_date', 'rows_in_use.noticed_on'), add_days('comebacks.back_on', -1)
        ) }} as last_date,
        coalesce({{ email_in('rows_in_use.email') }}, rows_in_use.email) as agent_email,
        nullif(trim(coalesce(rows_in_use.email, '') || ' ' || coalesce(rows_in_use.other_emails, '')), '') as all_emails
    from rows_in_use
    left join comebacks on rows_in_use.version_key = comebacks.version_key
),

in_force as (
    select
        *,
        {{ plain_name('full_name') }} as plain_name,
        ' ' || {{ regexp_swap('all_emails', '[,;<>()\r\n]', ' ') }} || ' ' as spaced_emails
    from dated
    where fault is null and from_date <= last_date
),

-- One person may change their name or their email. Rows that differ in both at once are two people's, so that EID is
-- a slip or a placeholder, whatever it says. Without emails, the accounts tell.
sharers as (
    select distinct one.eid, one.valid_to_batch_id, one.full_name
    from in_force as one
    inner join in_force as other
        on
            one.eid = other.eid
            and one.valid_to_batch_id is not distinct from other.valid_to_batch_id
            and one.from_date <= other.last_date
            and one.last_date >= other.from_date
    where
        one.plain_name <> other.plain_name
        and case
            when one.agent_email is null or other.agent_email is null then one.agent_id <> other.agent_id
            else
                one.agent_email <> other.agent_email
                and not contains(one.spaced_emails, ' ' || other.agent_email || ' ')
                and not contains(other.spaced_emails, ' ' || one.agent_email || ' ')
        end
),

shared_eids as (
    select eid, valid_to_batch_id, {{ joined_text('full_name') }} as full_names
    from sharers
    group by eid, valid_to_batch_id
),

judged as (
    select
        dated.*,
        'eid "' || shared_eids.eid || '" is given to several people at once: ' || shared_eids.full_names as sharing
    from dated
    left join shared_eids
        on
            dated.eid = shared_eids.eid
            and dated.valid_to_batch_id is not distinct from shared_eids.valid_to_batch_id
            and dated.fault is null
            and dated.from_date <= dated.last_date
)

select
    version_key,
    eid,
    agent_id,
    agent_email,
    all_emails,
    full_name as agent_full_name,
    team_lead,
    {{ email_in('team_lead_email') }} as team_lead_email,
    site,
    from_date,
    last_date as to_date,
    is_kept,
    noticed_on,
    source_file,
    source_row,
    coalesce(fault, case when last_date < from_date then 'cancelled' when sharing is not null then 'unreadable' end)
        as exclusion_reason,
    coalesce(sharing || coalesce('; ' || unreadable_values, ''), {{ faults_needing('eid') }}) as unreadable_values
from judged
