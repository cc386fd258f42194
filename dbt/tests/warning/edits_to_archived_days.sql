-- depends_on: {{ ref('fct_excluded_records') }}
{% set compared = ['feed', 'kpi_date', 'agent_email', 'channel', 'score'] %}
{% set archive = 'partition by archives.feed, archives.from_date' %}

with scored_rows as (
    select * from {{ ref('int_scored_rows') }}
),

-- A row that was only saved in another form, such as beside a new column, is no edit.
frozen as (
    select distinct {{ compared | join(', ') }} from scored_rows
    where is_carried
),

changed as (
    select
        edits.feed as case_feed,
        edits.source_file as case_source_file,
        edits.source_row as case_source_row,
        edits.kpi_date as case_kpi_date,
        'added or changed' as case_edit
    from scored_rows as edits
    left join frozen
        on
            edits.feed = frozen.feed
            and edits.kpi_date = frozen.kpi_date
            and coalesce(edits.agent_email, '') = coalesce(frozen.agent_email, '')
            and edits.channel = frozen.channel
            and coalesce(edits.score, -1) = coalesce(frozen.score, -1)
    where edits.exclusion_reason = 'archived' and frozen.feed is null
),

archived_rows as (
    select
        scored_rows.*,
        {{ count_where('scored_rows.is_carried') }} over ({{ archive }}) as left_count,
        {{ count_where('not scored_rows.is_carried') }} over ({{ archive }}) as staying_count,
        min(case when not scored_rows.is_carried then scored_rows.kpi_date end)
            over ({{ archive }}) as first_staying_date,
        -- An edit leaves the old row and brings a new one, and is reported as that.
        sum(case when scored_rows.is_carried then 1 when scored_rows.exclusion_reason = 'archived' then -1 else 0 end)
            over (partition by scored_rows.feed, scored_rows.kpi_date, scored_rows.agent_email) as missing_count
    from scored_rows
    inner join {{ source('control', 'archives') }} as archives
        on
            scored_rows.feed = archives.feed
            and scored_rows.kpi_date >= archives.from_date
            and scored_rows.kpi_date < archives.before_date
),

-- Clearing the old rows is what an archive is for. One that leaves from among the others may have a new date.
departed as (
    select
        archived_rows.feed as case_feed,
        archived_rows.source_file as case_source_file,
        archived_rows.source_row as case_source_row,
        archived_rows.kpi_date as case_kpi_date,
        'gone, and still counted' as case_edit
    from archived_rows
    where
        archived_rows.is_carried
        and archived_rows.exclusion_reason is null
        and archived_rows.missing_count > 0
        and (
            archived_rows.first_staying_date <= archived_rows.kpi_date
            or (archived_rows.left_count <= archived_rows.staying_count and archived_rows.left_count <= 5)
        )
        and 2 * archived_rows.staying_count >= archived_rows.left_count
        and not exists (
            select 1 from scored_rows as edits
            where
                edits.exclusion_reason = 'archived'
                and {{ names_a_record('edits.link') }}
                and edits.feed = archived_rows.feed
                and edits.agent_email = archived_rows.agent_email
                and {{ link_key('edits.link') }} = {{ link_key('archived_rows.link') }}
        )
),

cases as (
    select * from changed
    union all
    select * from departed
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_kpi_date desc nulls last, case_feed, case_source_file, case_source_row') }}
