{# From a metric's sums to its figure and verdict. The scorecards, the journal and closed months all use these. #}

{% macro figure_value(metric, count, total, divisor) -%}
    case
        when {{ metric }} in {{ metrics_with('kind', 'count') }} or {{ metric }} in {{ metrics_with('kind', 'level') }}
            then {{ as_measure('coalesce(' ~ total ~ ', 0)') }}
        {%- for name, declared in metrics().items() if declared.kind in ('sum', 'ratio') %}
        {%- set per = declared.get('per', 1) %}
        when {{ metric }} = '{{ name }}' then
            {%- if declared.kind == 'sum' %} {{ ratio('coalesce(' ~ total ~ ', 0)', per) }}
            {%- else %} {{ ratio(per ~ ' * ' ~ total, divisor) }}
            {%- endif %}
        {%- endfor %}
        else {{ ratio(total, count) }}
    end
{%- endmacro %}


{# What the total is divided by, from record_count, divisor and dim_metric's columns. #}
{% macro denominator() -%}
    case
        when metric_kind in ('count', 'level') then null
        when metric_kind = 'sum' then {{ as_measure('unit_size') }}
        when metric_kind = 'ratio' then {{ ratio('divisor', 'unit_size') }}
        else {{ as_measure('record_count') }}
    end
{%- endmacro %}


{# An aggregate over days: the mean of their targets, each weighted by the records under it. #}
{% macro weighted_target(target, days) -%}
    {%- set weight = 'coalesce(' ~ days ~ '.divisor, ' ~ days ~ '.record_count)' -%}
    case
        when min({{ target }}) = max({{ target }}) then min({{ target }})
        else {{ ratio('sum(' ~ target ~ ' * ' ~ weight ~ ')', 'sum(case when ' ~ target ~ ' is not null then ' ~ weight ~ ' end)') }}
    end
{%- endmacro %}


{# Figures and targets are both stored to six decimals, so they compare exactly. #}
{% macro meets_target() -%}
    case when is_lower_better then metric_value <= target else metric_value >= target end
{%- endmacro %}


{# Whether a metric is shown by channel, and this flag of dim_period says that live and written ones would be pooled. #}
{% macro mixes_channels(metric, flag) -%}
    ({{ metric }} in {{ metrics_with('is_by_channel') }} and coalesce({{ flag }}, false))
{%- endmacro %}


{# To agents' rows of int_figures, as `figures`: who the agent was on that day, and that day's target. #}
{% macro join_agent_and_target() -%}
    inner join {{ ref('int_agent_descriptions') }} as agents
        on figures.subject_id = agents.eid and figures.kpi_date between agents.from_date and agents.to_date
    left join {{ ref('dim_target') }} as targets
        on
            figures.metric = targets.metric
            and targets.period is null
            and figures.kpi_date between targets.from_date and targets.to_date
{%- endmacro %}
