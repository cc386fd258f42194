with answers as (
    {{ union_vendors('answers') }}
)

select
    scores.feed,
    scores.source_file,
    scores.source_row,
    scores.kpi_date,
    scores.eid,
    scores.channel,
    answers.question,
    answers.answer,
    answers.score
from answers
inner join {{ ref('int_scored_rows') }} as scores on answers.feed = scores.feed and answers.row_key = scores.row_key
where scores.exclusion_reason is null and answers.score is not null
