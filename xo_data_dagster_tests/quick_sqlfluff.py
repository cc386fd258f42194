"""sqlfluff's command line for `make lint`, less work that cannot change a finding. It is not for `fix`."""

import gc

from sqlfluff.cli.commands import cli
from sqlfluff.utils.reflow import ReflowSequence


def lay_out_each_file_once():
    """Each layout rule would work out the same sequence from the same tree."""
    from_root, latest = ReflowSequence.from_root, {}

    def once(root, config):
        if latest.get("root") is not root:
            latest.update(root=root, sequence=from_root(root, config))
        return latest["sequence"]

    ReflowSequence.from_root = once


if __name__ == "__main__":
    # At Python's default threshold, sqlfluff spends a quarter of its time collecting garbage.
    gc.set_threshold(200_000)
    lay_out_each_file_once()
    cli()
