"""A magazine publisher's social care team, as Sprout Social shows it.

`desk` makes the world, `records` renders it, `tally` counts it and `files` writes it.
"""
