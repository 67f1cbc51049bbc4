# Why the checker accepted or refused a claim. A refusal gives the true value, or says what to write instead.
value: "{fact} = {value}"
separator: "; "
worked_out: "{values}, which gives {result}"
agrees: Agrees with the ledger ({truth}).
wrong_figure: '"{figure}" does not agree with the ledger ({truth}).'
no_fact: Nothing in the ledger backs "{figure}". Remove it, or say which grain, period and measure it is.
for_reference: "{reason} For reference: {truth}."
unreadable: '"{figure}" is not written in a way that can be checked. Use digits and a unit.'
endless: This sentence is too long to check. Split it.
wrong_direction: The direction does not agree with the ledger ({truth}).
not_comparable: The ledger has no figures for this comparison. Remove it.
wrong_bin: "The ledger has {grains} in {bin}."
wrong_rank: The ranking does not agree with the ledger ({truth}).
not_only: '"Only" does not agree with the ledger ({truth}).'
not_zero: The ledger does show some ({truth}).
no_loads: The ledger shows none ({truth}).
unknown_subject: The ledger has no record of {name}.
known_grains: "{reason} Its grains are: {names}."
unknown_ticket: Ticket {number} is not in any of this period's items to check.
outside_period: This date is outside the report's period ({period}), so the figures cannot back it.
no_plan: No purchase plan is set, so nothing can be said of a plan or target.
cause: The ledger records weights, quality and money, not causes or outside events. Remove this.
accusation: The ledger cannot show that anyone did wrong. Write "to be checked" instead.
not_all_clear: 'It cannot be said that nothing is unusual. Items to check: {count}, such as "{title}".'
no_such_finding: "The checks found no such thing. Items to check: {count}."
finding: "Agrees with the item to check: {text}"
wrong_finding: '"{figure}" does not agree with the item to check: {text}'
counted: "{count} in all: {names}"
