data_tests:
  - name: deleted_list_rows
    description: Targets, and inboxes of the glossary, that have left their sheet in the past week.
    config:
      meta:
        dagster: {ref: {name: rpt_agent_dashboard}}
        fault: [feed, entry]
        summary: >-
          Rows deleted from the targets or the glossary: {failure_count:,}.
        subject: "{feed}: {entry}"
        effect: Earlier days have lost that target, or that inbox's name and line of business, too.
        next: If that was not meant, put the rows back. To change a target, add a row with a later Start Date.
