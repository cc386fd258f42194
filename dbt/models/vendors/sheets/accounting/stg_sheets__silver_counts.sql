{{ silver_counts('sheets', {'qa': 'date', 'qa_partner': 'date', 'csat': 'date'}) }}
