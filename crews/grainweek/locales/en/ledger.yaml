field:
  date: date
  time: time of day
  year: year
  month: month
  day: day
  number: ticket number
  direction: direction
  status: status
  void: void mark
  valid: valid mark
  void_detail: when or why voided
  grain: grain
  tare: tare
  gross: gross weight
  net: net weight
  settled: settled weight
  deduction: deduction
  part_deduction: part of the deduction
  balance: running balance
  unit: unit of weight
  price: price
  amount: amount
  moisture: moisture
  impurity: impurity
  test_weight: test weight
  husked: husked yield
  sound: sound kernels
  unsound: unsound kernels
  grade: grade
  aflatoxin: aflatoxin B1
  don: DON
  zen: ZEN
  cadmium: cadmium
  factor: name of a test
  factor_result: result of that test
  vehicle: vehicle
  party: party
  from_bin: from bin
  to_bin: to bin
  bin: bin
  site: site
  share: owner's share
  loads: loads
  serial: row number
  note: remark
  gross_time: time of the loaded weighing
  tare_time: time of the empty weighing
  first_weighing: first weighing
  second_weighing: second weighing
  ownership: ownership
  shipper: shipper
  receiver: receiver
  paid: amount paid
  owed: amount owed
  paid_status: whether paid
  paid_date: date paid
  share_quantity: owner's quantity

refused:
  missing: There is no such file or folder. Check the path.
  cannot_open: It cannot be opened ({cause}). Close any program that holds it, and check that you may read it.
  empty: The file is empty. Export or copy it again.
  damaged: The file is damaged or cut short. Copy it again, or open it in Excel and save it as .xlsx.
  encrypted: The file is encrypted with a password. Save a copy without the password.
  too_large: The file is over the limit of {limit} MB. Split it, for example by month.
  unpacks_too_large: The file unpacks to more than the limit of {limit} MB. Split it, for example by month.
  packed_too_tightly: The file unpacks to a far larger size than any ledger of its length. Copy the table into a new workbook.
  too_many_cells: The file has more than the limit of {limit} cells. Split it, for example by month.
  too_many_columns: A sheet has more than the limit of {limit} filled columns. Delete those that are not part of the ledger.
  cell_too_long: Row {row} has a cell of more than the limit of {limit} characters. Shorten it, or look there for an unclosed quotation mark.
  changing: The file changed while it was being read, so it is not counted. Wait until it has been saved or copied, then run again.
  no_memory: There is not enough memory to read the file. Close other programs, or split it.
  mixed_date_order: Some dates are day first and others month first, so nothing is counted. Write them all one way, as in 2026-10-05; `date_order` in depot.yaml cannot settle a mixture.
  not_a_table: This may be a ledger, but is cut short or is no spreadsheet that can be read. Copy or unpack it again, or save it as .xlsx or .csv. To leave it out, list it under `skip_sheets` in depot.yaml.
  no_ledger: No table of tickets was found. A ledger needs a column of dates and one of weights; `grainweek check` shows what was found.
  no_date_column: This looks like tickets, but no date column was recognised, so it is not counted. Add one, or name it in config/ledgers.yaml (`grainweek check` shows how). To leave it out, list it under `skip_sheets`.
  no_weight_column: This looks like tickets, but no net weight column was recognised, so it is not counted. Run `grainweek answer`, or add the column. To leave it out, list it under `skip_sheets`.
  weight_unit: "Nothing shows the unit of the weights, so they are not counted. Run `grainweek answer`, put the unit in the header, or set `weight_unit` in depot.yaml."
  date_order: "Every date could be day first or month first, so nothing is counted. Run `grainweek answer`, or set `date_order` in depot.yaml."

cell:
  empty: is empty
  uncalculated: is a formula that was never calculated
  holds: holds {text}
  unreadable: cannot be read

