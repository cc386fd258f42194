{{ undocumented_values([
    ('messages', 'post_type', 'created_time',
        '.*(DIRECT_MESSAGE|_PM|COMMENT|REPLY|TWEET|POST|MEDIA|VIDEO|MENTION|REVIEW|UPDATE|STORY'
        ~ '|_ALERT|_AD|_RATING|_TAG|_PIN|_REPIN)'),
    ('cases', 'status', 'created_time', 'OPEN|IN_PROGRESS|ON_HOLD|CLOSED'),
]) }}
