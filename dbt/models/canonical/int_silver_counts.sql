{{ union_vendors('silver_counts') }}