row:
  no_weight: Net weight ({cell}) {content}. The row is not counted. Type the weight there, then run again.
  no_weighing: Net weight ({cell}) {content}, and gross and tare do not give it. The row is not counted. Fill in {cell}, or {gross} and {tare}, then run again.
  no_gross_or_tare: Gross and tare do not give a net weight. The row is not counted. Correct {gross} and {tare}, then run again.
  no_unit: The weight in {cell} cannot be turned into kilograms. The row is not counted. Correct its unit; for bushels, give the grain's `bushel_lb` under `grains` in depot.yaml.
  no_date: The date ({cell}) {content}. The row is not counted. Write it as in 2026-10-05, then run again.
  no_caption_date: No date stands beside or above this row. It is not counted. Add a date column.
  undated_opening: This opening balance has no date, and no ticket gives one. It is not counted. Add its date.
  no_direction: The direction ({cell}) is empty, in a table of both intake and outbound. The row is not counted. Fill it in.
  unsigned_reversal: The row is marked as a reversal, but its weight ({cell}) is positive and matches no other ticket. It is not counted. Make the weight negative, or mark the ticket void.
  negative_count: A stock count ({cell}) cannot be negative. The row is not counted. Enter a gain or loss as an adjustment.
  extra_fields: The line has more fields than the others, so its columns may have shifted. It is not counted. Remove the stray separator, or put that cell in quotes.
  cut_short: The last line stops short, so the file may be cut off. It is not counted. Export the file again.
  more: "Further rows are not counted, for the same cause as those above ({count} in all): {rows}."
  unknown_word: The word "{word}" under {column} is not known, so its rows ({count}) are not counted. Run `grainweek answer`, or give its meaning under `ticket_words` in depot.yaml.

warning:
  unreadable: "{column} cannot be read, or is out of range, and is left blank. The tickets still count. Rows ({count}): {rows}."
  net_from_scale: "Net weight cannot be read, so gross minus tare is used. Rows ({count}): {rows}."
  net_from_settled: "Net weight is zero, so the settled weight is used. Rows ({count}): {rows}."
  title_differs: The title and the sheet's name give a different grain, direction or day. The sheet's name is used.
  zero_weight: "Tickets that weigh nothing are not counted as loads. Rows ({count}): {rows}."
  hidden_rows: "Hidden rows are counted like any other. Rows ({count}): {rows}."
  taken_for_total: "Rows with a date look like totals, and are not counted. If any is a load, give it its ticket number or vehicle. Rows ({count}): {rows}."
  identical_rows: "Rows with no ticket number are identical to earlier ones. All are counted; delete any that was entered twice. Rows ({count}): {rows}."
  further_sum: "These rows give a further sum under an earlier ticket's number. It may be a share or a payment, so it is not added. If it changes what the load costs, mend the amount in the ticket's own row. Rows ({count}): {rows}."
  entered_twice: "Rows repeat an earlier ticket exactly, and are counted once. Rows ({count}): {rows}."
  balance_twice: "Rows repeat a balance exactly, and are counted once. If they are separate lots, tell them apart by bin or remark. Rows ({count}): {rows}."
  negative: "Negative weights that match no other ticket are summed as reversals. Rows ({count}): {rows}."
  digits_lost: "Excel has rounded off long ticket numbers, so they are not used. Export that column as text. Rows ({count}): {rows}."
  no_grain: "The grain is blank, so these tickets count as unspecified grain. Rows ({count}): {rows}."
  opening_without_grain: "A balance names no grain, in a table of several, and is not used. Give one row for each grain. Rows ({count}): {rows}."
  opening_dated: "Opening balances with no date are taken to be those of {day}, the ledger's first day. Rows: {rows}."
  price_unit: "Nothing shows what weight the price is for, so it is not used. Set `price_unit` in depot.yaml. Rows ({count}): {rows}."
  total_differs: The ledger's own total is {theirs}, but the rows counted come to {ours}, a difference of {gap}. The report uses the rows.
  total_counts_skipped: The ledger's own total of {theirs} includes void or repeated rows. Without them it is {ours}, a difference of {gap}.
  more_totals: "Further totals differ from their rows. Rows ({count}): {rows}."
  summary_differs: "This summary is not counted, and differs from the tickets of the same days: it has {theirs} in all, and they have {ours}."
  summary_counted: This looks like a summary, but no tickets cover its days, so each of its rows is counted as one load.
  hidden_counted: This sheet is hidden, and is counted. To leave it out, list it under `skip_sheets` in depot.yaml.
  hidden_copy: This sheet is hidden and covers the same days as a visible one, so it is not counted. Unhide it to have it counted.
  repeats: This sheet has the same daily weights as the rest of the workbook, so it is not counted again.
  voided_elsewhere: "Tickets that are void in another sheet or file are not counted. Rows ({count}): {rows}."
  dropped: "Tickets that {other} lacks are not counted, as you answered. Rows ({count}): {rows}."
  paid_less: "This export shows less paid than an earlier one, and is taken as its correction. Rows ({count}): {rows}."
  paid_twice: "Another table has a different payment for the same ticket or seller, and both are counted. If they are one payment, make the sums agree. Rows ({count}): {rows}."
  no_paid_column: Some ledgers say what was paid, but not {files}, so what is owed in all is not given. Add the column there.
  no_payments: No file records the payments of {sites}, so what the whole group owes is not given.
  copy_of_records: This copy of records.csv is not read, as it may hold records that were mended since. Move it out of the folder.
  currencies: The files are in different currencies ({names}), so sums of money cannot be relied on. Report on each separately.
  more: "Further warnings like those above: {count}."
  differs_elsewhere: "Tickets have the same number and day as in {other}, but are other loads. Both are counted. Rows ({count}): {rows}."
  replaced: "Tickets are replaced by their later versions in {other}. Rows ({count}): {rows}."
  unfinished: "Trucks that were weighed only once are not counted yet. Rows ({count}): {rows}."
  hauls: "Hauls between the group's own sites count as transfers, not as intake or outbound. Rows ({count}): {rows}."
  card_differs: "This stock card differs from the tickets of the same days: it has {theirs}, and they have {ours}. The report uses the tickets."
  card_counted: "No tickets cover these lines of the stock card, so each is counted as one load. Rows ({count}): {rows}."
  unjoined:
    lab: "Test results belong to no ticket that is counted, and are not used. Rows ({count}): {rows}."
    settlement: "Settlements belong to no ticket that is counted, and are not used. Rows ({count}): {rows}."
    payments: "Payments have no date or amount, or name no ticket or seller of the ledger, and are not counted as paid. Rows ({count}): {rows}."

