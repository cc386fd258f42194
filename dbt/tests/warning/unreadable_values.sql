-- depends_on: {{ ref('fct_excluded_records') }}
with faults as (
    select * from {{ ref('int_listed_rows') }}
    where unreadable_values is not null
),

queued_rows as (
    select distinct feed, row_key from {{ ref('int_row_faults') }}
    where is_counted_in_queue_only
),

cases as (
    select
        faults.feed as case_feed,
        faults.source_file as case_source_file,
        faults.source_row as case_source_row,
        -- A survey's cell may hold a customer's words, so only its column is named.
        case
            when faults.feed = 'csat' and contains(faults.unreadable_values, '"')
                then split_part(faults.unreadable_values, '"', 1) || 'not usable'
            else faults.unreadable_values
        end as case_fault,
        faults.is_counted or queued_rows.row_key is not null as case_is_counted,
        row_number() over (
            partition by faults.feed order by faults.source_file desc nulls last, faults.source_row desc nulls last
        ) as case_number_in_feed
    from faults
    left join queued_rows on faults.feed = queued_rows.feed and faults.row_key = queued_rows.row_key
    left join {{ ref('int_judged_days') }} as judged on faults.kpi_date = judged.kpi_date
    -- A row with no day is judged when it arrives. One that applies to every day, such as a target, has no arrival.
    where
        judged.kpi_date is not null
        or (faults.kpi_date is null and (faults.arrived_at is null or {{ is_recent('faults.arrived_at') }}))
),

figures as (
    select
        count(*) as failure_count,
        {{ count_where('not case_is_counted') }} as left_out_count
    from cases
)

-- The feeds take turns, so that one noisy feed does not hide another.
{{ check_result('case_number_in_feed, case_feed') }}
