title: {week: Weekly grain report, month: Monthly grain report, period: Grain report, of: "{depot}: {title}"}
colophon: Made by grainweek {version}. Code computed every figure from the ledgers; “—” means no data, not zero.
total: Total
no_scratch: The temporary folder {folder} is full, so the workbook cannot be made and nothing was written. Free some space there, then run again.
not_reported: Not reported
with_unit: "{name} ({unit})"
labelled: "{label}: {text}"
clause_separator: "; "
sentence_separator: " "
short_day: "{day} {mon}"
day_of_week: "{weekday} {day} {mon}"
short_week: W{week}
rows_at: {one: "{place}, row {rows}", other: "{place}, rows {rows}"}
more_rows: "{count} more not listed"
more_tickets: "{tickets} and others, {count} in all"
more_in_workbook: The Excel workbook holds {count} more.

part:
  sites: Sites
  urgent: Items to check
  headlines: Headline figures
  charts: Charts
  intake: Intake
  outbound: Outbound
  stock: Stock
  net_intake: Cumulative net intake
  findings: Findings
  problems: Problems in the files
  files: How the files were read

urgent:
  others: More serious items
  more: "{count} more under Findings."
  more_serious: "{count} more under Findings, {serious} of them serious."

headline:
  of_grain: "{name}, {grain}"
  name: Figure
  value: This period
  change: Change
  intake: Net intake
  loads: Loads received
  amount: Purchase amount
  stored: Intake stored for owners
  owed: Owed to sellers
  outbound: Outbound
  stock: Closing stock ({basis})
  price: Mean price
  moisture: Mean moisture
  cumulative: Cumulative intake
  daily_mean: Mean daily intake

change:
  up: ▲ Up {size} on {since}
  down: ▼ Down {size} on {since}
  level: Level with {since}
  week: prior week
  period: prior period
  opening: opening
  basis: " ({alike})"
  same_sites: same sites
  same_mix: same grains

chart:
  values: Show the values
  daily: Daily intake
  trend: Intake in recent weeks
  moisture: Moisture against its base
  capacity: Stock against capacity
  fullest: Stock against capacity, the fullest only
  plan: Progress against the plan
  against_base: "{level} (base {base})"
  share_of: "{share} of {whole}"

kind: {all: Scope, grain: Grain, bin: Bin, day: Day, site: Site}
by: {all: "", grain: by grain, bin: by bin, day: by day, site: by site}

table:
  standings: Sites ranked by intake
  debts: Owed to sellers, by age
  owners: Own and stored stock
  intake: Intake {by}
  intake_comparison: Intake compared and cumulative, {by}
  intake_cumulative: Cumulative intake {by}
  outbound: Outbound {by}
  outbound_comparison: Outbound compared and cumulative, {by}
  outbound_cumulative: Cumulative outbound {by}
  ownership: Purchased and stored
  payables: Payments to sellers
  quality: Quality of intake
  plan: Progress against the plan
  stock: Stock {by}
  net_intake: Cumulative net intake {by}
  counts: Physical counts {by}
  capacity: Capacity {by}

column:
  rank: Rank
  own: Own
  held_for_owners: Held for owners
  owed_week: Up to 7 days
  owed_month: 8 to 30 days
  owed_quarter: 31 to 90 days
  owed_longer: Over 90 days
  overpaid: Less overpaid
  loads: Loads
  net: Net
  share: Share
  settled: Settled
  standard: Standard
  amount: Amount
  price: Mean price
  moisture: Moisture
  previous: Period before
  change: Change
  change_pct: Change
  cumulative: Cumulative
  last_year: Last year
  last_year_pct: On last year
  change_alike: Change, same sites
  change_pct_alike: Change, same sites
  last_year_pct_alike: On last year, same sites
  base_moisture: Base moisture
  moisture_excess: Over base
  deduction: Deducted
  purchased_loads: Loads purchased
  purchased_net: Purchased
  stored_loads: Loads stored
  stored_net: Stored
  due: Due
  paid: Paid
  owed: Owed
  plan: Plan
  bought: Bought so far
  plan_progress: Progress
  plan_left: Still to buy
  opening: Opening
  opened: Newly booked
  in: In
  out: Out
  transfers: Transfers
  adjustments: Adjustments
  closing: Closing stock
  net_intake: Cumulative net intake
  counted: Counted
  count_gap: Gap to the book
  capacity: Capacity
  capacity_used: Used