assumed:
  no_deduction: From its size, {column} is not a percentage to take off, and is not used.
  price_unchanged: Where no amount is given, it is {price} times the weight, with no allowance for {column}. To have that count, give each load's amount in a column of its own.
  maybe_a_ratio: "{column} has no per cent sign and may be a ratio, so it is not taken off. If it is a percentage of the weight, add (%) to its header."
  taken_as_unpaid: "Loads that {column} marks as {words} count as unpaid. If they were paid, write “paid” there."
  part_paid: Loads that {column} calls partly paid do not say how much, and count as unpaid. Add a column for the amount paid.
  still_void: "Some tickets ({count}, {weight}) are void in the earlier {earlier}, and so are not counted. If they are good, take the void mark off there."
  unit: No unit of weight is stated. It is taken to be {unit}, because {why}. To confirm or change it, set `weight_unit` in depot.yaml.
  price_unit: No unit of price is stated. From their level, prices are taken to be per {unit}. To confirm or change it, set `price_unit` in depot.yaml.
  month_first: Dates are taken to be month first, because weights are in pounds or bushels. To confirm or change it, set `date_order` in depot.yaml.
  year_first: Dates with a two-digit year are taken to be year first. To confirm or change it, set `date_order` in depot.yaml.
  year: Dates with no year are taken to be in {year}, as are the workbook's other sheets.
  decimal_comma: From the size of a load, a comma in a weight is taken to mark decimals, and a point thousands.
  filled_down: "{column} is written only where it changes, so a blank is taken to mean the same as above."
  negative_is_outbound: No direction is stated, so negative weights that cancel no ticket are taken to be outbound.
  net_is_settled: "{column} is steadily a little under gross minus tare, so it is taken to be the weight after deductions."
  deduction_in_percent: From its size, {column} is taken to be a percentage of net weight.
  column: "From its values, {column} is taken to be the {field}. To confirm or change it, set `columns` in config/ledgers.yaml."
  kind_from_hint: No direction is stated, so it is taken from {column}. To be sure, add a direction column.
  direction_from_file_name: The direction is taken from the file's name.
  grain_from_file_name: The grain is taken from the file's name.
  ownership_from_file_name: The file's name is taken to mean that this grain is stored for its owners.
  unit_overruled: The weights are said to be in {stated}, but are taken to be in {unit}, because {why}. To change it, set `weight_unit` in config/ledgers.yaml.
  price_by_amounts: Prices are taken to be per {unit}, whatever is stated, because only that gives the amounts.
  later_lines: A line with no number and no date is taken to belong to the document above it.
  remarks: Words under {column} are taken to mean that some grain is stored for its owners, or was only weighed.
  usual_code: The code "{word}" under {column} is on most tickets, and is taken to mark an ordinary one.
  not_grain: '"{word}" is no grain, and is not counted.'
  by_parties: A load that {names} sent is taken to be outbound, and one that it received to be intake.
  by_weighings: A truck that was weighed empty first is taken to be outbound.
  zone: Times are in UTC, and are moved to {zone}. To change it, set `timezone` in depot.yaml.
  utc_as_written: Times are in UTC, and are used as they stand. To have the depot's own, set `timezone` in depot.yaml.
  site: The site is taken to be {site}, from {source}.
  plan_outranks: config/ledgers.yaml gives another {key} than the file states, and is followed.
