with log_rows as (
    select
        *,
        -- A file may hold both forms. There, a row with neither a start nor an end is an amount of time on a day.
        coalesce(started_at, ended_at) is not null
        or coalesce(started_at_text, ended_at_text) is not null
        or not ({{ has_column('date') }} and {{ has_column('duration') }}) as is_span
    from {{ ref('time_logs') }}
),

in_our_words as (
    select
        feed,
        {{ origin() }},
        source_kind,
        source_file_number,
        agent as agent_id,
        'any' as agent_named_by,
        {{ email_in('agent') }} as agent_email,
        status,
        started_at,
        case when {{ has_column('ended_at') }} then ended_at else {{ add_seconds('started_at', 'duration') }} end
            as ended_at,
        case when not is_span and {{ is_plausible_work_date('date') }} then date end as kpi_date,
        case when not is_span then duration end as duration,
        is_filtered,
        coalesce(
            {{ fault_of('agent') }},
            case
                when not is_span
                    then coalesce(
                        {{ fault_of('date') }},
                        case when not {{ is_plausible_work_date('date') }} then 'date is in another century' end,
                        {{ fault_of('duration') }}
                    )
                when
                    not {{ has_column('started_at') }}
                    or not ({{ has_column('ended_at') }} or {{ has_column('duration') }})
                    then 'the file needs the columns started_at and ended_at, or date and duration'
                when {{ has_column('ended_at') }}
                    then coalesce({{ fault_of('started_at') }}, {{ fault_of('ended_at', may_be_blank=true) }})
                else coalesce({{ fault_of('started_at') }}, {{ fault_of('duration', may_be_blank=true) }})
            end
        ) as faults
    from log_rows
)

{{ judged_spans('in_our_words') }}
