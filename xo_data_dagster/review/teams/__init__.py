"""A page for each team, and one for an agent. Each holds nothing of anyone else."""
