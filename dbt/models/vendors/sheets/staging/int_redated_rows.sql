{{ config(materialized='table') }}

{#
    An archived row has been re-dated if a later row with its agent and link replaces it in one edit, or if it is cut and
    pasted with nothing but its date changed. int_possible_repeats lists the pairs that this leaves in doubt.
#}
{% set archive = 'archives.feed, archives.batch_id, archives.from_date' %}
{% set is_one_edit = '(departed.is_new_date and arrived.is_new_date)' %}
{% set audit = 'feed, agent_email, link' %}

with archives as (
    select * from {{ source('control', 'archives') }}
),

versions as (
    select * exclude (link, link_key), link_key as link from ({{ scored_versions() }}) as sheets
    where feed in (select archives.feed from archives)
),

steps as (
    select {{ audit }}, kpi_date, cells, record_id, valid_from_batch_id as batch_id, 1 as step from versions
    union all
    select {{ audit }}, kpi_date, cells, record_id, valid_to_batch_id as batch_id, -1 as step from versions
    where valid_to_batch_id is not null
),

-- A row that was edited in its other cells leaves its day and arrives on it at once, and so has not moved.
netted as (
    select *, sum(step) over (partition by {{ audit }}, kpi_date, batch_id) * step > 0 as has_moved from steps
),

moves as (
    select
        *,
        max(case when has_moved then step end) over (partition by {{ audit }}, batch_id)
        > min(case when has_moved then step end) over (partition by {{ audit }}, batch_id) as is_new_date,
        coalesce({{ id_in_link('link', 'conversation') }}, {{ id_in_link('link', 'item') }}) is not null
            as names_a_conversation,
        {{ id_in_link('link', 'customer') }} is not null as names_a_customer
    from netted
),

departures as (
    select
        moves.*,
        archives.before_date,
        -sum(case when moves.batch_id > archives.batch_id then moves.step else 0 end)
            over (partition by {{ archive }}, moves.agent_email, moves.link, moves.kpi_date) as missing_count,
        -- When most of them leave at once, the sheet has moved on to a new tab.
        -2 * sum(moves.step) over (partition by {{ archive }}, moves.batch_id)
        <= sum(case when moves.batch_id <= archives.batch_id then moves.step else 0 end)
            over (partition by {{ archive }}) as do_others_stay
    from moves
    inner join archives
        on moves.feed = archives.feed and moves.kpi_date >= archives.from_date and moves.kpi_date < archives.before_date
    qualify
        missing_count > 0 and moves.step < 0 and moves.has_moved and moves.batch_id > archives.batch_id
        and (moves.names_a_conversation or moves.names_a_customer)
),

-- An agent may be audited twice on one conversation, or surveyed twice by one customer, so a link alone proves nothing.
pairs as (
    select
        departed.feed,
        departed.agent_email,
        departed.link,
        departed.kpi_date as archived_date,
        departed.missing_count,
        arrived.kpi_date,
        case when departed.cells = arrived.cells then arrived.cells end as kept_cells
    from departures as departed
    inner join moves as arrived
        on
            departed.feed = arrived.feed
            and departed.agent_email = arrived.agent_email
            and departed.link = arrived.link
            and departed.batch_id <= arrived.batch_id
            and departed.before_date <= arrived.kpi_date
    where
        arrived.step > 0 and arrived.has_moved
        and (departed.record_id is null or arrived.record_id is null)
        and (
            (departed.do_others_stay and {{ is_one_edit }})
            -- A customer may well give the same score again, and a tab that has gone has nothing left to cut.
            or (
                departed.cells = arrived.cells and departed.names_a_conversation
                and (departed.do_others_stay or {{ is_one_edit }})
            )
        )
),

counts as (
    select {{ audit }}, sum(missing_count) as row_count
    from (select distinct {{ audit }}, archived_date, missing_count from pairs) as archived_days
    group by {{ audit }}
)

select pairs.feed, pairs.agent_email, pairs.link, pairs.kpi_date, counts.row_count, max(pairs.kept_cells) as kept_cells
from pairs
inner join counts on pairs.feed = counts.feed and pairs.agent_email = counts.agent_email and pairs.link = counts.link
group by pairs.feed, pairs.agent_email, pairs.link, pairs.kpi_date, counts.row_count
