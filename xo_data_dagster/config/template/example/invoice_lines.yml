# While a test fails, readers keep the invoice lines that last passed.
sources:
  - name: tables
    tables:
      - name: rate_card
        columns:
          - {name: valid_from, data_tests: [not_null, unique]}
      - name: bonus_bands
        data_tests:
          # A limit that could not be read would pass for an open end.
          - not_null:
              name: bands_can_be_read
              arguments: {column_name: "case when _unreadable_values is null then 1 end"}
        columns:
          - name: metric
            data_tests:
              - not_null
              - relationships:
                  name: bands_name_a_metric
                  arguments: {to: "ref('dim_metric')", field: metric}

models:
  - name: invoice_lines
    description: One row per month and rate for the billable hours, and one per month and metric that falls in a band.
    config:
      meta: {worksheet: Invoice}
    data_tests:
      # It fails if two bands of a metric overlap.
      - unique:
          name: one_line_per_item
          arguments: {column_name: "cast(month_start as varchar) || item"}
    columns:
      - {name: month_start, description: The month's first day.}
      - {name: item, description: "The rate, by its first day, or the metric."}
      - {name: description, description: What the line is for. For a metric it is the band's name.}
      - {name: quantity, description: "Hours, to two decimals, or the bonus as a fraction."}
      - {name: unit_price, description: "The hourly rate, or the month's amount for hours."}
      - name: amount
        description: Quantity times unit price, to two decimals.
        data_tests: [not_null]
