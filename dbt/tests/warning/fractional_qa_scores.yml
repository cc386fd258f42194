data_tests:
  - name: fractional_qa_scores
    description: QA scores above 0 and up to 1, out of 100. Such as 0.95, they are probably meant as 95%.
    config:
      meta:
        dagster: {ref: {name: fct_qa_internal}}
        summary: "QA scores that look like fractions of one: {failure_count:,}."
        subject: "{source_file} row {source_row}: {score:.2f}"
        effect: Each counts as typed, and pulls its agent's average down.
        next: Write them out of 100, or format them as percentages.
