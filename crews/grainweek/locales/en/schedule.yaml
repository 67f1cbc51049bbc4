when: Every {day} at {time} ({zone}), {scheduler} sends last week's report. The log is {log}.
machine_zone: this computer's time
days: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
scheduler: {cron: cron, systemd: systemd, windows: Task Scheduler}
not_installed: Nothing is installed yet. Run the same command with --install.
installed: The job {name} is installed.
removed: The job {name} is removed.
none_to_remove: "{scheduler} has no job for this folder."
caution:
  cron: Cron skips the run if the computer is off at that time.
  systemd: For the timer to run while you are logged out, run `loginctl enable-linger` once.
  windows: The task runs while you are signed in to Windows; a missed run is made up afterwards.
no_channel: .env in this folder sets no channel, so the job will write the report and send nothing.
not_in_env_file: "Set only in this terminal, where the job will not see it: {variables}. Put what it needs in .env in this folder."
no_such_data: "{paths} cannot be found at present. Check the name."
both: Use either --install or --remove.
bad_day: '"{typed}" is not a day of the week. Write it as mon, tue and so on.'
bad_time: '"{typed}" is not a time of day. Write it as 08:10, on the 24-hour clock.'
bad_path: A scheduler cannot take {path}, which holds a line break or another control character. Rename it.
no_program: "{program} could not be run ({cause}). Choose another scheduler with --scheduler."
refused: "`{command}` failed: {cause}"
unwritable: "{file} cannot be written ({cause})."
