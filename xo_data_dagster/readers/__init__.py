"""CSV, workbooks, JSON, HTTP and settings files. Nothing here knows any vendor or feed."""
