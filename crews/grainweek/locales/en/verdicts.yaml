# Why a clause has its verdict. A refusal gives the true value, or says what to write instead.
value: "{fact} = {value}"
separator: "; "
worked_out: "{values}, which gives {result}"
worked_out_of_many: "{values} and others, which gives {result}"
agrees: Agrees with the ledger ({truth}).
agrees_plainly: Agrees with the ledger.
finding: "Agrees with the report: {text}"
opinion: Advice or judgement, which rests on nothing false.
noted: Taken from a person's notes, and said to be.
cited: '{reason} The fact cited is {truth}; if that is meant, name its subject, period and measure in the clause.'

wrong_figure: '"{word}" does not agree with the ledger ({truth}).'
wrong_count: '"{word}" does not agree with the ledger, which has {count}.'
wrong_direction: '"{word}" does not agree with the ledger ({truth}).'
wrong_rank: '"{word}" does not agree with the order in the ledger ({truth}).'
wrong_label: '"{word}" is not what the ticket says ({truth}).'
wrong_finding: '"{word}" does not agree with the report: {text}'
not_only: '"{word}" does not agree with the ledger ({truth}).'
not_zero: The ledger does show some ({truth}).
none: The ledger shows none ({truth}).
not_all_clear: 'It cannot be said that nothing is unusual. Items to check: {count}, such as "{title}".'
has_reported: "{word} has reported."

unknown_words: The ledger cannot show "{word}". Remove it, or say only what the facts say, in their own words.
unaccounted: No figure here is of "{word}". Remove it, or give its own figure in a clause of its own.
unclear: It is not clear what this clause states. Name one subject and one measure, and say what is so of it.
no_fact: Nothing in the ledger backs "{word}". Remove it, or say which grain, period and measure it is.
no_rank: It is not clear what "{word}" ranks. Name the grain, bin or day, and the measure.
no_yardstick: There is nothing to hold "{word}" against. Give the figure, or compare it with the period before.
not_comparable: The ledger has no figures for the comparison in "{word}". Remove it.
no_such_finding: 'The checks found nothing that "{word}" could be. Items to check: {count}.'
unknown_subject: The ledger has no record of "{word}".
unknown_grain: 'The ledger has no record of "{word}". Its grains are: {names}.'
unknown_ticket: The ledger has no ticket "{word}".
cause: 'The ledger records weights, quality and money, not causes or outside events. Remove "{word}" and its clause.'
premise: This advice takes "{word}" as given, and the ledger cannot show it. Advise checking whether it is so.
figure_in_advice: No fact backs "{word}". Give the advice without a figure.
unreadable: '"{word}" is not written in a way that can be checked. Use digits and a unit.'
endless: This sentence is too long to check. Split it.
