{# warehouse/form_cells.py packs a row's answers with these. #}
{% set between_questions, between_fields = '\u241e', '\u241f' %}
{% set remark = '( ?[-(,:].*)?' %}

with entries as (
    select scores.feed, scores.row_key, scores.kpi_date, cast(packed.value as varchar) as entry
    from {{ ref('stg_sheets__scores') }} as scores
    {{ join_each_match('scores.answers', '([^' ~ between_questions ~ ']+)', 'packed') }}
    where scores.exclusion_reason is null
),

unpacked as (
    select
        feed,
        row_key,
        kpi_date,
        split_part(entry, '{{ between_fields }}', 1) as question,
        {{ try_decimal("split_part(entry, '" ~ between_fields ~ "', 2)") }} as stated_max,
        {{ try_date("split_part(entry, '" ~ between_fields ~ "', 3)", 'YYYY-MM-DD') }} as from_date,
        split_part(entry, '{{ between_fields }}', 4) as answer,
        cast(null as varchar) as decimal_mark
    from entries
),

-- A question is listed once for each maximum that it has had.
in_force as (
    select * from unpacked
    where
        (from_date is null or from_date <= kpi_date)
        and not {{ regexp_is('upper(answer)', '(N[./ ]?A[.]?|NOT APPLICABLE|NO APLICA)' ~ remark ~ '|[-–—]*') }}
    qualify row_number() over (partition by feed, row_key, question order by from_date desc nulls last) = 1
),

-- A form repeats a few answers many times over.
spellings as (
    {{ after_steps('(select distinct answer, decimal_mark from in_force)', score_steps('answer')) }}
),

read_answers as (
    select
        in_force.*,
        case
            when {{ regexp_is('upper(in_force.answer)', '(YES|Y|TRUE|PASS|PASSED|SI|SÍ)' ~ remark) }} then 1
            when {{ regexp_is('upper(in_force.answer)', '(NO|N|FALSE|FAIL|FAILED)' ~ remark) }} then 0
        end as verdict,
        spellings.answer__value as points,
        coalesce(spellings.answer__out_of, in_force.stated_max) as max_points
    from in_force
    inner join spellings on in_force.answer = spellings.answer
),

-- With no maximum, 1 is yes and 0 is no, unless most of the question's numbers show that it has a longer scale.
judged as (
    select
        *,
        case
            when max_points is not null then max_points
            when
                2 * {{ count_where('max_points is null and points > 1') }} over (partition by feed, question)
                <= count(case when max_points is null then points end) over (partition by feed, question)
                then 1
        end as highest
    from read_answers
)

select
    feed,
    row_key,
    question,
    answer,
    coalesce(verdict, case when points between 0 and highest then {{ ratio('points', 'highest') }} end) as score,
    case
        when verdict is not null or points between 0 and highest then null
        when points is null then 'is not Yes, No, N/A or a number'
        when max_points is null then 'is a number, and the question has no `max`'
        else 'is off the scale'
    end as fault
from judged
