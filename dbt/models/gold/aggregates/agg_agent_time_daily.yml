models:
  - name: agg_agent_time_daily
    description: >
      One row per day and agent with any logged time. Times are in seconds. To roll up occupancy or contacts per hour,
      sum their parts over the rows that have productive time.
    data_tests:
      - unique_grain:
          name: agg_agent_time_daily_grain
          arguments: {columns: [kpi_date, eid]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: logged_time, data_type: "decimal(24, 6)", description: "All of the agent's time, in any status."}
      - {name: productive_time, data_type: "decimal(24, 6)", description: Time in the productive statuses.}
      - {name: billable_time, data_type: "decimal(24, 6)", description: Time in the productive and the billable statuses.}
      - {name: unbilled_time, data_type: "decimal(24, 6)", description: Time in the unbilled statuses.}
      - {name: unclassified_time, data_type: "decimal(24, 6)", description: Time in statuses that are in no list.}
      - {name: contact_count, data_type: bigint, description: The agent's work sessions that ended on that day.}
      - {name: busy_time, data_type: "decimal(24, 6)", description: Their handle time plus their after-contact time.}
      - name: occupancy
        data_type: "decimal(24, 6)"
        description: Busy time over productive time; null with none. It can pass 1, since chats overlap.
      - name: contacts_per_hour
        data_type: "decimal(24, 6)"
        description: Work sessions per productive hour; null with no productive time.
