"""The one feed that XO-Data writes itself: what it has published."""
