# What readers receive.
title:
  week: "{depot} Weekly grain report, {period}"
  other: "{depot} Grain report, {period}"
  trial: "{depot} Grain report: a test"
mark:
  revised: "[Revised] {title}"
  repeat: "[Resent; you may have this already] {title}"
alert: "Note: {text}"
items: "To be checked ({count}):"
shortened: The rest is in the full report.
shortened_notice: Run grainweek check for the details.
trial: This is a test. Reports will come this way.
no_report: "{title}: not available"
notice:
  no_tickets: >-
    The ledger has no tickets for {dates}, so there are no figures to report.
    If grain did move, bring the ledger up to date and run the report again.
  unreadable: >-
    The ledger could not be read, so there is no report for {dates}.
    Mend the cause and run the report again.
  failed: The report for {dates} could not be written. Mend the cause and run the report again.
  held: The report for {dates} is written, but is held back until its edited summary and notes agree with the ledger.
no_ledger: No ledger was found in the data folder, and the sample is never sent.
crashed: The program stopped with an unexpected error ({error}); the log has the details.

# What the sender sees.
channel: {email: Email, wecom: WeCom, dingtalk: DingTalk, feishu: Feishu, slack: Slack}
outcome: "{channel}: {result}"
message: message
sent: sent ({parts}).
would_send: would send ({parts}).
attached: "Attached: {file}"
already: already delivered on {when}; not sent again.
reworded: already delivered on {when}, with the same figures in other words. To send it anyway, run `grainweek send --again`.
no_receipt: sent, but {file} could not be written, so a rerun may send it again.
failed: not delivered. {cause}
trial_sent: a test message was sent. See that it has arrived.
not_set: This channel is not set up.
delivered: delivered on {when}.
delivered_earlier: an earlier version was delivered on {when}. These figures are not sent yet.
unsent: not sent yet.
only_notice: got a notice that there was no report; the report itself is not sent yet.
unconfirmed: the last try was not confirmed, so it may or may not have arrived.
later_receipt: >-
  {file} was written by a later version of grainweek, so this version cannot tell what has arrived.
  It sent nothing there, and left the file as it is. Upgrade grainweek, then send again.
sending_notice: There is no report to send, so the channels get a notice that says why.
no_channel: "No channel is set, so nothing was sent. Put one of these in .env: {variables}."
sample: This report is of the sample depot, which is never sent. Put your own ledgers in data/.
not_written: There is no report for {label} in {folder}. Write it with `grainweek report`, naming that period.
written_are: "Latest written: {labels}. Name one with --week, or with --from and --to."
ledger_gone: The report's ledger was not found, so it cannot be checked. Give the same --data as when it was written.
outdated: >-
  The ledger or the settings have changed since the report for {label} was written, and its figures no longer hold.
  Nothing was sent. Run `grainweek report` for that period, read it, then send again.
edit_refused: The edited summary does not agree with the ledger, so nothing was sent. Mend it, then send again.

bad_url: "{variable} is not a web address. Copy the bot's whole webhook address, from https:// on."
bad_smtp_url: >-
  GRAINWEEK_SMTP_URL should look like smtps://user:password@host or smtp://user:password@host:587, with only `from` and
  `to` after a `?`. In the password, write / as %2F, ? as %3F, # as %23 and % as %25.
no_recipient: No recipient is set. Add ?to=address to GRAINWEEK_SMTP_URL, or set delivery.email_to in depot.yaml.
bad_address: '"{address}" is not an email address. Write it as name@example.com, with commas between several.'
no_tls: The mail server offers no encryption, so nothing was sent to it. Try smtps:// in GRAINWEEK_SMTP_URL.
bad_certificate: The mail server's certificate could not be verified ({cause}). Check the host name; for a private authority, set SSL_CERT_FILE.
no_handshake: >-
  No encrypted connection could be agreed with the mail server ({cause}). Check the port: 465 is encrypted from the
  start (smtps://), and 587 or 25 is not (smtp://). A server with nothing newer than TLS 1.1 cannot be used.
no_greeting: The mail server took the connection and said nothing. Check the port; one that is encrypted from the start needs smtps://.
closed_at_login: The mail server closed the connection on getting the password, as QQ does when it is wrong. {mend}
no_password_login: The mail server offers no way to sign in with a password. {mend}
unreachable: The connection failed ({cause}). Check the network and the address, then send again.
no_answer: The server did not answer in time, so the message may or may not have arrived. The next run sends it again, marked so.
too_large: "{file} is over the limit of 20 MB. Send it by email."
refused: The server refused it ({reply}). {mend}
mend:
  busy: Send again later.
  address: Check {variable} against the bot's webhook address.
  signature: Check {secret}, this computer's clock, and any keyword or address list in the bot's security settings.
  other: Check {variable} and the bot's settings.
  login: Check the user and password in GRAINWEEK_SMTP_URL; many providers want an app password. It is sent only over TLS.
  recipients: "Check these addresses: {addresses}."
  limits: The server took the addresses but not the message. Check the mailbox's limits on size and on mails a day, and its spam rules.
  sender: This mailbox may not send as {sender}. Make the sender's address the same as the one that signs in.
  service_off: Turn on SMTP in the mailbox's settings on its web page, and use the app password (授权码) that it gives.
  no_passwords: >-
    This mailbox takes no password from a program; Microsoft 365 is withdrawing that. Use another mailbox or a chat bot,
    or ask your administrator for a relay and give it no password.
  blocked: The server will not talk to this computer. Check the server's name and port, or ask the mail administrator.
