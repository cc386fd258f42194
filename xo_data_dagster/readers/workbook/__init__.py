"""Excel workbooks (.xlsx), through the streaming parser of openpyxl's read-only mode."""
