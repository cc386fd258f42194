"""The tables that the demo shows: a client, a title and a query each."""

TOPICS = """
    select
        topic_name as "Topic",
        sum(contact_count) as "Contacts",
        round(sum(total_handle_time) / sum(timed_contact_count))::int as "Handle time (s)",
        round(sum(total_qa_score) / sum(qa_count), 1) as "QA",
        round(sum(total_csat) / sum(csat_count), 2) as "CSAT",
        round(100 * sum(fcr_count) / sum(fcr_eligible_count))::int as "FCR (%)"
    from gold.rpt_metrics_topic_daily
    group by topic_id, topic_name
    order by "Contacts" desc, "Topic"
"""
CSAT_COMPARISON = """
    select
        'One best conversation (ours)' as "Method",
        sum(response_count) as "Responses",
        sum(matched_count) as "Matched",
        sum(matched_count) as "Rows",
        0 as "Extra rows",
        sum(response_count - matched_count) as "Unmatched"
    from gold.rpt_csat_match_daily
    union all
    select
        'Weekly join', sum(response_count), sum(weekly_join_matched_count), sum(weekly_join_row_count),
        sum(weekly_join_extra_count), sum(response_count - weekly_join_matched_count)
    from gold.rpt_csat_match_daily
"""
SOCIAL = """
    select
        channel as "Channel",
        sum(contact_count) as "Replies",
        round(sum(total_first_response_time) / sum(first_response_count) / 60)::int as "First response (min)",
        sum(article_links_sent) as "Article links"
    from gold.agg_agent_channel_daily
    group by channel
    having "Replies" > 0
    order by "Replies" desc, channel
"""
CALLS = """
    select
        inbox_id as "Queue",
        count(distinct contact_id) as "Calls",
        round(avg(handle_time + after_contact_time))::int as "AHT (s)",
        round(avg(first_response_time))::int as "First response (s)"
    from gold.fct_work_sessions
    group by inbox_id
    order by "Calls" desc, inbox_id
"""
QUEUES = """
    select
        channel as "Channel",
        sum(offered_count) as "Offered",
        round(100 * sum(answered_in_time_count) / sum(service_level_base_count), 1) as "Service level (%)",
        round(100 * sum(abandoned_count - short_abandoned_count) / sum(offered_count - short_abandoned_count), 1)
            as "Abandoned (%)"
    from gold.agg_queue_daily
    group by channel
    order by "Offered" desc, channel
"""
INVOICE = """
    select month_start as "Month", item as "Item", description as "Description", amount as "Amount"
    from custom.invoice_lines
    order by month_start, description <> 'Billable hours', item
"""
TABLES = (
    ("lgs", "Larkfield Garden Supply, from a phone system's export (simulated data)", CALLS),
    ("lgs", "Its invoice lines, from the example in models/lgs (invented rates)", INVOICE),
    ("cnd", "Condé Nast on Sprout Social (simulated data)", SOCIAL),
    ("wbp", "Warby Parker's queues (simulated data)", QUEUES),
    ("wbp", "Warby Parker's topic metrics (simulated data; a contact counts under each of its topics)", TOPICS),
    ("wbp", "CSAT: finding each response's conversation (simulated data)", CSAT_COMPARISON),
)
