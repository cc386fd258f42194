{% for metric, declared in metrics().items() %}
    select
        '{{ metric }}' as metric,
        {{ quoted(declared.name) }} as metric_name,
        '{{ declared.kind }}' as metric_kind,
        {{ as_measure('min_score' if declared.scale_of else declared.get('lowest', 0)) }} as lowest_value,
        {{ as_measure('max_score' if declared.scale_of else declared.get('highest', 'null')) }} as highest_value,
        {{ quoted(declared.rule) }} as metric_rule,
        {{ declared.get('is_lower_better', false) | lower }} as is_lower_better,
        {{ declared.get('is_agents_doing', true) | lower }} as is_agents_doing,
        '{{ declared.get("unit", "number") }}' as unit,
        cast({{ declared.get('places', 0) }} as bigint) as places,
        {{ quoted(declared.records) }} as record_noun,
        nullif('{{ declared.role }}', '') as page_role,
        nullif('{{ declared.beside }}', '') as shown_beside,
        cast({{ loop.index }} as bigint) as display_order,
        '{{ declared.get("belongs_to", "work") }}' as belongs_to,
        {{ declared.get('is_by_channel', false) | lower }} as is_by_channel,
        cast({{ declared.get('per', 1) }} as bigint) as unit_size
    {% if declared.scale_of %}
        from {{ source('control', 'score_scales') }}
        where feed = '{{ declared.scale_of }}'
    {% endif %}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
