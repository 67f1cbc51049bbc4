sample_name: Sample Depot
sample: This is the synthetic sample depot, not real data. Put your own ledgers in the data folder to report on them.
passed_over: No tickets were found in {files}.
incomplete:
  one: The input is incomplete, so the figures may be too low. {first}
  other: "The input is incomplete in {count} places, so the figures may be too low. The first is {first}"
incomplete_too: "Other files that are not counted, or not wholly ({count}): {files}."
doubt: "{place}: {question} For now: {used}. It could also be: {others}. To settle it, run `grainweek answer`."
doubt_uncounted: "{place}: {question} Until that is answered, these rows are not counted. It could be: {others}. To settle it, run `grainweek answer`."
more_doubts: "Further questions are open ({count}), on {files}. Run `grainweek answer`."
open_doubt: "{question} Run `grainweek answer`."
stale: The latest finished week with tickets is {label} ({dates}), which is older than last week. Check that the ledger is up to date.
no_config_folder: There is no such folder. Give --config the folder that holds depot.yaml.
no_such_path: There is no such file or folder. Check the name, and put it in quotes if it has spaces.
no_tickets: No tickets were found in {paths}. A ledger needs a date and a weight on each row; `grainweek check` shows how each file was read.
week_or_dates: Give either --week, or --from and --to, not both.
bad_week: “{week}” is not a week. Write it as 2026-W42, as a date within the week (2026-10-14), or as last.
both_dates: Give both --from and --to.
bad_period: "{start} to {end} is not a period. --to must not be before --from, nor more than ten years after it."
bad_day: “{day}” is not a date. Write it as 2026-10-14.
