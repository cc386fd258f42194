models:
  - name: int_channel_spellings
    description: >
      One row per known spelling of a channel. The client's own beat the standard ones.
    data_tests:
      - unique_grain:
          name: int_channel_spellings_grain
          arguments: {columns: [spelling_key]}
    columns:
      - {name: spelling_key, description: "Its letters and digits, in upper case."}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: is_clients_own, description: True when the client's file gives this spelling.}
