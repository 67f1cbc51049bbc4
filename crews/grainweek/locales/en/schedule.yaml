when: Every {due} ({zone}), {scheduler} sends last week's report. The log is {log}.
week_time: "{day} at {time}"
further: Until it is delivered, there are further tries every day at {times}.
waits: While a site has yet to report, it waits until {until}, and then sends what there is.
starts_with: The report for {period} has not been delivered, so the job will take it up at its next try.
nothing_owed: Nothing is owed. The next report is due on {due}.
waiting: "The report for {period} waits until {until}, since the ledgers do not cover it yet. {cause}"
unread: "{file} cannot be counted yet."
no_tickets_yet: They have no ticket for that week.
machine_zone: this computer's time
days: {"0": Monday, "1": Tuesday, "2": Wednesday, "3": Thursday, "4": Friday, "5": Saturday, "6": Sunday}
scheduler: {cron: cron, systemd: systemd, windows: Task Scheduler}
not_installed: Nothing is installed yet. Run the same command with --install.
installed: The job {name} is installed.
removed: The job {name} is removed.
none_to_remove: "{scheduler} has no job for this folder."
caution:
  cron: Cron skips a try if the computer is off at that time.
  systemd: For the timer to run while you are logged out, run `loginctl enable-linger` once.
  windows: The task runs while you are signed in to Windows; a missed run is made up afterwards.
no_channel: .env in this folder sets no channel, so the job will write the report and send nothing.
not_in_env_file: "Set only in this terminal, where the job will not see it: {variables}. Put what it needs in .env in this folder."
address_not_in_env_file: >-
  Set only in this terminal: {variables}. The job will not see that address, and would send the depot's figures to the
  model vendor's own. Put it in .env in this folder.
no_such_data: "{paths} cannot be found at present. Check the name."
both: Use either --install or --remove.
bad_day: '"{typed}" is not a day of the week. Write it as mon, tue and so on.'
bad_time: '"{typed}" is not a time of day. Write it as 08:10, on the 24-hour clock.'
bad_wait: "The time to wait until ({until}) must come after the job's own ({due}). For a later day, name it: tue 12:00."
wait_without_due: --wait-until goes with --due, or with `grainweek schedule`.
later_record: "{file} was written by a later version of grainweek, and is left as it is. Upgrade grainweek to change the weekly job."
bad_path: A scheduler cannot take {path}, which holds a line break or another control character. Rename it.
no_program: "{program} could not be run ({cause}). Choose another scheduler with --scheduler."
refused: "`{command}` failed: {cause}"
unwritable: "{file} cannot be written ({cause})."
