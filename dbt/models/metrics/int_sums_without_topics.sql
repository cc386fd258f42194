{{ config(materialized='table') }}

{{ sums_without_topics() }}
