"""Replacing what readers see, and keeping the journal of it."""
