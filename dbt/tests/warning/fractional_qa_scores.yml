data_tests:
  - name: fractional_qa_scores
    description: >-
      QA scores above 0 that are at most 1 out of 100, or a quarter of their sheet's median. Such as 0.95 or 9.5, they
      are probably meant as 95.
    config:
      meta:
        dagster: {ref: {name: fct_qa_internal}}
        summary: "QA scores that look like fractions, or like another scale's: {failure_count:,}."
        subject: "{source_file} row {source_row}: {score:.2f}"
        effect: Each counts as typed, and pulls its agent's average down.
        next: Unless they are right, write them on the sheet's scale, as percentages, or with their total, as in 19/20.
