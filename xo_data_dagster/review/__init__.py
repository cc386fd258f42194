"""The review's pages and the records behind a figure. Gold holds every rule; this selects, adds up and words."""
