{{ agent_totals(['kpi_date', 'eid']) }}
