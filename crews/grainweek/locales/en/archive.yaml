waiting: Another run is writing to {folder}; waiting for it to finish.
busy: Another run is still writing to {folder}, so nothing was written. Wait for it to finish, then run again.
disk_full: The disk that holds {folder} is full. Any earlier report is untouched. Free some space, then run again.
held_open: >-
  In {folder}, another program, such as Excel, Word or WPS, has {files} open. The earlier report is untouched.
  Close it, then run again.
read_only: "{folder}, or the folder that holds it, is read-only for you. Any earlier report is untouched. Have it made writable, then run again."
refused: >-
  {folder} cannot be written. Any earlier report is untouched. Close the programs and windows that use files there,
  check that you may write to the folder, then run again.
unwritable: "{folder} cannot be written ({cause}). Any earlier report is untouched. Choose another folder with --out."
edited_twice: >-
  The summary was edited both in {text} and in {markdown}, and the two differ.
  Delete the file whose wording you do not want, then run again.
markers_lost: >-
  The lines <!-- summary --> and <!-- /summary --> around the summary are gone, so an edit cannot be found.
  Put them back, or move your wording to summary.txt and delete this file.
drop_edit: To go back to the program's own summary, delete {file} and run `grainweek report` again.
edit_unused: The edited summary does not agree with the ledger, so it is kept in summary.txt and not used here.
summary: Summary
as_written: "{text}"

corrected: "Correction to {label} ({dates}), whose figures have changed since they were published: {changes}."
completed: "{label} ({dates}) was reported from a ledger that covered only part of it. Since then: {changes}."
corrected_too: Figures have also changed in {labels}. Write those reports again with --week to see by how much.
and: "{first}; {rest}"
rose: "{name} from {before} to {after} (up {gap})"
fell: "{name} from {before} to {after} (down {gap})"
changed: "{name} from {before} to {after}"
unknown: unknown
other_basis: "{changes} (stock is now counted on another weight, as set in the settings)"
of_grain: "{grain} {name}"
figure:
  intake:
    tickets: loads in
    net_kg: net intake
    settled_kg: settled intake
    standard_kg: intake at standard moisture
    amount: purchase amount
    moisture_pct: intake moisture
  outbound:
    tickets: loads out
    net_kg: net outbound
    settled_kg: settled outbound
    standard_kg: outbound at standard moisture
    amount: outbound amount
    moisture_pct: outbound moisture
  stock:
    closing_kg: closing stock

later_version: This file is of version {version}, from a later grainweek, so the report there is neither replaced nor sent. Upgrade grainweek.
passed_over: "One period is left out of the corrections and the index. {problem}"
key_missing: The file lacks {keys}, so it cannot be sent. Write that period's report again.
withheld: >-
  The figures for {labels} now differ from those published, but some of the input that they came from is missing or
  cannot be counted, so no correction is given. Put it back. If it is gone for good, write those reports again,
  or start the stock book and the season after them.
gone: >-
  Tickets that were reported for {labels} are no longer in the ledger, so stock and cumulative figures lack them.
  Their file may have been saved over or moved. Put it back. If it is gone for good, remove the old opening balances,
  record later ones, and start the season later.
replaces_fuller: >-
  An earlier report on this period came from fuller input, and has other figures. This one is no correction of it.
  The earlier one is kept in the versions folder.
part_only: >-
  This report is on part of the data only ({files}). It corrects nothing, and the whole report on this period stays
  as it was.
