"""Each vendor declares its feeds and yields raw rows. Nothing here knows of landing or the warehouse."""