note:
  silent: "{site} has not reported; its last ticket is of {day}."
  no_ledger: "{site} has a plan but no ledger."
  debts: Age runs from the day of the load. A payment that names no ticket goes to its seller's oldest.
  owners: Opening balances and outbound loads that are not marked as stored grain are taken as the depot's own.
  left_out: Changes are over the sites that reported in both periods, without {sites}, so they may differ from the gap between the totals.
  stored: Stored grain stays its owner's. It is in intake and stock, but not in the amount, the price or the plan.
  payables: From the ledger's first day to {day}.
  cumulative: Cumulative since {since}.
  previous: The period before is {period}.
  not_comparable: The ledgers do not cover all of this period and the one before, so the two are not compared.
  rest: The total also holds what belongs to no single {kind}.
  basis: By {basis}.
  net_intake: With no opening balance, only cumulative net intake (in less out) is known. It is not stock.
  count_gap: The gap is the count less the book at the time of the count; a negative gap is a shortfall.

finding:
  carried: "{title} (carried from {dates})"
  reason: Why it was cleared
  mended: The ledger was put right.
  lead: These are leads, not conclusions. A serious one is carried into later reports until it is cleared with a reason.
  none: The checks that ran found nothing to look into.
  number: No.
  severity: Severity
  title: Finding
  seen: Seen against expected
  stake: At stake
  stake_kg: Weight at stake
  stake_money: Money at stake
  advice: What to check
  tickets: Tickets
  rows: Rows
  id: Id

unrun: {title: Checks that could not run, check: Check, needs: What it needs}

problem: {kind: Kind, place: Where, text: Problem and mend, error: Not counted, warning: Warning}

files:
  account: "Rows read: {read}, of which {counted} counted, {skipped} skipped and {rejected} rejected."
  sheet: File
  counted: Counted
  skipped: Skipped
  rejected: Rejected
  how: How it was read
  header_row: Header in row {value}.
  dates: Covers {value}.
  weight_unit: Weights in {value}.
  price_unit: Prices per {value}.
  columns: "Columns used: {value}."
  column: "{header} → {field}"
  reasons: "Rows skipped: {value}."
  reason: "{reason} ({count})"

language_tag: en
contents: Contents
signatures: "Prepared by: __________________      Reviewed by: __________________      Date: ____________"

proof:
  unshown: "# of them are shown as tickets. The Excel workbook has all of this period's."
  net:
    own: Net weight is the ledger's own figure.
    weighed: Net weight is gross less tare.
    either: Net weight is the ledger's own figure, or gross less tare in a table that has none.
  # By rule and figure.
  of_finding:
    tare_drift usual: The median tare of this vehicle's recent loads.
    tare_drift drift: The gap between this ticket's tare and the median tare of the vehicle's recent loads.
    impossible_weight usual: The median net weight of the site's recent loads.
    unusual_weight usual: The net weight that nine in ten of the site's recent loads stay within.
    unusual_volume usual: The median of this grain's intake in the earlier periods.
    net_mismatch expected: The ticket's gross less its tare.
    amount_mismatch expected: The ticket's price times the weight that most tickets are paid on, less any charges listed.
    bin_capacity capacity: The capacity given in the depot's settings.
    bin_capacity used: What the bin held at its fullest, divided by its capacity.
    bin_capacity stake_kg: What the bin held at its fullest, less its capacity.
  hint: Select an underlined figure to see its method and rows.
  how: How it is computed
  count: {one: The ledger row behind it, other: "The {rows} ledger rows behind it"}
  against: "{period}, against {other}"
  worked_out: Based on {facts}
  close: Close

sheet:
  cleared: Cleared findings
  summary: Summary
  findings: Findings
  unrun: Checks not run
  problems: Problems
  files: Files
  tickets: Tickets
  charts: Chart data

ticket:
  number: Ticket
  time: Date
  kind: Kind
  site: Site
  bin: Bin
  grain: Grain
  party: Party
  vehicle: Vehicle
  party_alias: Party alias
  vehicle_alias: Vehicle alias
  ownership: Ownership
  gross_kg: Gross
  tare_kg: Tare
  net_kg: Net
  deduction_kg: Deducted
  settled_kg: Settled
  standard_kg: Standard
  grade: Grade
  price: Price
  value: Amount
  file: Source file
  sheet: Sheet
  row: Row

ticket_kind:
  intake: intake
  outbound: outbound
  opening: opening balance
  transfer_in: transfer in
  transfer_out: transfer out
  transfer: transfer
  adjustment: adjustment
  count: count

index:
  before: Report before ({label})
  title: All reports
  none: There are no reports yet.
  sample: Sample data
  partial: Not wholly covered
  needs_look: Needs a look
  serious: Serious findings
  other_language: In Chinese
  sites: Reports by site
  format: {docx: Word, xlsx: Excel, md: Markdown, json: JSON}
