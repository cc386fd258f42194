# One file per client. Its name is the client's code: $code.yaml builds ${CODE}_DB.
# Paths are relative to the folder that holds platform.yaml.

name: $CODE                  # The roster's Client column holds this name, or the code.
timezone: America/New_York   # Days start and end in this zone.
start_date: $start_date       # The first day that can be run.

$source

# sprout: {customer_id: 123456, token_env: ${CODE}_SPROUT_TOKEN}

# Each sheet is optional: remove the ones that the client does not have.
sheets:
  qa: {file: sources/$code/qa.csv}   # or {spreadsheet: KEY, tab: [May, June]}
  qa_partner:
    file: sources/$code/qa_partner.csv
    # columns: {score: Total}       # where a header differs
    # scale: {max: 20}              # where scores are not out of 100
    # where: {Status: [Final]}      # where drafts and calibrations share the sheet
    # auto_fail: {column: Auto-fail?, values: [Yes]}
    # date_order: month_first       # settles 03/04/2026
  csat: {file: sources/$code/csat.csv}
  targets: {file: sources/$code/targets.csv}
  inbox_glossary: {file: sources/$code/inbox_glossary.csv}
  adjustments: {file: sources/$code/adjustments.csv}

# time_log: {folder: sources/$code/time}   # agents' hours
# statuses: {productive: [Available], billable: [Training], unbilled: [Lunch, Break]}
# channels: {apple messages: Chat}   # further spellings of channels
# service_levels: [{channel: Phone, within: 20s, short_abandon: 5s}, {channel: Email, within: 8h, clock: business}]
# business_hours: {mon-fri: "09:00-17:00", holidays: [2026-12-25]}
# schedule: {daily: "06:00", intraday: ["08:00", "17:00"]}
# slack: {channel: "#$code-data"}
