{#
    Bronze holds only the newest batches, so a full refresh would erase the history. On Snowflake, dbt would make the
    table transient, with no Fail-safe.
#}
{% macro silver_config(unique_key) -%}
    {{ config(
        schema='silver', materialized='incremental', incremental_strategy='delete+insert', unique_key=unique_key,
        on_schema_change='fail', full_refresh=false, transient=false,
    ) }}
{%- endmacro %}

{# One row for each distinct version of a record, with the place where it was last seen. #}
{% macro record_history(bronze, columns) -%}
    {{ silver_config('record_hash') }}
    with repeated as (
        select record_hash from {{ bronze }}
        group by record_hash
        having count(*) > 1
    ),

    {#- Only the repeats are sorted, which spares a backfill most of its memory. #}
    last_seen as (
        select * from {{ bronze }} as bronze
        where not exists (select 1 from repeated where repeated.record_hash = bronze.record_hash)

        union all

        select * from {{ bronze }}
        where record_hash in (select repeated.record_hash from repeated)
        qualify row_number() over (
            partition by record_hash
            order by
                cast(batch_id as bigint) desc nulls last,
                cast(source_file_number as bigint) desc nulls last,
                cast(source_row as bigint) desc nulls last
        ) = 1
    ),

    typed as (
        {{ with_zone_advice(typed_rows('last_seen', columns)) }}
    )

    select * from typed
{%- endmacro %}


{#
    One row for each unbroken run of snapshots in which a sheet held a row. Rows have no id, so a row is known by
    its cells and by which copy of those cells it is: sorting moves a version, and an edit ends one and starts
    another. Bronze has only the rows that a snapshot stored; control.last_seen_rows says how long later ones kept them.
    Snapshots that the table has seen are skipped, so absorbing twice changes nothing.
#}
{% macro sheet_history(feed, bronze, columns) -%}
    {{ silver_config('version_key') }}
    {%- set place = ['batch_id', 'source_file', 'source_file_number', 'source_row'] -%}

    with typed as (
        {{ with_zone_advice(typed_rows(bronze, dict(columns, other_cells='text'))) }}
    ),

    snapshots as (
        select
            batch_id,
            landed_at,
            lag(batch_id) over (order by batch_id) as previous_batch_id,
            lead(batch_id) over (order by batch_id) as next_batch_id,
            lead(landed_at) over (order by batch_id) as next_landed_at,
            max(case when coalesce(is_whole, true) then batch_id end) over (
                order by batch_id rows between unbounded preceding and current row
            ) as whole_batch_id
        from {{ source('control', 'batches') }}
        where feed = '{{ feed }}'
    ),

    {%- if is_incremental() %}

    seen as (
        select coalesce(max(coalesce(valid_to_batch_id, batch_id)), 0) as batch_id from {{ this }}
    ),

    earlier_copies as (
        select versions.record_hash, snapshots.whole_batch_id, max(versions.copy_number) as copy_count
        from {{ this }} as versions
        inner join snapshots on versions.batch_id = snapshots.batch_id
        where versions.record_hash in (select typed.record_hash from typed)
        group by versions.record_hash, snapshots.whole_batch_id
    ),
    {%- endif %}

    {#- Copies are numbered on from the last snapshot that was stored whole, so no two ever share a number. #}
    arrivals as (
        select
            typed.*,
            cast({% if is_incremental() %}coalesce(earlier_copies.copy_count, 0) + {% endif %}row_number() over (
                partition by snapshots.whole_batch_id, typed.record_hash
                order by typed.batch_id, typed.source_file_number, typed.source_row
            ) as bigint) as copy_number,
            typed.batch_id as first_batch_id,
            snapshots.landed_at as first_landed_at,
            snapshots.previous_batch_id
        from typed
        inner join snapshots on typed.batch_id = snapshots.batch_id
        {%- if is_incremental() %}
        inner join seen on typed.batch_id > seen.batch_id
        left join earlier_copies
            on typed.record_hash = earlier_copies.record_hash and snapshots.whole_batch_id = earlier_copies.whole_batch_id

        union all

        select * exclude (version_key, valid_to_batch_id, valid_to), null as previous_batch_id
        from {{ this }}
        where valid_to_batch_id is null and batch_id < (select max(snapshots.batch_id) from snapshots)
        {%- endif %}
    ),

    {#- A block is BLOCK_ROWS of landing/last_seen.py. #}
    sightings as (
        select
            arrivals.* exclude ({{ place | join(', ') }}),
            coalesce(last_seen.last_batch_id, arrivals.batch_id) as batch_id,
            coalesce(last_seen.last_source_file, arrivals.source_file) as source_file,
            coalesce(last_seen.last_source_file_number, arrivals.source_file_number) as source_file_number,
            cast(arrivals.source_row + coalesce(last_seen.shift, 0) as bigint) as source_row
        from arrivals
        left join (select * from {{ source('control', 'last_seen_rows') }} where feed = '{{ feed }}') as last_seen
            on arrivals.batch_id = last_seen.batch_id
            and arrivals.source_file_number = last_seen.source_file_number
            and cast(floor({{ quotient('arrivals.source_row', 256) }}) as bigint) = last_seen.block_number
            and arrivals.source_row between last_seen.first_row and last_seen.last_row
    ),

    {#- A row that was stored again goes on with its version, if that stood in the snapshot before. #}
    linked as (
        select
            *,
            coalesce(lag(batch_id) over (partition by record_hash, copy_number order by batch_id) = previous_batch_id, false)
                as is_continued
        from sightings
    ),

    versions as (
        select
            * exclude (first_batch_id, first_landed_at, previous_batch_id, is_continued),
            {%- for column, version_column in [('first_batch_id', 'valid_from_batch_id'), ('first_landed_at', 'valid_from')] %}
            max(case when not is_continued then {{ column }} end) over (
                partition by record_hash, copy_number order by batch_id rows between unbounded preceding and current row
            ) as {{ version_column }}{{ ',' if not loop.last }}
            {%- endfor %}
        from linked
        qualify not coalesce(lead(is_continued) over (partition by record_hash, copy_number order by batch_id), false)
    )

    select
        versions.* exclude ({{ place | join(', ') }}, copy_number, valid_from_batch_id, valid_from),
        {%- for column in place + ['copy_number', 'valid_from_batch_id', 'valid_from'] %}
        versions.{{ column }},
        {%- endfor %}
        snapshots.next_batch_id as valid_to_batch_id,
        snapshots.next_landed_at as valid_to,
        versions.record_hash || '-' || cast(versions.copy_number as varchar)
        || '-' || cast(versions.valid_from_batch_id as varchar) as version_key
    from versions
    inner join snapshots on versions.batch_id = snapshots.batch_id
{%- endmacro %}
