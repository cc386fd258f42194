{% set qa = "('QA', 'QA_INTERNAL', 'QA_PARTNER')" %}
{% set rates = "('FCR', 'SATISFIED')" %}

with targets as (
    select * from {{ ref('targets') }}
    where valid_to_batch_id is null
),

csat_scale as (
    select * from {{ source('control', 'score_scales') }}
    where feed = 'csat'
),

-- A channel goes by its name in Gold, too.
channels as (
    select spelling, max(channel) as channel
    from (
        select channel_as_typed as spelling, channel from {{ ref('int_channels') }}
        union all
        select upper(channel) as spelling, channel from {{ ref('int_channels') }}
    ) as spellings
    group by spelling
),

lines_of_business as (
    select distinct upper(line_of_business) as line_of_business from {{ ref('int_inbox_rows') }}
    where exclusion_reason is null
),

read_rows as (
    select
        targets.*,
        channels.channel as known_channel,
        lines_of_business.line_of_business as known_line,
        coalesce(targets.start_date, {{ earliest_day() }}) as from_date,
        case
            when targets.target_out_of is null then {{ as_measure('targets.target') }}
            when targets.metric in {{ rates }} then {{ ratio('targets.target', 'targets.target_out_of') }}
            when targets.metric in {{ qa }}
                then {{ ratio(as_measure('targets.target') ~ ' * 100', 'targets.target_out_of') }}
            when targets.metric = 'CSAT' and targets.target_out_of = csat_scale.max_score
                then {{ as_measure('targets.target') }}
        end as target_value,
        case
            when targets.metric in {{ rates }} then 1
            when targets.metric in {{ qa }} then 100
            when targets.metric = 'CSAT' then csat_scale.max_score
        end as highest
    from targets
    cross join csat_scale
    left join channels on targets.channel = channels.spelling
    left join lines_of_business on targets.line_of_business = lines_of_business.line_of_business
),

judged as (
    select
        *,
        coalesce(
            unreadable_values,
            case
                when target is null then null
                when highest is null and coalesce(metric, '') <> 'AHT'
                    then 'metric is not aht, qa, qa_internal, qa_partner, csat, satisfied or fcr'
                when target_value is null or target_value < 0 or target_value > highest then 'target is off the scale'
                when channel is not null and known_channel is null then 'channel is not one that any record has'
                when line_of_business is not null and known_line is null
                    then 'line_of_business is not in the inbox glossary'
            end
        ) as fault
    from read_rows
)

select
    judged.source_file,
    judged.source_row,
    lower(judged.metric) as metric,
    judged.known_channel as channel,
    judged.known_line as line_of_business,
    judged.from_date,
    judged.target_value as target,
    case
        when judged.start_date_text is not null then 'bad_date'
        when judged.fault is not null then 'unreadable'
        when judged.target_value is null then 'no_target'
        when
            row_number() over (
                partition by
                    judged.metric, judged.known_channel, judged.known_line, judged.from_date,
                    judged.fault is null and judged.target_value is not null
                order by judged.source_file_number desc nulls last, judged.source_row desc nulls last
            ) > 1
            then 'superseded'
    end as exclusion_reason,
    judged.fault as unreadable_values
from judged
