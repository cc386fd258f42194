"""How dbt understood a log's words."""

from xo_data_dagster.vendors.contact_log.feeds import OUTCOMES
from xo_data_dagster.vendors.vendor import Vocabulary

_OUTCOMES = "select distinct feed, outcome_as_typed as word, outcome as meaning from {int_contact_log_rows}"
_CHANNELS = """
    select distinct log_rows.feed, channel_as_typed as word, case when is_known then channel end as meaning
    from {int_contact_log_rows} as log_rows
    inner join {int_work_sessions} using (feed, row_key)
    inner join {dim_channel} using (channel)
"""
_DIRECTIONS = """
    select distinct feed, direction as word, case when found_value is null then lower(direction) end as meaning
    from {int_contact_log_rows}
    left join (
        select distinct found_value from {stg_contact_log__undocumented_values} where column_name = 'direction'
    ) on direction = found_value
"""
VOCABULARIES = (
    Vocabulary("outcome", _OUTCOMES, f"one of {', '.join(OUTCOMES)}"),
    Vocabulary("channel", _CHANNELS, "a standard channel, such as Phone, Chat or Email"),
    Vocabulary("direction", _DIRECTIONS, "inbound or outbound"),
)