evidence:
  unpaid: "{column} marks the lines that are no payment made"
  unit:
    typed: that is the unit typed in some of the cells
    total: that agrees with the ledger's own total
    other_column: that agrees with the settled weight
    tons: gross less tare gives the pounds in such a ton
    bushels: the weights agree with the bushels
    amounts: only that fits the prices and amounts
    beside_bushels: the ledger also measures in bushels
    level: only that fits the prices and amounts
    scale: the gross and tare are those of a Chinese truck scale
    tonnes: only tonnes fit loads of this size
    price: prices are by the kilogram or the tonne
    trucks: the gross and tare are those of American trucks
    arithmetic: no load can be of the size that it would give
  role:
    unfilled: it has no rows under the header
    not_tickets: it is not a table of tickets
    other_book: it is a plan, or a list of contracts, sellers or stock, and has no weighing
    stock_list: it lists what was in stock on one day
    log: it is a log of the grain's condition
    cash: it is a cash book
    other_goods: it lists no grain
    by_plan: config/ledgers.yaml says so
    summary: its rows are sums
    balances: it has movements and balances, and no single weighings
    lab: it has test results, and no loads of its own
    settlement: it has money, and no loads of its own
    payments: it has payees and money
    by_numbers: its rows bear the numbers of another table's tickets
    by_sums: its weights are those of another table's tickets, seller by seller
    beside_tickets: it has no weighings, and lies beside tickets of the same days
  stated: "{source} gives the {key}"
  by_header: the header {column} gives the direction
  column: by its values, {column} is the {field}
  weight_columns: "each of these columns has the weights of one direction or grain: {columns}"
  difference: "{first} and {second} differ by {third}"
  weighings: "{first} and {second} are each truck's two weighings"
  not_net: "{column} does not follow gross less tare, so it is no net weight"
  headings: "headings between the rows: {count}"
  by_parties: the depot is {names}, which is at one end of the hauls
  deduction_in_percent: by its size, {column} is a percentage of net weight
  net_is_settled: "{column} is gross less tare less the deductions"
  price_by_amounts: prices per {unit} give the amounts
  opening_from_balance: "{column} runs with the weights, and so gives the opening balance"
  date_order: days past the 12th show the order of day and month
  other_sheets: the workbook's other sheets show the order of day and month
  end_of_day: its balances are those at the end of their day
  zone: times are moved to {zone}
source:
  plan: config/ledgers.yaml
  setting: depot.yaml
  header: the header
  column: a column
  label: the title
  title: the title
  heading: the title
  sheet: the sheet's name
  file: the file's name
  folder: the folder's name
  tickets: the tickets that it shares with that site
role: {tickets: tickets, lab: lab sheet, settlement: settlements, payments: payments, balances: stock card, summary: summary, ignore: not used}

