{{ config(tags=['compared']) }}

{% set kinds = roster_ways() %}
{# Surveys and audits follow the work. #}
{% set grace_days = 30 %}
{# A person may have an account in each of the client's systems, and several addresses. #}
{% set lists = ['agent_id', 'agent_email'] %}
{% set name = plain_name('agent_full_name') %}

with roster as (
    select
        *,
        -- A name that two people have finds neither.
        case
            when min(eid) over (partition by {{ name }}) = max(eid) over (partition by {{ name }}) then {{ name }}
        end as own_name
    from {{ ref('int_roster_rows') }}
    where exclusion_reason is null
),

{% for column in lists %}
    listed_{{ column }}s as (
        select eid, is_kept, from_date, to_date, listed_value as {{ column }}
        from ({{ each_listed('roster', column) }}) as each_value
    ),
{% endfor %}

claims as (
    {% for match_on, column, is_for_scores in kinds %}
        {% for table in ['roster'] + (['listed_' ~ column ~ 's'] if column in lists else []) %}
            select
                '{{ match_on }}' as match_on,
                {{ 'lower(' ~ column ~ ')' if is_for_scores else column }} as match_value,
                eid,
                is_kept,
                from_date,
                to_date,
                {{ add_days('to_date', grace_days if is_for_scores else 0) }} as last_match_date,
                {{ (not loop.first) | lower }} as is_listed
            from {{ table }}
            where {{ column }} <> ''
            {% if not loop.last %}union all{% endif %}
        {% endfor %}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- The winner can change only on these days.
turning_days as (
    select match_on, match_value, from_date from claims
    union
    select match_on, match_value, {{ add_days('to_date', 1) }} as from_date from claims
    union
    select match_on, match_value, {{ add_days('last_match_date', 1) }} as from_date from claims
),

periods as (
    select
        match_on, match_value, from_date,
        {{ last_day_of_period('match_on, match_value') }} as to_date
    from turning_days
)

select periods.match_on, periods.match_value, periods.from_date, periods.to_date, claims.eid
from periods
inner join claims
    on
        periods.match_on = claims.match_on
        and periods.match_value = claims.match_value
        and periods.from_date between claims.from_date and claims.last_match_date
where periods.from_date <= periods.to_date
qualify row_number() over (
    partition by periods.match_on, periods.match_value, periods.from_date
    order by
        claims.is_kept asc,
        periods.from_date > claims.to_date asc,
        claims.is_listed asc,
        claims.from_date desc nulls last,
        claims.eid desc nulls last
) = 1
