"""A small phone line, as its phone system exports it.

`switchboard` makes the calls, `export` renders them, `tally` knows the answers and `files` writes them.
"""
