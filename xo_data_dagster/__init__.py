"""XO-Data: contact-centre data from source to Gold, as one Dagster asset graph."""

import atexit
import gc

# Dagster and dbt make millions of small objects, from their imports on. At Python's default, collecting them is a
# tenth of a small run.
gc.set_threshold(100_000)
# Nor need any be sought as the process ends.
atexit.register(gc.freeze)
