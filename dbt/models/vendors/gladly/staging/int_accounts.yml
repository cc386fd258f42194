models:
  - name: int_accounts
    description: One row per account that Gladly has ever listed, XO's or not.
    data_tests:
      - unique_grain:
          name: int_accounts_grain
          arguments: {columns: [id]}
          config: {tags: [development]}
    columns:
      - {name: id, description: The account's id in Gladly.}
      - {name: email_address, description: Its latest email.}
