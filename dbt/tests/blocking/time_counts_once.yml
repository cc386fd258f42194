data_tests:
  - name: time_counts_once
    description: Every piece of time has a length, and none starts before the same agent's last has ended.
