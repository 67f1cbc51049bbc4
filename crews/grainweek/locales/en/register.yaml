heading: "# Findings that have been cleared. `grainweek clear` adds to this file; delete an entry to open its finding again."
note_needed: Say what was checked and what was found, in at most {most} characters.
no_such_finding: No report lists a finding “{typed}”. Each finding's id stands under it in the report. {hint}
several: "“{typed}” fits several findings. Give one of: {ids}."
several_periods: "{id} is open in several periods ({labels}). Name the one that you mean with --week, or --from and --to."
already: "{id} has been cleared already: {note}"
not_cleared: "{id} is not in the register of cleared findings."
cleared: |-
  Cleared {id} ({period}): {text}
  The reason is kept in {file}. Reports written from now on no longer list it as open.
no_such_site: The ledger has no site “{site}”. {hint}
no_sites: The ledger names no sites, so there is no report on one. Give it a site column, or a folder for each site.
