{# One row for each distinct version of a record, with the place where it was last seen. #}
{% macro record_history(bronze, columns) -%}
    with typed as (
        {{ typed_rows(bronze, columns) }}
    )

    select *
    from typed
    qualify row_number() over (
        partition by record_hash
        order by batch_id desc nulls last, source_file_number desc nulls last, source_row desc nulls last
    ) = 1
{%- endmacro %}


{#
    One row for each unbroken run of snapshots in which a sheet held a row. Rows have no id, so a row is known by
    its cells and by which copy of those cells it is: sorting moves a version, and an edit ends one and starts
    another. Snapshots that the table has seen are skipped, so absorbing twice changes nothing.
#}
{% macro sheet_history(feed, bronze, columns) -%}
    with typed as (
        {{ typed_rows(bronze, dict(columns, other_cells='text')) }}
    ),

    snapshots as (
        select
            batch_id,
            landed_at,
            row_number() over (order by batch_id) as snapshot_number,
            lead(batch_id) over (order by batch_id) as next_batch_id,
            lead(landed_at) over (order by batch_id) as next_landed_at
        from {{ source('control', 'batches') }}
        where feed = '{{ feed }}'
    ),

    sightings as (
        select
            typed.*,
            row_number() over (
                partition by typed.batch_id, typed.record_hash order by typed.source_file_number, typed.source_row
            ) as copy_number,
            typed.batch_id as first_batch_id,
            snapshots.landed_at as first_landed_at
        from typed
        inner join snapshots on typed.batch_id = snapshots.batch_id
        {%- if is_incremental() %}
        where typed.batch_id > (select coalesce(max(coalesce(valid_to_batch_id, batch_id)), 0) from {{ this }})

        union all

        select * exclude (version_key, valid_to_batch_id, valid_to)
        from {{ this }}
        where valid_to_batch_id is null
        {%- endif %}
    ),

    runs as (
        select
            sightings.*,
            snapshots.next_batch_id,
            snapshots.next_landed_at,
            snapshots.snapshot_number - row_number() over (
                partition by sightings.record_hash, sightings.copy_number order by sightings.batch_id
            ) as run_number
        from sightings
        inner join snapshots on sightings.batch_id = snapshots.batch_id
    ),

    versions as (
        select
            * exclude (first_batch_id, first_landed_at, next_batch_id, next_landed_at, run_number),
            {%- for column, version_column in [('first_batch_id', 'valid_from_batch_id'), ('first_landed_at', 'valid_from')] %}
            first_value({{ column }}) over (
                partition by record_hash, copy_number, run_number order by batch_id
                rows between unbounded preceding and current row
            ) as {{ version_column }},
            {%- endfor %}
            next_batch_id as valid_to_batch_id,
            next_landed_at as valid_to
        from runs
        qualify row_number() over (
            partition by record_hash, copy_number, run_number order by batch_id desc nulls last
        ) = 1
    )

    select
        *,
        record_hash || '-' || cast(copy_number as varchar) || '-' || cast(valid_from_batch_id as varchar) as version_key
    from versions
{%- endmacro %}
