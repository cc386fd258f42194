{{ counts_by_day(ref('contact_logs'), 'feed', 'queued_at') }}
