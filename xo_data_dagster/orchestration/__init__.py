"""Assets, checks and jobs: thin wiring around the pipeline."""