doubt:
  weight_unit: A usual weight here is {example}. In which unit?
  unit_disputed: The weights are said to be in {stated}, but their size or their amounts speak against it. A usual one is {example}. In which unit are they?
  short_tons: A usual load here is {example} tons. Are these short tons of 2,000 lb, or metric tonnes?
  date_order: Is a date such as {example} written day first or month first?
  year: The dates have no year. In which year does the first lie?
  zone: Times are in UTC, and some lie near the end of a week or month. Which is the depot's time zone?
  weight_column: Which column holds each load's net weight?
  date_column: Which column holds each load's date?
  only_table: No other table has tickets. Is each row of this one a load of grain?
  role: This table lies beside tickets of the same days, and has no weighings. What is it?
  direction: Did this grain come in or go out?
  came_empty: "Some trucks ({count}) were lighter at their first weighing. Did they come to load?"
  our_names: Some names both send and receive. Are they the depot's own?
  third_party_rows: "Some loads ({count}) were neither sent nor received by {names}. Are they the depot's?"
  negative: "Some negative weights ({count}) cancel no ticket. What are they?"
  word: 'What does "{word}" under {column} mean? Rows with it: {count}.'
  many_words: "{column} holds many words that are not known. Are its rows ({count}) ordinary loads?"
  blank_day: "What does a blank under {column} mean? Rows with one: {count}."
  remark: 'Do tickets with the remark "{word}" count? Rows with it: {count}.'
  goods: 'Is "{word}" a grain to report on? Rows with it: {count}.'
  struck_rows: "Some rows ({count}) are struck through. Do they count?"
  untared_rows: "Some rows ({count}) have no tare, and their net weight is the whole truck. Do they count?"
  site_or_copy: "{name} has the same loads as {other}, with no ticket numbers. Is it a site of its own, or a copy?"
  versions: "Some tickets ({count}) also stand in {other}, with other figures. Which version holds?"
  dropped_rows: "Some tickets ({count}) are missing from {other}, which has the same days. Do they still count?"
  hauls: "Some loads ({count}) came on a truck that left another site with the same weight. Are they hauls between sites?"
choice:
  unit: "{unit}"
  column: "{column}"
  year: "{year}"
  zone: "{zone}"
  date_order: {dmy: day first, mdy: month first, ymd: year first}
  role:
    tickets: tickets, each row a load
    lab: a lab sheet for other tables' tickets
    settlement: settlements of other tables' tickets
    payments: payments to sellers
    summary: sums of other tables' tickets
    ignore: no loads, leave it out
  meaning:
    normal: an ordinary ticket
    purchased: grain that the depot bought
    stored: grain stored for its owner
    intake: intake
    outbound: outbound
    reversal: a reversal of another ticket
    sale_return: a buyer's return
    purchase_return: grain given back to its seller
    transfer: a transfer
    transfer_in: a transfer in
    transfer_out: a transfer out
    count: a stock count
    adjustment: an adjustment of the stock
    gain: a gain in store
    loss: a loss in store
    opening: an opening balance
    passing: not the depot's grain, leave it out
    void: void, leave it out
  blank_day: {unpaid: not paid yet, above: paid on the day written above}
  payment: {normal: the money was paid, void: the money was not paid}
  grain: yes, count it
  not_grain: no, leave it out
  came_to_load: yes, they are outbound
  all_alike: no, the order of weighing says nothing
  our_names: "yes, what these send is outbound: {names}"
  all_intake: no, the names say nothing of the direction
  third_party_rows: {skip: "no, they were only weighed here", count: "yes, count them"}
  struck_rows: {skip: "no, leave them out", count: "yes, count them"}
  untared_rows: {skip: "no, they are unfinished", count: "yes, count them as written"}
  dropped_rows: {count: "yes, the other is only a part", skip: "no, they were deleted"}
  matching_hauls: {transfer: "yes, they are transfers", trade: "no, a sale and a purchase"}
  own_site: a site of its own
  copy: a copy, count the loads once
  beside: {older: "that in {other}", newer: that in this table, separate: "both, they are different loads"}
effect:
  labelled: "{label} ({effect})"
  intake_up: intake +{weight}
  intake_down: intake -{weight}
  outbound_up: outbound +{weight}
  outbound_down: outbound -{weight}
  in_use: as now counted
  none: the same total weight
corrected: "{later} corrects tickets ({count}) of {earlier}, and its version is used: {new} in place of {old}."
corrected_otherwise: "{later} corrects tickets ({count}) of {earlier}, and its version is used. Their net weight is unchanged."
plans:
  heading: "# How the depot's tables are read. `grainweek answer` adds to this file, and you may edit it: see docs/ledgers.md."
  bad_value: '"{value}" cannot be used there. Nothing was changed.'
  no_such_doubt: There is no open question {id}. `grainweek check` lists those that there are.
  no_such_choice: '"{value}" is no choice of this question. Give one of: {values}.'
