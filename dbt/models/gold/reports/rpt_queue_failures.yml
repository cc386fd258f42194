models:
  - name: rpt_queue_failures
    description: >
      One row per day and channel in which XO's queues did far worse, for a stretch of half hours, than on that week's
      usual day. Beside it are the volume, AHT and staffing of those hours, and of the same hours on other days.
    data_tests:
      - unique_grain:
          name: rpt_queue_failures_grain
          arguments: {columns: [kpi_date, channel]}
          config: {tags: [development]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("queued_date") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: from_time, data_type: varchar, description: "The local start of the day's worst stretch, such as 13:00."}
      - {name: until_time, data_type: varchar, description: Its end.}
      - name: metric
        data_type: varchar
        description: service_level, or abandon_rate for a channel that has no service level in that week.
      - {name: record_count, data_type: bigint, description: The contacts queued in the stretch that the metric counts.}
      - {name: missed_count, data_type: bigint, description: "Those not answered in time, or those abandoned."}
      - {name: metric_value, data_type: "decimal(24, 6)", description: The metric over the stretch.}
      - {name: usual_value, data_type: "decimal(24, 6)", description: The metric on the week's median day.}
      - {name: offered, data_type: "decimal(24, 6)", description: The channel's contacts queued in the stretch.}
      - name: usual_offered
        data_type: decimal(24, 6)
        description: >-
          The mean for the same hours of that weekday in the four weeks before, or else of the week's other days. Days
          that are incomplete or have a failure are left out.
      - {name: work_time, data_type: "decimal(24, 6)", description: The AHT of the channel's work that ended in the stretch.}
      - {name: usual_work_time, data_type: "decimal(24, 6)", description: The same on those other days.}
      - name: staffed_hours
        data_type: decimal(24, 6)
        description: All agents' productive time in the stretch. Null unless the day's statuses have start times.
      - {name: usual_staffed_hours, data_type: "decimal(24, 6)", description: Its mean on those other days.}
      - name: evidence
        data_type: decimal(24, 6)
        description: "The evidence against chance. A stretch needs over 1, and one under two hours over 2."
