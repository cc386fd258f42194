{{ config(materialized='view') }}

{% set columns = lost_record_columns() %}
{% set kept = columns | join(', ') %}
{% set sheets = watched_metrics().values() | map(attribute='sheet') | select | join("', '") %}
{% set record_id = 'coalesce(item_id, conversation_id)' %}
{% set day = 'cast(kpi_date as varchar)' %}
{% set batch = 'cast(batch_id as varchar)' %}

{#
    What shows that a published record and a counted one are the same, surest first. A sheet's row may have no id. If
    it was not edited it still has its batch, whichever day a setting moves it to. If it was, its day stands for it.
#}
{% set likenesses = [
    "case when is_in_sheet then row_key || ' ' || " ~ day ~ " || eid end",
    record_id ~ " || ' ' || eid",
    record_id,
    batch ~ " || source_file || cast(source_row as varchar) || case when is_in_sheet then " ~ day ~ " else '' end",
    "case when is_in_sheet then " ~ batch ~ " || ' ' || " ~ day ~ " || eid end",
    "case when is_in_sheet then " ~ batch ~ " || ' ' || eid || ' ' || row_key end",
    "case when is_in_sheet then " ~ batch ~ " || ' ' || eid end",
    "case when is_in_sheet then " ~ day ~ " || eid end",
    "case when is_in_sheet and " ~ record_id ~ " is null then " ~ day ~ " end",
] %}
{# Then, what shows that one is a row that has been set aside on purpose. #}
{% set set_aside_likenesses = [
    "row_key || ' ' || " ~ day ~ " || eid", record_id ~ " || ' ' || " ~ day, day ~ " || eid", batch ~ " || ' ' || " ~ day,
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
                {% for metric in watched_metrics() %}
                    {{ metric }} is null,
                {% endfor %}
                feed, row_key, kpi_date, eid, {{ record_id }}
            ) as fingerprint
        from {{ records }}
    ),
{% endfor %}

-- Nearly all are as they were, and need no pairing.
changed_published as (
    select * from published_records
    where not exists (
        select 1 from counted_records
        where counted_records.fingerprint = published_records.fingerprint
    )
),

changed_feeds as (
    select feed from changed_published
    union
    select feed from lost_earlier
),

changed_counted as (
    select * from counted_records
    where
        feed in (select changed_feeds.feed from changed_feeds)
        and not exists (
            select 1 from published_records
            where published_records.fingerprint = counted_records.fingerprint
        )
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

set_aside as (
    {% for metric, declared in watched_metrics().items() if declared.get('sheet') %}
        select '{{ metric }}' as metric, {{ kept }}, false as was_published, null as lost_on, true as is_in_sheet
        from {{ ref(declared.model) }}
        where
            feed = '{{ declared.sheet }}'
            and row_key in (
                select asked.row_key from {{ ref('int_set_aside_rows') }} as asked
                where asked.feed = '{{ declared.sheet }}'
            )
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

unpaired_0 as (
    select
        *,
        feed in ('{{ sheets }}') as is_in_sheet
    from both_sides
),

{% for likeness in likenesses + set_aside_likenesses %}
    unpaired_{{ loop.index }} as (
        select * exclude (likeness)
        from (
            {% if loop.index0 == likenesses | length %}
                select *, {{ likeness }} as likeness from unpaired_{{ loop.index0 }}
                where was_published
                union all
                select *, {{ likeness }} as likeness from set_aside
            {% else %}
                select *, {{ likeness }} as likeness from unpaired_{{ loop.index0 }}
            {% endif %}
        ) as likened
        qualify
            likeness is null
            or row_number() over (
                partition by metric, feed, likeness, was_published
                order by lost_on desc nulls first, kpi_date asc, source_file asc, source_row asc
            ) > count(*) over (partition by metric, feed, likeness)
            - count(*) over (partition by metric, feed, likeness, was_published)
    ){{ ',' if not loop.last }}
{% endfor %}

select metric, {{ kept }}, is_in_sheet, lost_on
from unpaired_{{ (likenesses + set_aside_likenesses) | length }}
where was_published
