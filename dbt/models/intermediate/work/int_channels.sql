{% set standard_spellings = {
    'Phone': ['phone call', 'phone', 'call', 'voice'],
    'Chat': ['chat', 'live chat', 'web chat'],
    'Email': ['email'],
    'SMS': ['sms', 'text'],
    'WhatsApp': ['whatsapp'],
    'Voicemail': ['voicemail'],
    'Facebook': ['fb messenger', 'facebook', 'messenger'],
    'Instagram': ['instagram direct', 'instagram'],
    'X': ['twitter', 'x'],
} %}
{# The two ranges keep accented letters and other scripts. #}
{% set not_letter_or_digit = '[^A-Z0-9\u00c0-\u1fff\u3040-\ud7a3]' %}

with recorded as (
    select channel as channel_as_typed from {{ ref('work_sessions') }}
    union
    select last_channel as channel_as_typed from {{ ref('conversations') }}
    union
    select network as channel_as_typed from {{ ref('messages') }}
    {% for sheet in ['qa', 'qa_partner', 'csat'] %}
        union
        select channel as channel_as_typed from {{ ref(sheet) }}
    {% endfor %}
),

typed as (
    select channel_as_typed, max(is_recorded) = 1 as is_recorded
    from (
        select channel_as_typed, 1 as is_recorded from recorded
        union all
        select channel as channel_as_typed, 0 as is_recorded from {{ ref('targets') }}
        where channel is not null
    ) as mentions
    group by channel_as_typed
),

standard_spellings as (
    {% for channel, spellings in standard_spellings.items() %}
        {% for spelling in spellings %}
            select '{{ spelling }}' as spelling, '{{ channel }}' as channel
            {% if not loop.last %}union all{% endif %}
        {% endfor %}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

spellings as (
    select spelling, channel, false as is_clients_own from standard_spellings

    union all

    -- A client that writes "phone" for the channel means Phone.
    select own.spelling, coalesce(known.channel, own.channel) as channel, true as is_clients_own
    from {{ source('control', 'channel_spellings') }} as own
    left join standard_spellings as known on lower(own.channel) = known.spelling
)

select
    coalesce(typed.channel_as_typed, '') as channel_as_typed,
    coalesce(spellings.channel, typed.channel_as_typed, 'Unknown') as channel,
    spellings.channel is not null or typed.channel_as_typed is null as is_known
from typed
left join spellings
    on
        {{ regexp_swap('typed.channel_as_typed', not_letter_or_digit) }}
        = {{ regexp_swap('upper(spellings.spelling)', not_letter_or_digit) }}
-- A target for a channel that nothing else knows is a mistake.
where typed.is_recorded or spellings.channel is not null
qualify row_number() over (
    partition by typed.channel_as_typed
    order by spellings.is_clients_own desc nulls last, spellings.channel desc nulls last
) = 1
