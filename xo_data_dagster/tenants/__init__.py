"""Joins a client's settings, or the roster's, to its sources, landing and database."""
