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
    'TikTok': ['tiktok'],
    'YouTube': ['youtube'],
    'LinkedIn': ['linkedin', 'linkedin company'],
    'Threads': ['threads'],
    'Bluesky': ['bluesky'],
    'Pinterest': ['pinterest'],
    'Google Business': ['google my business', 'google business'],
    'Google Play': ['google play store', 'google play'],
    'App Store': ['apple app store', 'app store'],
} %}

with standard_spellings as (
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

select {{ spelling_key('spelling') }} as spelling_key, channel, is_clients_own
from spellings
qualify row_number() over (
    partition by spelling_key order by is_clients_own desc nulls last, channel desc nulls last
) = 1
