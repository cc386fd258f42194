"""Assets, checks and jobs: thin wiring around a run."""
