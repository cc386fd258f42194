{# Whether a metric is a mean of scores as typed, and this flag of dim_period says that their scales differ. #}
{% macro mixes_scales(metric, flag) -%}
    ({{ metric }} in {{ metrics_with('scale_of', 'csat') }} and coalesce({{ flag }}, false))
{%- endmacro %}
