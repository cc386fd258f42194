{% for metric, declared in metrics().items() if declared.get('scale_of') %}
    select distinct
        '{{ metric }}' as metric,
        scores.kpi_date,
        cast(scales.min_score as varchar) || ' ' || cast(scales.max_score as varchar) as score_scale,
        scales.min_score,
        scales.max_score
    from {{ ref('int_scored_rows') }} as scores
    inner join {{ source('control', 'dated_scales') }} as scales
        on scores.feed = scales.feed and scores.kpi_date >= scales.from_date and scores.kpi_date < scales.before_date
    where scores.feed = '{{ declared.scale_of }}' and scores.exclusion_reason is null
    {% if not loop.last %}union all{% endif %}
{% endfor %}
