{{ config(materialized='table') }}

{% set typed_score = as_measure('sheet_rows.score_as_typed') %}
{% set day_or_last = "coalesce(versions.kpi_date, date '2099-12-31')" %}
{% set equal_rows %}
    partition by
        feed, is_frozen, is_filtered, is_superseded, record_id, kpi_date, time_of_day, agent_email, channel_as_typed,
        link_key, score_on_scale, note, other_cells
    order by is_carried, source_file_number, source_row, batch_id
{% endset %}

with versions as (
    select *, coalesce({{ is_plausible_work_date('kpi_date') }}, false) as has_date
    from ({{ scored_versions() }}) as sheets
),

archives as (
    select * from {{ source('control', 'archives') }}
),

scales as (
    select * from {{ source('control', 'dated_scales') }}
),

-- Batch 0 stands for the latest.
snapshots as (
    select feed, batch_id from archives
    union
    select distinct feed, 0 as batch_id from scales
),

-- An archived row is compared with the rows that stood beside it then, so no later edit changes which was the record.
superseded as (
    select versions.feed, versions.version_key, snapshots.batch_id
    from versions
    inner join snapshots on versions.feed = snapshots.feed
    where
        versions.record_id is not null and versions.has_date
        and case
            when snapshots.batch_id = 0 then versions.valid_to_batch_id is null
            else snapshots.batch_id between versions.valid_from_batch_id and versions.batch_id
        end
    qualify row_number() over (
        partition by versions.feed, snapshots.batch_id, versions.record_id
        order by
            versions.kpi_date desc nulls last, versions.time_of_day desc nulls last,
            versions.source_file_number desc nulls last, versions.source_row desc nulls last, versions.version_key asc
    ) > 1
),

-- An archived day has the rows of its snapshot. Any other day has the latest rows.
placed as (
    select
        versions.*,
        archives.batch_id as archive_batch_id,
        archives.from_date as archive_from_date,
        archives.feed is not null as is_on_archived_day,
        coalesce(
            versions.valid_from_batch_id <= archives.batch_id and archives.batch_id <= versions.batch_id, false
        ) as is_frozen,
        scales.min_score,
        scales.max_score,
        scales.satisfied_score,
        versions.valid_to_batch_id is not null as is_carried
    from versions
    left join scales
        on
            versions.feed = scales.feed
            and {{ day_or_last }} >= scales.from_date
            and {{ day_or_last }} < scales.before_date
    left join archives
        on
            versions.feed = archives.feed
            and versions.kpi_date >= archives.from_date
            and versions.kpi_date < archives.before_date
),

sheet_rows as (
    select
        placed.*,
        -- Another row may stand in its place by now.
        placed.source_file || case
            when placed.is_carried then ' (batch ' || cast(placed.batch_id as varchar) || ')' else ''
        end as shown_file,
        superseded.feed is not null as is_superseded
    from placed
    left join superseded
        on
            placed.feed = superseded.feed
            and placed.version_key = superseded.version_key
            and case when placed.is_frozen then placed.archive_batch_id else 0 end = superseded.batch_id
    where placed.is_frozen or not placed.is_carried
),

-- A QA score may be a share of any total (95%, 19/20). A survey's may only be out of its own scale (4/5).
read_rows as (
    select
        sheet_rows.*,
        sheet_rows.shown_file || ' ' || cast(sheet_rows.source_row as varchar) as row_key,
        case
            when sheet_rows.score_out_of is null or sheet_rows.score_out_of = sheet_rows.max_score
                then {{ typed_score }}
            when sheet_rows.feed <> 'csat'
                then {{ ratio(typed_score ~ ' * sheet_rows.max_score', 'sheet_rows.score_out_of') }}
        end as score_on_scale
    from sheet_rows
),

checked as (
    select
        *,
        coalesce(score_on_scale between min_score and max_score, false) as is_on_scale,
        coalesce(is_auto_fail or score_on_scale between min_score and max_score, false) as has_score,
        row_number() over ({{ equal_rows }}) > 1 as is_repeat,
        first_value(row_key) over ({{ equal_rows }}) as first_row_key
    from read_rows
),

