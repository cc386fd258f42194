models:
  - name: dim_channel
    description: >
      One row per channel that any record has.
    data_tests:
      - unique_grain:
          name: dim_channel_grain
          arguments: {columns: [channel]}
    columns:
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - name: is_known
        data_type: boolean
        description: >
          False for a channel that is kept as typed, since no spelling fits it.
      - name: is_shown_to_client
        data_type: boolean
        description: >
          False for an unknown channel with no work. Only a sheet has it, and it may be a name pasted by mistake.
      - name: is_live
        data_type: boolean
        description: >
          True for Phone and Chat, where the customer waits on the line. Null where the channel is not known.
