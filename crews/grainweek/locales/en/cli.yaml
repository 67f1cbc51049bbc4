about: Weekly reports for grain depots. Start with `grainweek report`.
commands: Commands
command:
  app: Open the app in a browser.
  report: Write the report for a week or any period.
  check: Show how each file was read, and validate the YAML.
  answer: Answer the open questions on how a file is to be read.
  query: |-
    Add up the ledger by any of its columns, with no model.

    For example: --measure net_kg --by party --where grain=maize --top 5
  stock: Show the stock of one grain, or of all.
  fold: Convert a weight to standard moisture.
  ask: Ask the analyst a question; the answer is checked.
  verify: Check a text against the ledger, each line on its own.
  record: |-
    Add an opening balance, count or adjustment.

    WEIGHT is in kg unless it has a unit: 5000, 5t, -300.
  records: List what has been recorded, or remove a mistyped record.
  clear: |-
    Close a finding, with the reason and the date.

    ID stands under the finding in the report. Its ticket's number will do too.
  send: |-
    Deliver a report that has been written.

    Unlike other commands, with no period given it takes last week.
  schedule: Show, install or remove the weekly job.
  init: Make a depot folder with its settings and a blank ledger.
  eval: Score a model and crew on the sample weeks.
  mcp: Serve the read-only tools to an AI assistant, over MCP.
option:
  port: The port. By default, any free one.
  no-browser: Only print the address.
  data: A ledger file or folder, in place of data/. May be repeated.
  config: The folder with the YAML files, in place of config/.
  out: The folder for reports, in place of reports/.
  week: The week. By default, the latest finished one with tickets.
  from: The first day of any other period.
  to: Its last day.
  lang: The language. By default, that of the ledger's headers.
  model: The model, such as deepseek/deepseek-flash.
  base-url: The address of an OpenAI-compatible service.
  fallback: A second model, for when the first fails.
  no-model: Write all text by rules.
  deadline: The time allowed for all model work.
  fresh: Ask the model again, even where an answer is saved.
  measure: What to add up, such as net_kg, amount or price. May be repeated.
  by: What to split by, such as grain, party, month or a header of the ledger. May be repeated.
  where: Keep only the tickets with this value. May be repeated.
  flow: Intake, the default, or outbound.
  top: Keep this many rows, the largest by the first measure.
  format: The formats to write. By default all; report.json is always written.
  open: Open the report in the browser.
  json: Print the result as JSON.
  send: Deliver the report. With no period given, it is last week's.
  dry-run: Show what would be sent, and send nothing.
  again: Send even where it has already arrived.
  bin: The bin.
  site: The site. A record needs it where there are several; a report is then on that site alone.
  date: The date. By default, today.
  note: A note; for a finding, what was checked and found.
  remove: Remove the record in this row of the list.
  install: Install the job.
  remove: Remove the job.
  due: For a job that is due each week at this time. Take the week that it owes, and do nothing once that is delivered.
  wait-until: While a site has yet to report, hold the report until this time, such as 12:00 or "tue 12:00".
  scheduler: Which scheduler to use. By default, this system's usual one.
  day: The day of the week.
  time: The time of day at the depot.
  judge: A second model, which scores readability.

notice: "Note: {text}"
needs_look: "Needs a look: {text}"
error: "Error: {text}"
warning: "Warning: {text}"
more_problems: … and {count} more. `grainweek check` lists them.
system_error: A file could not be read or written ({cause}). Check the path, your rights to it and the free space.
reading: Reading ledgers
working: Writing the report
unknown_format: "{name} is not a format. {hint}"
more_findings: … and {count} more in the report.
written: "\nWritten:"
config_is_valid: depot.yaml, agents.yaml and tasks.yaml are valid.
answer:
  prompt: "Type 1 to {count}, or Enter to leave it open:"
  stored: The answer is kept in {file}.
  none: There is no open question.
  open: "Questions still open: {count}."
verifying: Checking against {period}.
not_text: There is no text to check. Save the wording as a plain .txt or .md file.
refused: "Line {line}: {text}\n  {reason}"
verified: "Claims checked: {count}. Refused: {refused}."
app:
  running: grainweek is open at that address. Leave this window open; to quit, choose Quit in the app or press Ctrl+C.
  running_already: The app was already running on this folder, at that address.
  held: Another grainweek has this folder's app open, and its address could not be read. Close it, and start again.
  no_port: Port {port} cannot be used ({cause}). Choose another with --port, or leave that out.
template_name: intake-ledger.xlsx
made: Made {file}
kept: Kept {file}, which was already there
next_steps: "\nPut your ledgers in {data}, or fill in the blank one. Then run `grainweek report` in {folder}."
record:
  opening: "Recorded in {file}: {grain} opened {day} with {weight}. A first opening balance starts the book; a later one is only compared with it."
  count: "Recorded in {file}: {grain} was counted at {weight} at the end of {day}. The report shows the gap to the book."
  adjustment: "Recorded in {file}: {grain} is adjusted by {weight} on {day}."
  negative: Only an adjustment can be negative. Nothing was recorded.
  future: "{day} is more than a month ahead. Check the year. Nothing was recorded."
  bad_weight: “{weight}” is not a weight. Write kilograms as 5000, or add a unit, as in 5t.
  unknown_grain: "{grain} is not a known grain. The ledger has {grains}."
  which_site: The ledger has several sites, so name one with --site. {hint}
  replaced: It replaces the {weight} that was recorded for the same day and place.
  unknown_site: The ledger has no site called {site}. {hint}
  no_folder: "Nothing was recorded, as no report would read it: only {paths} is read. Name the folder of your ledgers with --data or GRAINWEEK_DATA."
  row: "Row {row}: {names}  {weight} kg  {note}"
  none: Nothing has been recorded.
  no_such_row: There is no record in row {row}. `grainweek records` lists them.
  removed: "Removed. {record}"
