select
    adjustments.source_file,
    adjustments.source_row,
    adjustments.feed,
    adjustments.record,
    adjustments.action,
    adjustments.typed_value as value,
    adjustments.reason,
    adjustments.approver,
    adjustments.approved_on,
    adjustments.state,
    case
        when
            adjustments.state = 'superseded' and adjustments.action <> 'exclude'
            and records.exclusion_reason is not null
            then 'none: the record is excluded'
        when adjustments.state = 'superseded' then 'none: a later adjustment of the record applies'
        when adjustments.state <> 'applied' then 'none: ' || adjustments.fault_detail
        when adjustments.action = 'exclude'
            then 'left out, with its score of ' || {{ number_in_words('records.raw_score') }}
        when adjustments.action = 'reassign' then 'moved from ' || records.raw_eid || ' to ' || records.eid
        else
            'rescored from ' || {{ number_in_words('records.raw_score') }}
            || ' to ' || {{ number_in_words('records.score') }}
    end as effect,
    adjustments.fault_detail,
    adjustments.row_key,
    adjustments.record_source_file,
    adjustments.record_source_row,
    adjustments.kpi_date,
    adjustments.channel,
    adjustments.raw_eid,
    records.eid,
    adjustments.raw_score,
    {{ as_measure('case when records.exclusion_reason is null then records.score end') }} as score
from {{ ref('int_adjustments') }} as adjustments
left join {{ ref('int_scored_rows') }} as records
    on adjustments.feed = records.feed and adjustments.row_key = records.row_key
where adjustments.deleted_in_batch_id is null
