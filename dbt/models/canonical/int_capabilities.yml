models:
  - name: int_capabilities
    description: >
      One row per feed and thing that it can know. What no feed knows is null in Gold, and no check asks for it.
    data_tests:
      - unique_grain:
          name: int_capabilities_grain
          arguments: {columns: [feed, capability]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - name: capability
        description: >
          closes: who closed a conversation, its FCR flags and payments. chats: which contacts are chats. ivr: menu
          choices. cases: its work is replies in cases. article_links: links to help articles. topics: its work should
          have a topic. links: an evaluation's link should find a conversation. customer_links: so should a survey's.