many_files: "{first} and others ({count} files)"

skipped:
  text: titles and remarks
  header: repeated headers
  total: totals and closing balances
  no_load: no load
  void: void tickets
  split: further rows of a split ticket
  repeat: entered twice
  merged: under a merged weight
  passing: weighed but not stored
  overlap: already counted from another sheet or file
  voided_elsewhere: void in another sheet or file
  group: totals above their rows
  goods: not grain
  struck: struck through
  unfinished: weighed only once
  dropped: deleted in a later export
  replaced: replaced by a later version
  restated: given by the tickets too
  joined: joined to their tickets
  unjoined: belonging to no ticket

passed_over:
  lock_file: passed over, an Office lock file
  other_file: passed over, not a spreadsheet
  empty: passed over, empty
  not_tickets: passed over, not a table of tickets
  summary: passed over, a summary
  repeats: passed over, repeats other sheets
  hidden: passed over, a hidden copy
  copy_of_records: it is a copy of records.csv
  by_setting: passed over, listed in skip_sheets
  refused: could not be read
  by_plan: passed over, as config/ledgers.yaml says
  because: passed over, as {why}

check:
  header_row: "Header: row {value}"
  columns: "Columns:"
  column: "{header} → {field}"
  unplaced: "Not used: {value}"
  weight_unit: "Weights in: {value}"
  price_unit: "Prices per: {value}"
  dates: "Dates: {value}"
  rows: "Rows: {value}"
  skipped: "Skipped: {value}"
  reason: "{reason} ({count})"
  counts: "{read} read, {counted} counted, {skipped} skipped, {rejected} rejected"
  assumptions: "Assumed:"
  errors: "Not counted:"
  warnings: "Warnings:"
  in_all: "Rows in all: {rows}."
  role: "Read as: {value}"
  site: "Site: {value}"
  why: "Why: {value}"
  doubt: "Question on {place}: {question}"
  doubt_rows: "Rows: {rows}"
  answer_with: "To answer: grainweek answer {id} CHOICE"
  snippet: |-
    To use a column that was not placed, copy these lines into config/ledgers.yaml, remove its #, and replace `ignore`
    with a field, such as date, number, direction, status, grain, gross, tare, net, settled, price, amount, moisture,
    vehicle, party, bin or site.

template:
  sheet: Tickets
  headers:
    number: Ticket number
    date: Date and time
    direction: Direction
    grain: Grain
    party: Customer
    vehicle: Vehicle
    bin: Bin
    gross: Gross (kg)
    tare: Tare (kg)
    net: Net weight (kg)
    moisture: Moisture (%)
    impurity: Impurity (%)
    test_weight: Test weight (g/L)
    grade: Grade
    deduction: Deduction (kg)
    settled: Settled weight (kg)
    price: Price (per t)
    amount: Amount
    status: Status
    note: Remarks
  choices:
    direction: [Intake, Outbound, Opening, Transfer in, Transfer out, Adjustment, Count]
    grade: ["1", "2", "3", "4", "5", Sample]
    status: [Normal, Void, Reversal]
  notes_sheet: How to fill in
  notes:
    - Fill in one row for each ticket. Only the date and the net weight are required; each further column adds to the report.
    - Net weight may be left blank when gross and tare are filled in.
    - To have stock reported, start with one Opening row for each bin, with its grain and its weight.
    - Keep a cancelled ticket's row and set its status to Void. Enter a reversal with negative weights.
    - To use another unit, change it in the headers, for example to (t) or (lb).
    - Save this file in the data folder, then run grainweek report.

record:
  headers: [Date, Direction, Grain, Site, Bin, Net weight (kg), Remarks]
  kind: {opening: Opening, count: Count, adjustment: Adjustment}
  bad_weight: The weight must be a number, and only an adjustment may be negative.
  held_open: The file is open in another program, or may not be written. Nothing was recorded. Close it and try again.
  cannot_write: The file cannot be written ({cause}). Nothing was recorded.
  not_ours: The file's columns are not those that `grainweek record` writes. Nothing was recorded. Rename the file and try again; it will still be read.
  cannot_read: The file cannot be read ({cause}). Close any program that holds it, and try again.
  changed: Row {row} has changed since the records were listed, so nothing was done. List them again.
