# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: sprout_messages
        description: "Sprout's messages, inbound and outbound, restated as they are tagged and put in cases."

models:
  - name: messages
    description: >
      Sprout's messages, inbound and outbound, restated as they are tagged and put in cases. One row per version of a
      record.
    data_tests:
      - unique_grain:
          name: messages_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: messages_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'sprout_messages')"}
    columns:
      - {name: guid, description: "The message."}
      - {name: guid_text, description: '{{ doc("unreadable_text") }}'}
      - {name: created_time, description: "When it was published. In UTC."}
      - {name: created_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: network, description: "FACEBOOK, INSTAGRAM and so on."}
      - {name: post_type, description: "The kind of direct message, comment or post."}
      - {name: profile_guid, description: "The brand's profile."}
      - {name: profile_guid_text, description: '{{ doc("unreadable_text") }}'}
      - {name: from_guid, description: "The author; the brand's profile if the brand wrote it."}
      - {name: from_guid_text, description: '{{ doc("unreadable_text") }}'}
      - {name: text, description: "What it says."}
      - {name: internal_sent_by_id, description: "The user who sent it through Sprout."}
      - {name: internal_sent_by_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: internal_sent_by_email, description: "That user's email."}
      - {name: internal_sent_by_email_text, description: '{{ doc("unreadable_text") }}'}
      - {name: internal_tags, description: "Its tags, as JSON."}
      - {name: case_id, description: "The case that it is in."}
      - {name: case_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: clickthrough_link_long, description: "The link that it carries."}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
