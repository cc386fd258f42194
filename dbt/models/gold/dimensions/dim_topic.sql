{{ union_vendors('topics') }}
