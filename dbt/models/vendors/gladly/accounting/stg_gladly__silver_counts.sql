{{ silver_counts('gladly', {'work_sessions': 'coalesce(contact_session_ended_at, contact_session_created_at)'}) }}
