{# One outcome's part in a log-likelihood ratio. A warehouse may work it out for a row that a filter then drops. #}
{% macro likelihood_part(observed, expected) -%}
    {%- set share = quotient('nullif(' ~ observed ~ ', 0)', expected) -%}
    coalesce(({{ observed }}) * ln(abs({{ share }})), 0)
{%- endmacro %}
