with targets as (
    select * from {{ ref('targets') }}
    where valid_to_batch_id is null
),

csat_scale as (
    select * from {{ source('control', 'score_scales') }}
    where feed = 'csat'
),

read_rows as (
    select
        targets.*,
        coalesce(targets.start_date, {{ earliest_day() }}) as from_date,
        case
            when targets.target_out_of is null then {{ as_measure('targets.target') }}
            when targets.metric = 'FCR' then {{ ratio('targets.target', 'targets.target_out_of') }}
            when targets.metric = 'QA'
                then {{ ratio(as_measure('targets.target') ~ ' * 100', 'targets.target_out_of') }}
            when targets.metric = 'CSAT' and targets.target_out_of = csat_scale.max_score
                then {{ as_measure('targets.target') }}
        end as target_value,
        case targets.metric when 'FCR' then 1 when 'QA' then 100 when 'CSAT' then csat_scale.max_score end as highest
    from targets
    cross join csat_scale
),

judged as (
    select
        *,
        coalesce(
            unreadable_values,
            case
                when target is null then null
                when coalesce(metric, '') not in ('AHT', 'QA', 'CSAT', 'FCR') then 'metric is not aht, qa, csat or fcr'
                when target_value is null or target_value < 0 or target_value > highest then 'target is off the scale'
            end
        ) as fault
    from read_rows
)

select
    judged.source_file,
    judged.source_row,
    lower(judged.metric) as metric,
    judged.from_date,
    judged.target_value as target,
    case
        when judged.start_date_text is not null then 'bad_date'
        when judged.fault is not null then 'unreadable'
        when judged.target_value is null then 'no_target'
        when
            row_number() over (
                partition by judged.metric, judged.from_date, judged.fault is null and judged.target_value is not null
                order by judged.source_file_number desc nulls last, judged.source_row desc nulls last
            ) > 1
            then 'superseded'
    end as exclusion_reason,
    judged.fault as unreadable_values
from judged
