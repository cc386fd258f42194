unit_tests:
  - name: every_standard_spelling_has_its_channel_unless_the_client_spells_it_otherwise
    description: The client may name the channel itself by any standard spelling.
    model: int_channel_spellings
    given:
      - input: source('control', 'channel_spellings')
        rows:
          - {spelling: hot line, channel: phone}
          - {spelling: messenger, channel: Chat}
          - {spelling: DM, channel: messenger}
    expect:
      format: csv
      rows: |
        spelling_key,channel
        PHONECALL,Phone
        PHONE,Phone
        CALL,Phone
        VOICE,Phone
        CHAT,Chat
        LIVECHAT,Chat
        WEBCHAT,Chat
        EMAIL,Email
        SMS,SMS
        TEXT,SMS
        WHATSAPP,WhatsApp
        VOICEMAIL,Voicemail
        TIKTOK,TikTok
        YOUTUBE,YouTube
        LINKEDIN,LinkedIn
        LINKEDINCOMPANY,LinkedIn
        THREADS,Threads
        BLUESKY,Bluesky
        PINTEREST,Pinterest
        GOOGLEMYBUSINESS,Google Business
        GOOGLEBUSINESS,Google Business
        GOOGLEPLAYSTORE,Google Play
        GOOGLEPLAY,Google Play
        APPLEAPPSTORE,App Store
        APPSTORE,App Store
        FBMESSENGER,Facebook
        FACEBOOK,Facebook
        INSTAGRAMDIRECT,Instagram
        INSTAGRAM,Instagram
        TWITTER,X
        X,X
        HOTLINE,Phone
        MESSENGER,Chat
        DM,Facebook
