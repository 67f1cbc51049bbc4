no_model: >-
  `ask` needs a model. Put DEEPSEEK_API_KEY=your-key in .env, or name one with --model.
  `grainweek stock` and `grainweek fold` work without one.
too_long: the question is longer than {limit} characters. Ask a shorter one.
welcome: Ask about the ledger. Type exit to leave.
tools_only: "There is no checked answer, because {cause} What follows is what the tools found, written by rules."
no_answer: There is no checked answer, because {cause}
left_out:
  one: 1 sentence was left out of the answer, as the ledger does not bear it out.
  other: "{count} sentences were left out of the answer, as the ledger does not bear them out."
confirm: "Record this: {record}? [y/N] "
written: "Recorded in {file}: {record}."
not_written: Nothing was recorded.
needs_terminal: "Not recorded, as that takes a yes at a terminal: {record}. In a script, use `grainweek record`."
not_a_number: “{typed}” is not a number. Give the weight in kg and then the two moistures, as in `grainweek fold 5000 14 12`.
tiny_percent: "{typed} is less than one percent. For fourteen percent write 14, 14% or 0.14."
eval:
  no_model: "`eval` needs a model. Name one with --model, or put DEEPSEEK_API_KEY=your-key in .env."
  judge_failed: There is no readability score, because {cause}
  remark: "{period}: {text}"
  total: Total
  missing: missing
  column:
    period: Week
    pass_rate: First-try pass
    retries: Retries
    fallbacks: Fallbacks
    calls: Calls
    tokens: Tokens
    seconds: Seconds
    readability: Readability
