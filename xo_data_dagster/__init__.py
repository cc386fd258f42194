"""XO-Data: contact-centre data from source to Gold, as one Dagster asset graph."""
