{{ config(tags=['by_day']) }}

{{ agent_totals(['kpi_date', 'eid']) }}
