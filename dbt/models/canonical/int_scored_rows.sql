-- A record has at most one applied adjustment of each action.
with applied as (
    select
        feed,
        row_key,
        {{ count_where("action = 'exclude'") }} > 0 as is_excluded,
        max(new_eid) as new_eid,
        max(new_score) as new_score,
        {{ count_where('is_new_score_satisfied') }} > 0 as is_satisfied
    from {{ ref('int_adjustments') }}
    where state = 'applied'
    group by feed, row_key
)

select
    raw_scores.* exclude (eid, score, is_satisfied, is_auto_fail, exclusion_reason),
    coalesce(applied.new_eid, raw_scores.eid) as eid,
    coalesce(applied.new_score, raw_scores.score) as score,
    case
        when applied.new_score is null or raw_scores.is_satisfied is null then raw_scores.is_satisfied
        else applied.is_satisfied
    end as is_satisfied,
    case
        when raw_scores.is_auto_fail and applied.new_score is not null then false else raw_scores.is_auto_fail
    end as is_auto_fail,
    case when applied.is_excluded then 'adjusted' else raw_scores.exclusion_reason end as exclusion_reason,
    raw_scores.eid as raw_eid,
    raw_scores.score as raw_score,
    applied.row_key is not null as is_adjusted
from {{ ref('int_raw_scores') }} as raw_scores
left join applied on raw_scores.feed = applied.feed and raw_scores.row_key = applied.row_key
