{% set steps = score_steps('typed_value') %}

with step_0 as (
    select *, value as typed_value, cast(null as varchar) as decimal_mark
    from {{ ref('adjustments') }}
    where not is_filtered
),

-- A value is a score or an agent, so Silver keeps it as text.
{% for step in steps %}
    step_{{ loop.index }} as (
        select
            {% for column, sql in step.items() %}
                {{ sql }} as {{ column }},
            {% endfor %}
            step_{{ loop.index0 }}.*
        from step_{{ loop.index0 }}
    ){{ ',' if not loop.last }}
{% endfor %}

select
    version_key,
    source_file,
    source_file_number,
    source_row,
    valid_from_batch_id as batch_id,
    valid_to_batch_id as deleted_in_batch_id,
    {{ regexp_swap('lower(feed)', '[ -]+', '_') }} as feed,
    {{ as_id('record') }} as record,
    lower(action) as action,
    typed_value,
    typed_value__value as typed_score,
    typed_value__out_of as typed_out_of,
    reason,
    {{ as_id('approver') }} as approver,
    case when {{ is_plausible_work_date('approved_on') }} then approved_on end as approved_on,
    coalesce(approved_on_seconds, 0) as approved_at_second,
    agent_email as narrowing_agent,
    date as narrowing_date,
    -- Words such as "N/A" mean no date. A mistyped date could mean any.
    {{ regexp_group('date_text', '([0-9])') }} is not null as has_bad_narrowing_date
from step_{{ steps | length }}
