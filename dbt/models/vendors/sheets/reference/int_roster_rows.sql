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
        ) }} as last_date
    from rows_in_use
    left join comebacks on rows_in_use.version_key = comebacks.version_key
)

select
    version_key,
    eid,
    agent_id,
    coalesce({{ email_in('email') }}, email) as agent_email,
    nullif(trim(coalesce(email, '') || ' ' || coalesce(other_emails, '')), '') as all_emails,
    full_name as agent_full_name,
    team_lead,
    site,
    from_date,
    last_date as to_date,
    is_kept,
    noticed_on,
    source_file,
    source_row,
    coalesce(fault, case when last_date < from_date then 'cancelled' end) as exclusion_reason,
    {{ faults_needing('eid') }} as unreadable_values
from dated
