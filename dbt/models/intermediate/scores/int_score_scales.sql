{% for metric, declared in metrics().items() if declared.get('scale_of') %}
    select distinct
        '{{ metric }}' as metric,
        scores.kpi_date,
        cast(coalesce(archives.min_score, scales.min_score) as varchar)
        || ' ' || cast(coalesce(archives.max_score, scales.max_score) as varchar) as score_scale
    from {{ ref('int_scored_rows') }} as scores
    inner join {{ source('control', 'score_scales') }} as scales on scores.feed = scales.feed
    left join {{ source('control', 'archives') }} as archives
        on
            scores.feed = archives.feed
            and scores.kpi_date >= archives.from_date
            and scores.kpi_date < archives.before_date
    where scores.feed = '{{ declared.scale_of }}' and scores.exclusion_reason is null
    {% if not loop.last %}union all{% endif %}
{% endfor %}
