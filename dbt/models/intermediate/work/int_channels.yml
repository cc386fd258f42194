models:
  - name: int_channels
    description: >
      One row per spelling of a channel met in any feed, with its standard name. Spellings compare on letters and digits
      alone.
    data_tests:
      - unique_grain:
          name: int_channels_grain
          arguments: {columns: [channel_as_typed]}
    columns:
      - {name: channel_as_typed, description: "A spelling met in any feed, in upper case; empty for a blank."}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: is_known, description: False when no standard or configured spelling matches.}
