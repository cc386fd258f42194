{# Whether a metric is a mean of scores as typed, and this flag of dim_period says that their scales differ. #}
{% macro mixes_scales(metric, flag) -%}
    ({{ metric }} in {{ metrics_with('scale_of', 'csat') }} and coalesce({{ flag }}, false))
{%- endmacro %}


{# The ends of a metric's scale in one period, from dim_metric as `metrics` and dim_period as `periods`. #}
{% macro scale_in_period() -%}
    {%- for end in ['lowest', 'highest'] %}
    coalesce(
        case when metrics.metric in {{ metrics_with('scale_of', 'csat') }} then periods.{{ end }}_csat end,
        metrics.{{ end }}_value
    ) as {{ end }}_value{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
