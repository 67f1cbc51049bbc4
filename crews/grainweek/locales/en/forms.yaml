# The office's own forms. In a template, {{{{ is written out as {{.
not_written: "Your form {name} was not written. {first}"
not_written_more: "Your form {name} was not written, as it has {count} faults. The first: {first} Run grainweek check to see them all."
about: "Your form {name}: {text}"
renamed: One of the report's own files has this name, so it is written as {name}.
is_ready: {one: "Your form {name}: its one placeholder can be filled.", other: "Your form {name}: all {count} placeholders can be filled."}
fault: "{typed} in {spot}: {cause}"
spot:
  paragraph: paragraph {number}
  table: table {table}, row {row}, cell {column}
  text_box: a text box
  header: the header
  footer: the footer
  footnotes: a footnote
  endnotes: an endnote
  chart: a chart
  cell: sheet {sheet}, cell {cell}
  sheet_margin: the header or footer of sheet {sheet}
  sheet_drawing: a text box or chart on sheet {sheet}
  sheet_table: a table's header on sheet {sheet}

old_format: A {suffix} file cannot be filled. Open it, choose Save As, and save it as {wanted} in the same folder.
old_or_locked: The file has a password, or is in an old format under a new name. Open it, remove any password, and save it as .docx or .xlsx.
damaged: The file is damaged, or is not what its name says. Open it, and save it as .docx or .xlsx.
too_large: The file is too large (the limit is {most} MB, and 20 MB unpacked for a sheet or the text). Remove the sheets or pictures that it does not need.
unreadable: The file cannot be read ({cause}). If another program holds it, close that and try again.
odd_formula: A formula cannot be understood ({formula}). Check it in Excel, and save the file again.
more_faults: The rest of the file was not looked at. Mend these first.

unpaired: The braces do not pair. A placeholder has two at each end, in one paragraph or cell.
too_long: A placeholder can have {most} characters at most.
unknown_word: “{typed}” is not a known word. {hint}
kind_of_grain: Tickets are summed as {grain}, and do not keep which were “{typed}”. Write {grain}; or, if all of yours is of that kind, add it to grain_aliases in depot.yaml.
either: "It is unclear which is meant: {words}. Keep one."
clash: “{one}” does not go with “{other}”.
of_which: "It is unclear what “{typed}” names. Write one of: {ways}."
named_label: "{name}={typed}"
which_total: “{window}” with “{total}” is unclear. For that period alone, write “{window}”; for the season until then, “up to {window} {total}”.
which_date: It is unclear which date is meant. Write period, start date, end date or today.
no_figure: It names no figure. Add words such as intake net, loads or closing stock.
needs_each: “{typed}” goes with each, as in “each party {typed}”.
needs_value: “{typed}” lacks its value. Write “{typed}=VALUE”, or “each {typed}” for a row for each.
needs_row: This word belongs in a row that starts with a placeholder such as “each grain”.
each_what: After “each”, name a dimension such as grain, site, bin, party or day.
each_elsewhere: Nothing can be repeated here. “each” belongs in a row of a table, or in a paragraph in Word.
each_within_each: One “each” cannot be inside the rows of another. Put both in one placeholder, as in “each site grain”.
in_table_header: The header of an Excel table (Insert, Table) cannot hold a placeholder. Convert the table to a range.
in_formula: A formula cannot hold a placeholder. Put the placeholder in a cell of its own, and name that cell in the formula.
does_not_fit: Once filled, it is longer than the {most} characters that Excel allows here. Put it elsewhere.
too_many_placeholders: The form would have more than {most} placeholders to fill. Add words such as “top 100”, or split the form.
shared_bin: "Several sites have a bin “{name}”: {sites}. Add the site's name."
too_many_rows: It would make {count} rows, and the limit is {most}. Add words such as “top 100”, or narrow it.

no_placeholders: It has no placeholder, and is copied as it is. A placeholder looks like {{{{maize intake net t}}}}.
not_stated: None of the tickets concerned gives a {name}, so figures by {name} are dashes.
partly_stated: Some tickets give no {name}, and are in no figure by {name}.
stock_not_stated: Some movements or opening balances give no {name}, so stock by {name} is a dash.
types_by_name: Producers were told from firms by their names (Inc, Co-op, Elevator and the like). To be exact, add a column Customer Type to the ledger.
silent: "No ticket of this period is from {sites}, so the totals may lack those loads."
partial: For {flow}, the ledger covers only {count} days of {period}, from {first}, and figures for that time are of those days alone.
left_out: Changes leave out {sites}, which reported in only one of the two periods.
no_section: This period has no section “{title}”, so it is a dash.
no_name: depot.yaml gives no name, so the depot's name is a dash.
word_formula: A table has a Word formula, which is out of date until fields are updated (Ctrl+A, then F9). A placeholder for the total is safer.
dash_in_formula: The formula in sheet {sheet}, cell {cell} uses a cell whose figure is unknown, and so is a dash. SUM would count it as zero, and arithmetic gives an error.
first_row_only: The formula in sheet {sheet}, cell {cell} names one cell of a repeated row, and so gets only the first. To add up the rows, use SUM.

blank: not stated
month: "{month} {year}"
change: {more: "up {figure}", less: "down {figure}", alike: "like for like {change}"}
none: None.
more_findings: "{count} more are in the report."

groups:
  flow: {title: Flow (by default intake), example: "{{outbound net t}}", more: []}
  trade: {title: "Weight, money and quality", example: "{{maize intake moisture}}"}
  stock: {title: Stock, example: "{{wheat closing stock t}}"}
  book: {title: "Plan, payments and findings", example: "{{owed}}"}
  label: {title: Which grain, example: "{{maize grade 2 intake loads}}", more: [2025 crop]}
  time: {title: Time (by default this period), example: "{{cumulative intake loads}}", more: [Monday, 2026-09, "2026-10-12"]}
  change: {title: Comparison, example: "{{intake net change %}}", more: [change, change %, on last year, in words]}
  unit: {title: Units and decimals, example: "{{maize price per t}}", more: [t, kg, lb, bu, thousand, million, per t, per bu, whole, 1 decimal]}
  text: {title: Text and dates, example: "{{summary}}", more: [notes Next week]}
  each: {title: A row for each (after “each”), example: "{{each party top 10}}"}
