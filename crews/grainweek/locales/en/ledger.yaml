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

refused:
  missing: There is no such file or folder. Check the path.
  cannot_open: It cannot be opened ({cause}). Close any program that holds it, and check that you may read it.
  empty: The file is empty. Export or copy it again.
  damaged: The file is damaged or cut short. Copy it again, or open it in Excel and save it as .xlsx.
  encrypted: The file is encrypted with a password. Save a copy without the password.
  not_a_table: This is not a spreadsheet that can be read. Save it as .xlsx or .csv.
  too_large: The file is over the limit of {limit} MB. Split it, for example by month.
  unpacks_too_large: The file unpacks to more than the limit of {limit} MB. Split it, for example by month.
  packed_too_tightly: The file unpacks to a far larger size than any ledger of its length. Copy the table into a new workbook.
  too_many_cells: The file has more than the limit of {limit} cells. Split it, for example by month.
  no_memory: There is not enough memory to read the file. Close other programs, or split it.
  unforeseen: Its layout made the reader fail ({cause}), so it is not counted. Copy the table into a plain sheet with one header row.
  no_ledger: No table of tickets was found. A ledger needs a date column and a weight column; if it has them under other names, set `columns` in depot.yaml.
  no_header: This looks like tickets, but no header row was recognised, so it is not counted. Add headers, or name them under `columns` in depot.yaml. To leave it out, list it under `skip_sheets`.
  no_date_column: This looks like tickets, but no date column was recognised, so it is not counted. Name it under `columns` in depot.yaml (`grainweek check` shows how). To leave it out, list it under `skip_sheets`.
  no_weight_column: This looks like tickets, but no net weight column was recognised, so it is not counted. Name it under `columns` in depot.yaml (`grainweek check` shows how). To leave it out, list it under `skip_sheets`.
  weight_unit: "Nothing shows the unit of the weights, so they are not counted. Put it in the header, as in Net weight (kg), or set `weight_unit: kg` (or t, jin, lb, bu) in depot.yaml."
  date_order: "Every date could be day first or month first, so nothing is counted. Set `date_order: dmy` or `date_order: mdy` in depot.yaml."
  mixed_date_order: Some dates are day first and others month first, so nothing is counted. Write them all one way, as in 2026-10-05; `date_order` in depot.yaml cannot settle a mixture.
  year: "The dates have no year, so nothing is counted. Put the year in the title or the sheet's name, or set `year: 2026` in depot.yaml."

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
  unknown_direction: The direction "{word}" ({cell}) is not known. The row is not counted. Correct it, or give its meaning under `ticket_words` in depot.yaml.
  unknown_status: The status "{word}" ({cell}) is not known. The row is not counted. Correct it, or give its meaning under `ticket_words` in depot.yaml.
  unsigned_reversal: The row is marked as a reversal, but its weight ({cell}) is positive and matches no other ticket. It is not counted. Make the weight negative, or mark the ticket void.
  negative_count: A stock count ({cell}) cannot be negative. The row is not counted. Enter a gain or loss as an adjustment.
  extra_fields: The line has more fields than the others, so its columns may have shifted. It is not counted. Remove the stray separator, or put that cell in quotes.
  cut_short: The last line stops short, so the file may be cut off. It is not counted. Export the file again.
  more: "Further rows are not counted, for the same cause as those above ({count} in all): {rows}."

warning:
  unreadable: "{column} cannot be read, or is out of range, and is left blank. The tickets still count. Rows ({count}): {rows}."
  net_from_scale: "Net weight cannot be read, so gross minus tare is used. Rows ({count}): {rows}."
  net_from_settled: "Net weight is zero, so the settled weight is used. Rows ({count}): {rows}."
  title_differs: The title and the sheet's name give a different grain, direction or day. The sheet's name is used.
  zero_weight: "Tickets that weigh nothing are not counted as loads. Rows ({count}): {rows}."
  hidden_rows: "Hidden rows are counted like any other. Rows ({count}): {rows}."
  taken_for_total: "Rows with a date look like totals, and are not counted. If any is a load, give it its ticket number or vehicle. Rows ({count}): {rows}."
  identical_rows: "Rows with no ticket number are identical to earlier ones. All are counted; delete any that was entered twice. Rows ({count}): {rows}."
  entered_twice: "Rows repeat an earlier ticket exactly, and are counted once. Rows ({count}): {rows}."
  negative: "Negative weights that match no other ticket are summed as reversals. Rows ({count}): {rows}."
  remark_says_void: "The remark mentions voiding, but the ticket is counted. If it is void, write just Void. Rows ({count}): {rows}."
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
  differs_elsewhere: "Tickets have the same number and day as in {other}, but other content. Both are counted; if one file corrects the other, remove the old one. Rows ({count}): {rows}."
  currencies: The files are in different currencies ({names}), so sums of money cannot be relied on. Report on each separately.
  more: "Further warnings like those above: {count}."

assumed:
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
  column: "From its values, {column} is taken to be the {field}. To confirm or change it, set `columns` in depot.yaml."
  kind_from_hint: No direction is stated, so it is taken from {column}. To be sure, add a direction column.
  kind_from_file_name: The direction is taken from the file's name.
  grain_from_file_name: The grain is taken from the file's name.
evidence:
  typed: that is the unit typed in some of the cells
  other_column: that agrees with the settled weight
  bushels: the ledger also measures in bushels
  amounts: only that fits the prices and amounts
  scale: the gross and tare are those of a Chinese truck scale
  tonnes: only tonnes fit loads of this size
  price: prices are by the kilogram or the tonne
  trucks: the gross and tare are those of American trucks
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

passed_over:
  lock_file: passed over, an Office lock file
  other_file: passed over, not a spreadsheet
  empty: passed over, empty
  unfilled: passed over, no rows under the header
  not_tickets: passed over, not a table of tickets
  other_book: passed over, named as a plan or a list of stock or payments; if these are tickets, add a direction column
  summary: passed over, a summary
  repeats: passed over, repeats other sheets
  hidden: passed over, a hidden copy
  by_setting: passed over, listed in skip_sheets
  refused: could not be read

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
  snippet: |-
    To use a column that was not placed, copy these lines into config/depot.yaml and replace `ignore` with one of:
    date, time, number, direction, status, grain, gross, tare, net, deduction, settled, price, amount, moisture,
    impurity, test_weight, husked, sound, grade, aflatoxin, don, zen, cadmium, vehicle, party, bin, from_bin, to_bin, site.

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