-- A second audit of the same conversation may stand beside the row that moved, and it counts.
redated as (
    select checked.feed, checked.row_key
    from checked
    inner join {{ ref('int_redated_rows') }} as moved
        on
            checked.feed = moved.feed
            and checked.agent_email = moved.agent_email
            and checked.link_key = moved.link
            and checked.kpi_date = moved.kpi_date
    qualify row_number() over (
        partition by moved.feed, moved.agent_email, moved.link
        order by
            checked.is_on_archived_day and not checked.is_frozen,
            case when checked.cells = moved.kept_cells then 0 else 1 end,
            checked.is_repeat and {{ names_a_record('checked.link') }},
            checked.valid_from_batch_id, checked.source_file_number, checked.source_row
    ) <= moved.row_count
),

-- A record that counts on an archived day stays there, whatever version follows.
archived_records as (
    select feed, record_id, min(archive_from_date) as from_date
    from checked
    where is_frozen and has_score and not (is_filtered or is_superseded)
    group by feed, record_id
),

-- Survey tools put rows of questions and codes under the header.
first_dated_rows as (
    select feed, is_carried, source_file, min(source_row) as source_row
    from checked
    where has_date
    group by feed, is_carried, source_file
),

judged as (
    select
        checked.*,
        redated.row_key is not null as is_redated,
        archived_records.from_date < coalesce(checked.archive_from_date, checked.kpi_date) as is_counted_earlier,
        checked.source_row < first_dated_rows.source_row as is_above_every_date,
        -- Both QA sheets are put on 0 to 100, so that they can be averaged together.
        case
            when not checked.is_on_scale then null
            when checked.feed = 'csat' then checked.score_on_scale
            else {{ ratio('checked.score_on_scale * 100', 'checked.max_score') }}
        end as score_before_auto_fail
    from checked
    left join redated on checked.feed = redated.feed and checked.row_key = redated.row_key
    left join archived_records
        on checked.feed = archived_records.feed and checked.record_id = archived_records.record_id
    left join first_dated_rows
        on
            checked.feed = first_dated_rows.feed
            and checked.is_carried = first_dated_rows.is_carried
            and checked.source_file = first_dated_rows.source_file
)

select
    feed,
    shown_file as source_file,
    source_row,
    row_key,
    valid_from_batch_id as batch_id,
    valid_from as arrived_at,
    is_carried,
    is_repeat,
    case when is_repeat then first_row_key end as repeated_row_key,
    case when has_date then kpi_date end as kpi_date,
    agent_email,
    channel_as_typed,
    case when is_auto_fail then 0 else score_before_auto_fail end as score,
    score_on_scale >= satisfied_score as is_satisfied,
    link,
    record_id,
    is_auto_fail,
    score_before_auto_fail,
    case when feed = 'csat' then note end as comment,
    min_score as scale_min,
    max_score as scale_max,
    satisfied_score as satisfied_from,
    answers,
    case
        when is_superseded then 'superseded'
        when is_filtered then 'filtered'
        when not has_date then 'bad_date'
        when (is_on_archived_day and not is_frozen) or is_redated or is_counted_earlier then 'archived'
        when not has_score then 'bad_score'
        when has_bad_id then 'unreadable'
    end as exclusion_reason,
    case
        when is_filtered or is_superseded then null
        when is_auto_fail and has_date and not has_bad_id then null
        when is_above_every_date and unreadable_values like 'date is %; score is %'
            then 'date may be a second header (if so, set skip_rows), and' || substr(unreadable_values, 5)
        when unreadable_values is not null then unreadable_values
        when kpi_date is null then 'date is blank'
        when not has_date then 'date is not in this century'
        when score_as_typed is null then 'score is blank'
        when not has_score then 'score is off the scale'
    end as unreadable_values
from judged
