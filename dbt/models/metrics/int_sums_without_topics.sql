{{ config(materialized='table') }}

{% call in_columns(daily_sum_columns()) %}
{{ sums_without_topics() }}
{% endcall %}
