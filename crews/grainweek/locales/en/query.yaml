title: "{period}: {flow}"
dimension:
  {grain: grain, site: site, bin: bin, party: party, vehicle: vehicle, grade: grade, ownership: ownership, party_type: party type, nature: nature, harvest_year: harvest year, ticket: ticket, day: day, week: week, month: month}
party_type: {producer: producer, firm: firm}
unknown_measure: There is no measure called “{typed}”. {hint}
unknown_dimension: There is no dimension or column of the ledger called “{typed}”. {hint}
not_kept: The column “{typed}” decides how a row is read, and is not kept with its ticket. `grainweek check` shows what it did.
unknown_flow: There is no flow called “{typed}”. {hint}
unknown_label: No ticket has “{typed}” under {name}. {hint}
nearest: "The nearest are: {names}."
no_labels: The ledger does not give it at all.
bad_filter: “{typed}” is not a filter. Write it as NAME=VALUE, such as grain=maize.
bad_time: “{typed}” cannot be read here. Write it as {example}.
outside_period: The filter on {time} lies outside the period asked for ({period}). Leave out one of the two.
not_covered: The ledger has no {flow} tickets for {period}, which is not the same as zero. It runs from {first} to {last}.
partial: The ledger covers only part of the period ({covered}).
impossible:
  one: The period has a ticket with an impossible weight of {weight}, which is counted. The report lists it.
  other: The period has {count} tickets with impossible weights, {weight} in all, which are counted. The report lists them.
