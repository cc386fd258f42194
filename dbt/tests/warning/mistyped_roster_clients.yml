data_tests:
  - name: mistyped_roster_clients
    description: Roster rows whose Client is nearly this client's code or name, and is no client's.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [client]
        summary: >-
          Roster rows whose Client is nearly this client: {failure_count:,}.
        subject: "{client}, first in row {first_row}"
        effect: Those people's work and scores are in no figure.
        next: Write the client's code or name. Put commas between several clients.
