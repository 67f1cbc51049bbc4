nav:
  title: Screens
  week: This week
  files: Files
  report: Report
  findings: Findings
  stock: Stock
  explore: Explore
  settings: Settings
  skip: Skip to the content
  other_language: 中文
  quit: Quit
word:
  save: Save
  saved: Saved.
  save_and_test: Save and test
  unchanged: Nothing was changed.
  undo: Undo
  remove: Remove
  edit: Edit
  back: Back
  home: Go to This week
  search: Find
  previous: Previous
  next: Next
  rows_of: "{first}–{last} of {all}"
  more: … and {count} more.
  "yes": "yes"
  "no": "no"
  none: None
  all: All
  optional: optional
  secret_saved: Saved. Leave blank to keep it
  restored: Your unsaved text is back. Save it to keep it.
  download: Download
period:
  before: The period before
  after: The period after
  from: From
  to: To
  show: Show
  last_week: Last week
  whole_month: The whole month
  latest: Latest with tickets
totals:
  loads: Loads in, all files
  intake_kg: Intake, all files
  outbound_kg: Outbound, all files
  moved: "{name}: {before} → {now}"
  same: The total weights are as they were.

notice:
  stranger:
    title: This page is not open to this window
    text: Start grainweek again. It opens the app with the address that lets you in.
  other_site:
    title: Nothing was changed
    text: The request came from another site, so it was refused.
  not_found: {title: There is no such page, text: The address may be an old one. Go back to the app's first page.}
  too_much:
    title: That is too much at once
    text: Add at most 2,000 files or 1,000 MB at a time. Nothing was added.
  crash:
    title: Something went wrong
    text: Your files are safe. Try again, and if it happens again, pass the text in grainweek's own window to whoever set it up.
  closed: {title: grainweek has closed, text: All that you saved is in the depot's folder. You can close this tab.}
fault:
  crash: Something went wrong inside grainweek. Your files are safe. Try again, and if it happens again, pass the text in grainweek's own window to whoever set it up.
  offline: grainweek does not answer. If it was closed, start it again; copy any unsaved text first.
  changed_meanwhile: This was changed elsewhere after you opened it, so nothing was saved. Your version is still below; save again to put it in place.
  gone: That was changed elsewhere after you opened this page, so nothing was done. Look at it again.
trouble:
  title: This page cannot be shown
  broken: Someone has edited {name} by hand. Mend that line, or set the file aside and start from the usual settings. You can undo that.
  again: Try again
  set_aside: Set the file aside
  set_aside_done: "{name} is set aside."
reading:
  title: Reading the files
  opening: Opening the files…
  files: "{done} of {total} files read…"
  summing: Adding up…
  text: A large ledger takes a while the first time, and is quick after that. This page goes on by itself.
job:
  starting: Starting…
  waiting: Another run, perhaps the weekly job, is writing a report. Waiting for it…
  text: This page goes on by itself. You can look at the other screens meanwhile.
  stop: Stop
  stopping: Stopping…
  stopped: Stopped. Nothing was changed.
  ended: "{title}: see the result"
empty:
  title: There are no tickets yet
  text: Add the weighbridge's spreadsheets, and this screen fills in.
  unread: There are files, but no ticket in them could be counted. This week says why, and what to do.
  add: Add files
  see_why: See why
sample:
  badge: Sample.
  text: These figures are synthetic, and none of them is your depot's.
  view: Look at the sample
  leave: Back to my depot

welcome:
  title: Your first weekly report
  lead: grainweek turns the weighbridge's spreadsheets into a report that you can sign.
  name: Name the depot
  example: For example, East River Elevator
  files: Add the ledgers, just as they were exported
  report: Make the report
  then: You will see which days are in. If a file can be read in two ways, you are asked once.
  no_ledger: No ledger to hand?
  blank: Download a blank ledger
  kept: Everything stays on this computer, in {folder}
drop:
  title: Drop files or a folder here
  hint: Excel, WPS or CSV. With several sites, one folder for each.
  forms: Drop a Word or Excel form here
  forms_hint: It is checked first. One of the same name is replaced.
  choose_files: Choose files
  choose_folder: Choose a folder
  send: Add
  sending: Adding the files
  into: Put them in
  top: the main folder
  nothing: Choose or drop at least one file.
  none_taken: No file was added.
  unchanged: "Already here, and the same: {names}."
  too_large: The file is over the limit of {limit} MB, so nothing was added. Split it, for example by month.
change:
  added: {one: "Added {names}.", other: "Added {count} files: {names}."}
  replaced: {one: "Replaced {names}.", other: "Replaced {count} files: {names}."}
  removed: {one: "Removed {names}.", other: "Removed {count} files: {names}."}

week:
  question: Question {number} of {count}
  assumed: You are asked once; next week's file is read the same way.
  uncounted: These rows are not counted until you answer.
  answered: Your answer is saved.
  answer_first: Answer below, and the tickets can be counted.
  no_tickets: No ticket could be counted in these files. Each row of a ledger needs a date and a weight.
  why_none: What was found
  see_files: See how each file was read
  open_report: Open the report
  stale: Last week ({dates}) has no tickets yet. Add its files; until then, this is the latest week that has some.
  arrivals: What is in
  arrivals_hint: Net intake, and loads in and out
  no_site: No site given
  out: "{weight} out"
  state: {quiet: No loads, missing: Missing, to_come: Not yet}
  before_signing: Before you sign
  findings: {one: "1 finding to check; serious: {serious}.", other: "{count} findings to check; serious: {serious}."}
  see_findings: See them
  all_well: Nothing needs a look.

files:
  lead: Open a table to see how it was read, or to change that.
  find: File name
  file: File
  read_as: Read as
  dates: Dates
  counted: Rows counted
  in_doubt: Has a question
  rejected: "{count} not counted"
  replace: Replace
  more: "{count} more files are not shown. Find one by its name."
  none: There are no files yet. Add the weighbridge's spreadsheets below.
  none_found: No file has that in its name. Try a shorter part of it.
  answers: Your answers
  answers_hint: Take one back, and the table is looked at afresh.
  other_answer: How rows are read
  holds_for: For {scope}
  with_columns: tables with the columns {names}
  every_table: every table
  take_back: Take back
  taken_back: The answer is taken back.
  changes: Recent changes
  changes_hint: Replaced and removed files are kept for 90 days.
  undone: Undone.
table:
  back: All files
  row: Row
  site: Site
  columns: The first rows, and what each column means
  columns_hint: Change anything that is wrong.
  by_rows: As the rows say
  apply: Apply, and add up again
  alone: {one: "Only this table, not the other one like it", other: "Only this table, not the {count} others like it"}
  changed: The table is read anew.
  why: Why it was read so
  header_row: The headers are in row {row}, and their words give the columns their meanings.
  problems: To look at
plan_key:
  role: Read as
  header_row: Row of the headers
  columns: Columns
  site: Site
  bin: Bin
  grain: Grain
  direction: In or out
  ownership: Ownership
  weight_unit: Weights in
  price_unit: Prices per
  units: Units of columns
  currency: Currency
  date_order: Dates written
  day: Date
  month: Month
  year: Year
  timezone: Time zone
  words: Meaning of words
  goods: Goods
  struck_rows: Rows struck through
  untared_rows: Rows with no tare
  third_party_rows: Others' loads
  dropped_rows: Tickets missing from a later export
  direction_from: In or out is told by
  depot_names: The depot's own names
  written_negative: Written as negative
  matching_hauls: Matching loads at two sites
  beside: Beside another version
plan_value:
  ignore: not used
  not_grain: no grain
  skip: left out
  count: counted
  parties: sender and receiver
  weighings: the order of weighing
  times: the times of weighing
  sign: the weight's sign
  transfer: transfers
  trade: a sale and a purchase
  newer: this one holds
  older: the other holds
  separate: both count

report:
  read: Read
  write: Summary and notes
  send: Send
  earlier: Earlier reports
  make: Make the report
  make_again: Make it again
  making: Making the report
  made: The report is ready.
  made_with_cautions: The report is ready, but read the notices at its top before you sign.
  none: There is no report for this period yet
  none_text: Making one sends nothing. You can read it and change its words first.
  behind: The ledger or the findings have changed since this report was made. Make it again before you send it.
  version: This is version {number}, of {when}. A later one has taken its place.
  current: Open the current one
  full_page: Open on its own
  format: {report.docx: Word, report.xlsx: Excel, report.html: Web page, report.md: Markdown, report.json: JSON}
  none_earlier: No report has been made yet
  none_earlier_text: Each report is kept here, with its earlier versions.
  versions: Earlier versions
  version_of: Version {number} · {when}
  no_tickets: The ledgers have no tickets for this period. Add its files, or choose another period.
  no_page: This report was written without a web page
  no_page_text: Download a document above, or make the report again.
  period: Period
  intake: Intake
write:
  summary: Summary
  summary_hint: It opens the report, and is the message that readers get.
  notes: The week's notes
  notes_hint: "Your own words, such as weather, work done and next week's plan. A line that starts with ## is a heading."
  notes_example: "## Weather\nRain on Wednesday and Thursday slowed deliveries.\n\n## Next week\nFinish drying in Bin 2."
  claims: Checked against the ledger
  no_claims: Each statement is checked here as you type.
  checking: Checking…
  verdict: {"true": Agrees, opinion: Opinion, "false": Wrong, unsupported: Not shown}
  legend: A wrong statement stops the sending. One that the ledger does not show is yours to vouch for.
  save: Save into the report
  saved: Your words are saved, and the report has them.
  saved_for_later: Your notes are saved. They go into the report when you make it.
  saved_not_used: Your words are saved, but are not in the report yet.
  reset: Go back to the written summary
  reset_confirm: Throw away your own summary?
  was_reset: The summary is again the one that was written for you.
  elsewhere: What is saved now
  saving: Putting your words into the report
send:
  preview: What will be sent
  preparing: Checking the report against the ledger…
  approve: Approve and send
  again: Send it again
  again_confirm: Readers who already have it will get it a second time. Send?
  sending: Sending
  sent: Sent.
  nothing_new: Everyone has it already.
  not_all: It did not reach everyone. Mend the cause and send again; those who have it get no second copy.
  changed: The report changed after you opened this page, so nothing was sent. Read it again, then send.
  cannot: It cannot be sent as it is
  receipts: Receipts
  no_channel: There is nowhere to send it yet
  no_channel_text: Set up email or a group chat, or download the documents and pass them on yourself.
  set_up: Set up sending

findings:
  lead: Things in the trade that deserve a look. A serious one stays in later reports until it is cleared.
  none: Nothing to check in this period
  none_text: Every check that the ledger allows was run.
  from_earlier: From {period}
  reason: What did you find? For example, checked against the paper slip
  reason_label: Reason
  clear: Clear
  was_cleared: The finding is cleared. Make the report again to show that.
  cleared: Cleared
  reopen: Open again
  reopened: The finding is open again.
  mended: The ledger was mended.
stock:
  lead: At the end of {day}, by {basis}.
  no_opening: Some grain has no opening balance, so only its net intake is known. Record an opening below; 0 if there was none.
  record: Record an opening, a count or an adjustment
  record_hint: An adjustment that lowers stock is negative.
  what: Kind
  kind: {opening: Opening balance, count: Stock count, adjustment: Adjustment}
  weight: Weight
  unit: Unit
  day: Date
  note: Remark
  save: Record
  incomplete: Choose the kind, and give the grain.
  recorded: "{kind} recorded: {grain}, {weight}, on {day}."
  replaced: It takes the place of the earlier {weight}.
  entries: Recorded here
  correct: Correct
  correcting: Correct a record
  remove_confirm: Remove this record?
  removed: The record is removed.
  day_hint: An opening is the stock at the start of its day; a count, at the end.
explore:
  flow: In or out
  measure: Measure
  second_measure: And also
  by: By
  then_by: Then by
  filters: Filters
  column: Any other column
  value: Is
  top: Only the largest
  span: {week: Latest week, month: Latest month, season: This season, all: Everything}
  export: Export to Excel
  file_name: query-{period}.xlsx
  some_bars: "{count} of them"
  not_given: Not given
  total: All
  open_hint: Select a figure to see its tickets.
  none: No ticket fits
  none_text: Choose a longer period, or take off a filter.
  tickets: Tickets
  ticket_rows: {one: 1 row, other: "{count} rows"}
  row_gone: That row is no longer in the answer, since the files have changed. Go back to Explore.
  too_many: An export holds at most {limit} rows. Choose a shorter period, or add a filter.
ask:
  label: Ask in words
  example: "Ask in words: who sold the most maize last week?"
  button: Ask
  blank: Type a question first.
  working: Answering your question
  record: "Record this: {record}"
  needs_model: With a model, you can also ask in words.
  set_up: Set one up

settings: {depot: Depot, plans: Plans and bins, model: Model, channels: Sending, schedule: Weekly job, forms: Forms, crew: Crew}
# By key, as the fields are labelled. A blank one is left out of a setting's name.
setting:
  name: Name
  language: Language of reports
  timezone: Time zone
  currency: Currency
  standards: Grading standards
  season_start: The season starts on
  stock_basis: Stock is kept by
  hours: Working hours
  report_units: ""
  weight: Weights in
  price: Prices per
  weight_unit: Weights are in
  price_unit: Prices are per
  default_grain: The grain is
  plan_t: Purchase plans
  bins: Bins
  grain: Grain
  capacity_t: Capacity (tonnes)
  role: Role
  goal: Goal
  backstory: Background
  tools: May look up
  title: Heading in the report
  when: Written
  description: What to write
  expected_output: Length and form
  facts: Is given the facts on
  zh: ""
  en: ""
depot:
  as_ledgers: As the ledgers show
  as_computer: This computer's
  usual: The usual
  ask_me: Work it out, or ask me
  season_hint: Running totals count from here.
  hours_hint: A weighing outside them is a finding.
  in_reports: Units in reports
  where_unsaid: Where a ledger does not say
  standards: {cn: China, us: United States}
  currencies: {CNY: Yuan (CNY), USD: US dollar, CAD: Canadian dollar, AUD: Australian dollar, EUR: Euro, GBP: Pound sterling}
plans:
  plans_hint: The season's planned intake, for a grain, a site or the whole depot.
  bins_hint: With a capacity, the report says how full each bin is. With several sites, write site/bin.
  for: Grain, site or total
  tonnes: Plan (tonnes)
  whole: total
  removing: To remove a row, clear its first box.
  twice: "{name} is there twice. Keep one of the two rows."
  no_name: A row has a figure but no name. Fill in its first box.
  no_value: "{name} has no figure. Fill it in, or clear the name."
model:
  lead: Without a model, rules write the report's words. With one, a crew writes them, and every claim is checked. The model sees figures, and no names or plates.
  by_rules: Rules write
  service: Service
  none: No model
  services: {deepseek: DeepSeek, openai: OpenAI or a compatible service, ollama: Ollama on this computer}
  key: Key
  key_hint: From the service's web site. It is kept on this computer, and never shown again.
  name: Model's name
  name_hint: As the service writes it. DeepSeek needs none.
  address: Address
  address_hint: Only for a compatible service. It usually ends in /v1.
  testing: Testing the model
test: {works: It works., fails: "The test failed. The settings are saved; mend them, and test again."}
channels:
  lead: The report goes to each of these that is set up.
  "on": Set up
  "off": Not set up
  host: Mail server
  host_hint: Your provider calls it the SMTP server.
  hosts: [smtp.gmail.com, smtp.office365.com, smtp.mail.yahoo.com]
  port: Port
  port_hint: Usually 465 or 587.
  user: Account
  user_hint: Usually the whole email address.
  password: Password
  password_hint: Many providers want an app password here.
  to: Send to
  to_hint: Put commas between several addresses.
  sender: Send from
  sender_hint: Only if it is not the account.
  webhook: The bot's webhook address
  webhook_hint:
    wecom: Add a bot to the group chat, and copy its address.
    dingtalk: Add a custom bot to the group chat, and copy its address.
    feishu: Add a custom bot to the group chat, and copy its address.
    slack: Add an incoming webhook to the channel, and copy its address.
  secret: Signing secret
  secret_hint: Only if the bot's security settings ask for a signature.
  remove: Stop sending here
  removed: Nothing more goes to {channel}.
  test_hint: A test sends one short message.
  testing: Sending a test message
schedule:
  lead: Each week the computer makes last week's report from the files that are in, and sends it, without waiting for your approval. The app need not be open.
  no_channel: Nothing is set up to receive it, so the job would make the report and send nothing.
  "on": "On"
  "off": "Off"
  day: Every
  time: At
  wait_day: While a site has not reported, wait until
  wait_time: At the latest
  no_wait: Do not wait
  install: Turn on
  change: Save
  remove: Turn off
  installed: The weekly job is on.
  removed: The weekly job is off.
forms:
  lead: Upload the office's own Word or Excel form, with placeholders typed where the figures go. It is filled in with every report.
  placeholders: {one: 1 placeholder, other: "{count} placeholders"}
  trial: Try it
  examples: Start from an example
  words_later: Add a ledger first, since the words depend on its columns.
  words: Placeholders that you can use
  words_hint: Put words from these groups between double braces, in any order, with spaces between.
crew:
  lead: With a model, each role writes one part of the report, in this order. Every claim is checked against the ledger.
  add: Add a role
  who: The role
  what: Its task
  role_hint: For example, Grain quality inspector.
  backstory_hint: What this person knows, and how they write.
  description_hint: "These are filled in for you: {names}."
  output_hint: For example, one paragraph of about 100 words.
  always: Every time
  conditions:
    findings: Only when there are findings
    serious: Only when a finding is serious
    outbound: Only when grain went out
    stock: Only when stock is known
    plan: Only when there is a plan
  topics:
    overview: Overview
    intake: Intake
    comparison: Changes
    days: Days
    bins: Bins
    sites: Sites
    quality: Quality
    money: Money
    outbound: Outbound
    stock: Stock
    plan: Plan
    findings: Findings
    leads: What stands out
  tools:
    query_stock: Stock
    query_intake: Intake
    query_outbound: Outbound
    query_ticket: Single tickets
    compare_periods: Other periods
    list_findings: Findings
    calc_fold: Standard moisture
    calculate: Arithmetic
  remove: Remove this role
  confirm: Remove this role and its task?
  removed: The role is removed.
