{{ config(tags=['compared']) }}

select distinct feed, capability, kpi_date
from ({{ union_vendors('unknown_days') }}) as unknown_days
