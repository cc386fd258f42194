{% set typed_score = as_measure('sheet_rows.score_as_typed') %}

with versions as (
    {{ scored_versions() }}
),

archives as (
    select * from {{ source('control', 'archives') }}
),

scales as (
    select * from {{ source('control', 'score_scales') }}
),

-- An archived day has the rows of its snapshot, on that snapshot's scale. Any other day has the latest rows.
placed as (
    select
        versions.*,
        archives.feed is not null as is_on_archived_day,
        coalesce(
            versions.valid_from_batch_id <= archives.batch_id and archives.batch_id <= versions.batch_id, false
        ) as is_frozen,
        {% for bound in ['min_score', 'max_score', 'satisfied_score'] %}
            coalesce(archives.{{ bound }}, scales.{{ bound }}) as {{ bound }},
        {% endfor %}
        versions.valid_to_batch_id is not null as is_carried
    from versions
    left join scales on versions.feed = scales.feed
    left join archives
        on
            versions.feed = archives.feed
            and versions.kpi_date >= archives.from_date
            and versions.kpi_date < archives.before_date
),

sheet_rows as (
    select * from placed
    where is_frozen or not is_carried
),

-- A QA score may be a share of any total (95%, 19/20). A survey's may only be out of its own scale (4/5).
read_rows as (
    select
        sheet_rows.*,
        coalesce({{ is_plausible_work_date('sheet_rows.kpi_date') }}, false) as has_date,
        case
            when sheet_rows.score_out_of is null or sheet_rows.score_out_of = sheet_rows.max_score
                then {{ typed_score }}
            when sheet_rows.feed <> 'csat'
                then {{ ratio(typed_score ~ ' * sheet_rows.max_score', 'sheet_rows.score_out_of') }}
        end as score_on_scale,
        {{ names_a_record('sheet_rows.link') }} as names_a_record
    from sheet_rows
),

checked as (
    select
        *,
        coalesce(score_on_scale between min_score and max_score, false) as has_score,
        row_number() over (
            partition by
                feed, is_frozen, is_filtered, kpi_date, time_of_day, agent_email, channel_as_typed, link_key,
                score_on_scale, note, other_cells
            order by is_carried, source_file_number, source_row, batch_id
        ) > 1 as is_repeat,
        -- Survey tools put rows of questions and codes under the header.
        source_row < min(case when has_date then source_row end) over (partition by feed, is_carried, source_file)
            as is_above_every_date
    from read_rows
),

-- A second audit of the same conversation may stand beside the row that moved, and it counts.
judged as (
    select
        checked.*,
        -- Another row may stand in its place by now.
        checked.source_file || case
            when checked.is_carried then ' (batch ' || cast(checked.batch_id as varchar) || ')' else ''
        end as shown_file,
        row_number() over (
            partition by moved.feed, moved.agent_email, moved.link
            order by
                checked.is_on_archived_day and not checked.is_frozen,
                case when checked.cells = moved.kept_cells then 0 else 1 end,
                checked.is_repeat and checked.names_a_record,
                checked.valid_from_batch_id, checked.source_file_number, checked.source_row
        ) <= moved.row_count as is_redated
    from checked
    left join {{ ref('int_redated_rows') }} as moved
        on
            checked.feed = moved.feed
            and checked.agent_email = moved.agent_email
            and checked.link_key = moved.link
            and checked.kpi_date = moved.kpi_date
)

select
    feed,
    shown_file as source_file,
    source_row,
    shown_file || ' ' || cast(source_row as varchar) as row_key,
    valid_from_batch_id as batch_id,
    valid_from as arrived_at,
    is_carried,
    is_repeat,
    case when has_date then kpi_date end as kpi_date,
    agent_email,
    channel_as_typed,
    -- Both QA sheets are put on 0 to 100, so that they can be averaged together.
    case
        when not has_score then null
        when feed = 'csat' then score_on_scale
        else {{ ratio('score_on_scale * 100', 'max_score') }}
    end as score,
    score_on_scale >= satisfied_score as is_satisfied,
    link,
    case
        when is_filtered then 'filtered'
        when not has_date then 'bad_date'
        when (is_on_archived_day and not is_frozen) or is_redated then 'archived'
        when not has_score then 'bad_score'
    end as exclusion_reason,
    case
        when is_filtered then null
        when is_above_every_date and unreadable_values like 'date is %; score is %'
            then 'date may be a second header (if so, set skip_rows), and' || substr(unreadable_values, 5)
        when unreadable_values is not null then unreadable_values
        when kpi_date is null then 'date is blank'
        when not has_date then 'date is not in this century'
        when score_as_typed is null then 'score is blank'
        when not has_score then 'score is off the scale'
    end as unreadable_values
from judged
