# For the app, whose reader has no terminal and edits no file: each takes the place of the message of that key.
agents.bad_address: The model's address is not a web address. Write it as https://host/v1, under Settings › Model.
agents.model_off: Written by rules, as the model is switched off.
agents.fault.no_key: "{model} has no key. Type it in under Settings › Model."
agents.fault.key: "{model} refused the key (HTTP {status}). Type it in again under Settings › Model."
agents.fault.timeout: "{model} gave no answer in time. Try again later."
agents.fault.deadline: the model gave no answer within {seconds} s. Try again later.
agents.fault.task_time: the model gave no answer within the role's {seconds} s.
agents.fault.too_long: the model's answer was too long.
analysis.no_opening: There is no opening balance for {grains}, so only cumulative net intake is given there. Record one under Stock, as 0 if there was none.
archive.drop_edit: Mend it, or go back to the written summary, under Report › Summary and notes.
archive.edit_unused: Your summary does not agree with the ledger, so it is not used. Mend it under Summary and notes.
ask.no_model: Asking in words needs a model. Set one up under Settings › Model.
cli.record.which_site: The ledger has several sites, so fill in the site. {hint}
cli.record.no_folder: "Nothing was recorded: grainweek was started on single files. Start it on the depot's folder."
delivery.no_channel: There is nowhere to send it yet. Set that up under Settings › Sending.
delivery.not_written: There is no report for {label} yet. Make it first.
delivery.outdated: The ledger or the settings have changed since this report was made, and its figures no longer hold. Make it again, and read it before you send it.
delivery.edit_refused: Your summary does not agree with the ledger. Mend it under Summary and notes.
notes.relied_on: The report's text relies on what your notes said before. Make the report again.
delivery.bad_url: That is not a web address. Copy the bot's whole webhook address, from https:// on.
delivery.bad_smtp_url: The mail settings cannot be used. Fill them in again under Settings › Sending.
delivery.no_recipient: Nobody is named to receive it. Fill in Send to.
delivery.no_tls: The mail server offers no encryption on this port, so nothing was sent to it. Try port 465.
delivery.bad_certificate: The mail server's certificate could not be verified ({cause}). Check the server's name, and this computer's date.
delivery.mend.address: Copy the bot's webhook address again.
delivery.mend.signature: Check the signing secret, this computer's clock, and any keyword or address list in the bot's security settings.
delivery.mend.other: Check the bot's webhook address and its settings.
delivery.mend.login: Check the account and the password; many providers want an app password.
depot.no_tickets: No tickets were found. A ledger needs a date and a weight on each row; Files shows how each file was read.
depot.both_dates: Give both the first day and the last.
depot.bad_period: "{start} to {end} is not a period. The last day must not be before the first, nor more than ten years after it."
depot.open_doubt: "{question} Answer it under This week."
ledger.refused.mixed_date_order: Some dates are day first and others month first, so nothing is counted. Write them all one way, as in 2026-10-05.
ledger.refused.no_ledger: No table of tickets was found. A ledger needs a column of dates and one of weights.
ledger.refused.no_date_column: This looks like tickets, but no date column was recognised, so it is not counted. Open the table under Files, and say which column it is.
ledger.refused.no_weight_column: This looks like tickets, but no net weight column was recognised, so it is not counted. Open the table under Files, and say which column it is.
ledger.row.no_unit: The weight in {cell} cannot be turned into kilograms. The row is not counted. Correct its unit.
ledger.warning.price_unit: "Nothing shows what weight the price is for, so it is not used. Open the table under Files, and choose it. Rows ({count}): {rows}."
ledger.assumed.plan_outranks: Your answer differs from what the file states, and is followed.
ledger.evidence.role.by_plan: you said so
ledger.source.plan: your answer
ledger.source.setting: the depot's settings
ledger.plans.no_such_doubt: That question has been answered already, or its file has changed.
ledger.passed_over.by_setting: passed over, as the depot's settings say
ledger.passed_over.by_plan: passed over, as you said
ledger.record.not_ours: The file's columns have been changed, so nothing was recorded. Rename the file and try again; it will still be read.
schedule.no_channel: Nothing is set up to receive it, so the job will make the report and send nothing.
schedule.refused: "The computer's scheduler refused it: {cause}"
settings.syntax: This line cannot be read. Check the spaces, brackets and quotes here and on the line above.
settings.missing_key: Fill in {name:setting}.
settings.bad_value: "{name:setting} cannot be “{value}”. {wanted}"
analysis.acknowledged: "Further findings that the settings mark as checked are not listed: {count}."
