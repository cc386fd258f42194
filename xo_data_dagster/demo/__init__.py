"""A seeded contact-centre simulator, and loopback stand-ins for the vendors."""

from pathlib import Path

# Only a home that the demo made has this file.
RECORD = "simulated.json"


def serve_if_simulated(root: Path) -> None:
    if (root / RECORD).exists():
        from xo_data_dagster.demo.vendors import serve

        serve(root)
