"""Where users' own models and tables are built in private, and how they are published beside Gold."""
