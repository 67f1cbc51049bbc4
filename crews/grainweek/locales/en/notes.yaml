untitled: Notes
left_out: >-
  In the notes, “{titles}” does not agree with the ledger. It is left out, and the report will not be sent until it is
  put right in {file}.
false_claim: "{text}\n  {reason}"
refused: The notes do not agree with the ledger, so nothing was sent. Put them right, then send again.
relied_on: >-
  The notes for {label} have changed since the report was written, and its text relies on what they said, so nothing
  was sent. Run `grainweek report` for that period, read it, then send again.
twice: "{files} are notes for the same period. Put the text in one of them, and delete the rest."
misnamed: "No report uses {files}, as the name is not a period's. This period's notes belong in {file}."
too_long: Notes may have at most {most} characters. Shorten them, or send the long part as a document of its own.
not_text: This is not a plain text file. Open it in Notepad, and save it with the encoding UTF-8.
unwritable: It cannot be saved ({cause}). Close any program that has it open, and check that you may write there.

# The line under each section: its author, then each of the rest that applies.
mark:
  by:
    model: Written by the model {model}
    rules: Written by rules, without a model
    person: Written by a person
    edited: Edited by a person
  unnamed: (name not recorded)
  agree:
    one: 1 statement was checked by code and agrees with the ledger
    other: "{count} statements were checked by code and agree with the ledger"
  disagree:
    one: 1 statement disagrees with the ledger
    other: "{count} statements disagree with the ledger"
  vouched:
    one: the writer vouches for 1 statement that the ledger cannot show
    other: the writer vouches for {count} statements that the ledger cannot show
  unsupported:
    one: the ledger cannot show 1 statement
    other: the ledger cannot show {count} statements
  planned:
    one: 1 figure is planned, not from the ledger
    other: "{count} figures are planned, not from the ledger"
  proposed:
    one: 1 figure is a proposal, not from the ledger
    other: "{count} figures are proposals, not from the ledger"
  opinions: advice, plans and judgements are not checked
  left_out:
    one: 1 sentence failed the check and is left out
    other: "{count} sentences failed the check and are left out"
  nothing: nothing in it can be checked against the ledger
  aliases: "the workbook's tickets sheet gives the name behind each alias with a #"
