models:
  - name: int_unmatched_rules
    description: >
      One row per service-level rule and fault: it names a channel or a line that the client lacks, or another rule
      always beats it.
    columns:
      - {name: rule_number, description: "The rule's place in the client's file, from 1."}
      - {name: setting, description: channel or line_of_business.}
      - {name: typed, description: Its value.}
      - {name: cause, description: "The fault, in words."}
      - {name: channel_key, description: The letters and digits of a channel that is lacking.}
      - {name: is_known_channel, description: Whether the channel is spelt in a way that Gold knows.}
