{% set kept = lost_record_columns() | list %}
{% set month = month_start('kpi_date') %}

with kinds as (
    {% for metric, declared in watched_metrics().items() %}
        select
            '{{ metric }}' as metric,
            {{ loop.index }} as kind_order,
            '{{ declared.records }}' as records,
            nullif('{{ declared.get("sheet", "") }}', '') as sheet
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

decided as (
    select feed from {{ source('control', 'decided_feeds') }}
),

-- A contact that has gone is not also a lost handle time.
departed as (
    select
        departed.*,
        row_number() over (
            order by departed.metric, departed.feed, departed.row_key, departed.lost_on, departed.kpi_date
        ) as departure
    from {{ ref('int_departed_records') }} as departed
    inner join kinds on departed.metric = kinds.metric
    qualify rank() over (partition by departed.feed, departed.row_key order by kinds.kind_order) = 1
),

uncounted as (
    {% for metric, declared in watched_metrics().items() %}
        select
            '{{ metric }}' as metric, {{ kept | join(', ') }}, unreadable_values,
            coalesce({{ declared.get('blanked', 'false') }}, false) as is_blanked,
            coalesce(exclusion_reason, '{{ declared.get("lacking", "no_value") }}') as reason
        from {{ ref(declared.model) }}
        where (exclusion_reason is not null or {{ metric }} is null) and feed in (select departed.feed from departed)
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- What has become of each: the row that has its id, or else stands in its place.
successors as (
    select
        departed.departure,
        uncounted.*,
        true as has_its_id,
        uncounted.source_row = departed.source_row as has_its_place
    from departed
    inner join uncounted
        on
            departed.metric = uncounted.metric
            and departed.feed = uncounted.feed
            and coalesce(departed.item_id, departed.conversation_id)
            = coalesce(uncounted.item_id, uncounted.conversation_id)
    union all
    select departed.departure, uncounted.*, false as has_its_id, true as has_its_place
    from departed
    inner join uncounted
        on
            departed.metric = uncounted.metric
            and departed.feed = uncounted.feed
            and departed.source_file = uncounted.source_file
            and departed.source_row = uncounted.source_row
            and departed.kpi_date = coalesce(uncounted.kpi_date, departed.kpi_date)
),

successor as (
    select * from successors
    qualify row_number() over (
        partition by departure order by has_its_id desc nulls last, has_its_place desc nulls last, row_key asc
    ) = 1
),

lost as (
    select
        departed.metric,
        {% for column in kept %}
            departed.{{ column }},
        {% endfor %}
        departed.lost_on,
        1 as lost_count,
        coalesce(successor.reason, 'gone') as reason,
        {{ fault_to_tell('successor') }} as fault,
        coalesce(successor.source_row, departed.source_row) as row_to_see
    from departed
    left join successor on departed.departure = successor.departure
    left join {{ source('control', 'batches') }} as batches
        on departed.feed = batches.feed and departed.batch_id = batches.batch_id
    where not coalesce(
        case
            when successor.reason in ('merged', 'superseded') and not departed.is_in_sheet then true
            when successor.reason = 'adjusted' and successor.has_its_id then true
            when successor.reason = 'not_on_roster' and 'roster' in (select decided.feed from decided) then true
            when departed.is_in_sheet
                then
                    departed.feed in (select decided.feed from decided)
                    and coalesce(successor.reason, '') <> 'not_on_roster'
            -- Withdrawn.
            when batches.batch_id is null then true
            -- Cells were cleared, and nothing shows that the record has moved on.
            when successor.is_blanked and coalesce(successor.kpi_date, departed.kpi_date) = departed.kpi_date then false
            -- A later version that can be read.
            else
                successor.has_its_id and successor.batch_id > departed.batch_id
                and successor.row_key <> departed.row_key and successor.unreadable_values is null
        end,
        false
    )
),

months as (
    select
        figures.metric,
        {{ month }} as month_start_date,
        sum(
            case
                when figures.publication = publication.publication then figures.previous_count
                else figures.record_count
            end
        ) as published_count,
        sum(figures.record_count) as counted_count
    from {{ ref('int_reported_figures') }} as figures
    cross join {{ source('control', 'publication') }} as publication
    where figures.subject_kind = 'agent' and figures.next_publication is null
    group by all
),

newly_excluded as (
    select records.feed, {{ month_start('records.kpi_date') }} as month_start_date, count(*) as excluded_count
    from {{ ref('int_set_aside_rows') }} as asked
    inner join {{ ref('int_scored_rows') }} as records on asked.feed = records.feed and asked.row_key = records.row_key
    where records.exclusion_reason = 'adjusted'
    group by all
),

-- Without the last database, only the journal says what was published, and it has counts alone.
shortfalls as (
    select
        months.metric,
        kinds.sheet as feed,
        months.month_start_date as kpi_date,
        months.published_count - months.counted_count - coalesce(newly_excluded.excluded_count, 0) as lost_count,
        'fewer' as reason
    from months
    inner join kinds on months.metric = kinds.metric
    left join newly_excluded
        on kinds.sheet = newly_excluded.feed and months.month_start_date = newly_excluded.month_start_date
    where
        months.published_count > months.counted_count + coalesce(newly_excluded.excluded_count, 0)
        and not exists ({{ as_published('published_records', dict(source_file='varchar')) }})
        and coalesce(kinds.sheet, '') not in (
            select coalesce(sheets.sheet, '') from decided left join kinds as sheets on decided.feed = sheets.sheet
        )
),

either as (
    select * from lost
    union all by name
    select * from shortfalls
),

losses as (
    select *, {{ month }} as month_start_date, lost_on is null as is_new from either
),

totals as (
    select metric, sum(published_count) as published_count from months
    group by metric
),

sheets_in_use as (
    select distinct feed from {{ ref('int_scored_rows') }}
    where coalesce(exclusion_reason, 'adjusted') = 'adjusted' and not is_carried
),

weighed as (
    select
        losses.*,
        kinds.records,
        kinds.sheet,
        months.published_count,
        sum(losses.lost_count) over (partition by losses.metric, losses.month_start_date, losses.is_new) as month_count,
        kinds.sheet is not null and (
            kinds.sheet not in (select sheets_in_use.feed from sheets_in_use)
            or sum(losses.lost_count) over (partition by losses.metric, losses.is_new) >= totals.published_count
        ) as is_whole_sheet
    from losses
    inner join kinds on losses.metric = kinds.metric
    left join months on losses.metric = months.metric and losses.month_start_date = months.month_start_date
    left join totals on losses.metric = totals.metric
)

select
    weighed.metric,
    weighed.records,
    weighed.sheet,
    {% for column in kept %}
        weighed.{{ column }},
    {% endfor %}
    weighed.month_start_date,
    cast(weighed.lost_count as bigint) as lost_count,
    cast(weighed.published_count as bigint) as published_count,
    weighed.reason,
    weighed.fault,
    weighed.row_to_see,
    coalesce(weighed.lost_on, run.today) as lost_on,
    weighed.is_new and coalesce(
        weighed.is_whole_sheet or (weighed.month_count >= 5 and weighed.month_count * 10 > weighed.published_count),
        false
    ) as is_held,
    row_number() over (
        order by weighed.metric, weighed.kpi_date, weighed.source_file, weighed.source_row, weighed.lost_on
    ) as loss_number
from weighed
cross join {{ source('control', 'run') }} as run
left join {{ source('control', 'accepted_losses') }} as accepted
    on weighed.metric = accepted.metric and weighed.month_start_date = accepted.month_start_date
where not (weighed.is_new and weighed.month_count <= coalesce(accepted.lost_count, 0))
