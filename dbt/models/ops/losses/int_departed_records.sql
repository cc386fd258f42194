{{ config(materialized='view') }}

{% set columns = lost_record_columns() %}
{% set kept = columns | join(', ') %}
{% set record_id = 'coalesce(item_id, conversation_id)' %}
{% set day = 'cast(kpi_date as varchar)' %}
{% set batch = 'cast(batch_id as varchar)' %}

{#
    What shows that a published record and a counted one are the same, surest first. A sheet's row may have no id, or a
    corrected one, and then its day stands for it. A row that a setting moved to another day still has its batch.
#}
{% set likenesses = [
    record_id ~ " || ' ' || eid",
    record_id,
    "case when is_in_sheet then " ~ day ~ " || eid else " ~ batch ~ " || source_file || cast(source_row as varchar) end",
    "case when is_in_sheet and " ~ record_id ~ " is null then " ~ day ~ " end",
    "case when is_in_sheet then " ~ batch ~ " || ' ' || eid end",
] %}

with published as (
    {{ as_published('published_records', dict(columns, **dict.fromkeys(watched_metrics(), 'decimal(18, 6)'))) }}
),

lost_earlier as (
    {{ as_published('published_losses', dict(columns, metric='varchar', lost_on='date')) }}
),

{% for side, records in [('published', 'published'), ('counted', ref('int_metric_records'))] %}
    {{ side }}_records as (
        select
            *,
            hash(
                {% for metric in watched_metrics() %}{{ metric }} is null, {% endfor %}
                feed, row_key, kpi_date, eid, {{ record_id }}
            ) as fingerprint
        from {{ records }}
    ),
{% endfor %}

-- Nearly all are as they were, and need no pairing.
changed_published as (
    select * from published_records
    where not exists (select 1 from counted_records where counted_records.fingerprint = published_records.fingerprint)
),

changed_counted as (
    select * from counted_records
    where
        not exists (select 1 from published_records where published_records.fingerprint = counted_records.fingerprint)
        and feed in (select changed_published.feed from changed_published union select lost_earlier.feed from lost_earlier)
),

both_sides as (
    select metric, {{ kept }}, true as was_published, lost_on from lost_earlier
    where {{ is_recent('lost_on') }}
    {% for metric in watched_metrics() %}
        {% for side in ['published', 'counted'] %}
            union all
            select '{{ metric }}' as metric, {{ kept }}, {{ side == 'published' }} as was_published, null as lost_on
            from changed_{{ side }}
            where {{ metric }} is not null
        {% endfor %}
    {% endfor %}
),

unpaired_0 as (
    select *, feed in ('{{ watched_metrics().values() | map(attribute="sheet") | select | join("', '") }}') as is_in_sheet
    from both_sides
){% for likeness in likenesses %},

    unpaired_{{ loop.index }} as (
        select * exclude (likeness)
        from (select *, {{ likeness }} as likeness from unpaired_{{ loop.index0 }}) as likened
        qualify
            likeness is null
            or row_number() over (
                partition by metric, feed, likeness, was_published
                order by lost_on desc nulls first, kpi_date, source_file, source_row
            ) > count(*) over (partition by metric, feed, likeness)
            - count(*) over (partition by metric, feed, likeness, was_published)
    )
{% endfor %}

select metric, {{ kept }}, is_in_sheet, lost_on
from unpaired_{{ likenesses | length }}
where was_published
