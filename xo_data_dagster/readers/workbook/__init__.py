"""Excel workbooks (.xlsx), read row by row."""
