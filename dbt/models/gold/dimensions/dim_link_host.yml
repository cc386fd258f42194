models:
  - name: dim_link_host
    description: >
      One row per host of the sheets' https links to customers. The commonest is taken as the help desk's when the
      client's file names none.
    data_tests:
      - unique_grain:
          name: dim_link_host_grain
          arguments: {columns: [link_host]}
    columns:
      - {name: link_host, data_type: varchar, description: "The host, in lower case."}
      - {name: link_count, data_type: bigint, description: Rows of today's QA and CSAT sheets that link to it.}
