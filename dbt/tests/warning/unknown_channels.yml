data_tests:
  - name: unknown_channels
    description: Channels with no known spelling.
    config:
      meta:
        dagster: {ref: {name: agg_agent_channel_daily}}
        fault: [channel]
        summary: >-
          Channels with no known spelling: {failure_count:,}, on {record_count:,} records.
        subject: "{channel}"
        effect: Each is reported as a channel of its own, and its surveys may not find their conversation.
        next: Map them under `channels` in the client's file.
