# Each rule has a title, what was seen against what was expected, and what to check. None accuses anyone.
ticket: Ticket {number}
row: Row {row}
grain_in: "{grain} in {place}"
widespread: "This shows on {tickets} tickets. For example: {example}"
lacking: "{needs}"
grade: {g1: Grade 1, g2: Grade 2, g3: Grade 3, g4: Grade 4, g5: Grade 5, g6: below grade}
substance: {aflatoxin: aflatoxin B1, don: DON, zen: zearalenone, cadmium: cadmium}
needs:
  gross: a gross weight column
  tare: a tare column
  settled: a settled weight or deduction column
  price: a price column
  amount: an amount column
  moisture: a moisture column
  impurity: an impurity column
  grade: a grade column
  grade_test: a test weight, husked yield or sound kernel column, with the grain's grade table
  contaminant: a toxin or cadmium column
  number: a ticket number column
  vehicle: a vehicle column
  party: a customer column
  bin: a bin column
  grain: a grain column
  time: the time of day
  outbound: outbound tickets
  opening: opening balances
  history: a whole period with three whole ones before it
  hours: hours in depot.yaml
  deduction_rule: a deduction rule in depot.yaml
  capacity: capacity_t for the bins in depot.yaml

impossible_weight:
  title: Impossible weight
  seen: "{ticket} has a net weight of {net} on a tare of {tare}, where a usual load is about {usual}."
  seen_without_tare: "{ticket} has a net weight of {net}, where a usual load is about {usual}."
  advice: Check the weighbridge slip for an extra or a missing digit.
unusual_weight:
  title: Unusual weight
  seen: "{ticket} has a net weight of {net}, where a heavy load here is about {usual}."
  advice: Check the weight against the weighbridge slip.
net_mismatch:
  title: Net is not gross minus tare
  seen: "{ticket} gives a net weight of {net}, but gross minus tare is {expected}."
  gross_below_tare: "{ticket} has a gross of {gross}, which is less than its tare of {tare}; the two may be swapped."
  advice: Check gross, tare and net against the weighbridge slip.
amount_mismatch:
  title: Amount is not price times weight
  seen: "{ticket} gives an amount of {amount}, but price times weight is {expected}."
  advice: Check the settlement slip and the payment.
duplicate_number:
  title: Ticket number used twice
  seen: "{ticket} appears again, with net weights of {first} and {net}, and both are counted."
  advice: Check whether the later entry is a correction, and if so mark the earlier as void.
number_gap:
  title: Gap in ticket numbers
  seen:
    one: Ticket {first} is not in the ledger.
    other: Tickets {first} to {last} are not in the ledger, {count} in all.
  many: Ticket numbers skip in many places, and {count} are not in the ledger.
  advice: Check whether they were voided, or the export was filtered.
stray_date:
  title: Date far from its neighbours
  seen: "{ticket} is dated {date}, among tickets of {neighbours}."
  advice: Check the year and month, as a wrong date puts the load in another period.
tare_drift:
  title: Unusual tare
  light: "{ticket} has a tare of {tare}, which is {drift} lighter than the vehicle's usual {usual}."
  heavy: "{ticket} has a tare of {tare}, which is {drift} heavier than the vehicle's usual {usual}."
  advice: Check that the vehicle stood fully on the scale, and whether it changed trailers.
repeated_weighing:
  title: Same weighing entered twice
  seen: "{other} and {ticket} show the same vehicle on the same day, with a gross of {gross} and a tare of {tare}."
  advice: Check whether the same load was ticketed again.
quick_return:
  title: Vehicle back within minutes
  seen: "{other} and {ticket} show the same vehicle {minutes} apart, where more than {limit} is expected."
  advice: Check the gate log to see whether these were separate loads.
off_hours:
  title: Weighed outside working hours
  seen: "{ticket} was weighed at {time}, and working hours are {opens} to {closes}."
  advice: Check the shift log.
moisture_outlier:
  title: Unusual moisture
  seen: "{ticket} has a moisture of {seen}, where the {grain} loads around it have about {usual}."
  advice: Check the test slip, and retest the sample if need be.
impurity_outlier:
  title: Unusual impurity
  seen: "{ticket} has an impurity of {seen}, where the {grain} loads around it have about {usual}."
  advice: Check the test slip, and retest the sample if need be.
wet_harvest:
  title: Wet throughout
  seen: Incoming {grain} averaged {mean} moisture, against a base of {usual}.
  seen_without_base: Incoming {grain} averaged {mean} moisture, against {usual} in the previous period.
  advice: Check drying, aeration and bin temperatures.
grade_mismatch:
  title: Grade differs from the test result
  seen: "{ticket} is marked {grade}, but its test result of {result} makes it {earned}."
  advice: Check the test slip for another ground for the grade.
price_outlier:
  title: Unusual price
  seen: "{ticket} is priced at {price}, where similar {grain} loads are at about {usual}."
  advice: Check the posted price, and whether a contract applies.
contaminant:
  title: Contaminant over the limit
  seen: "{ticket} has {what} at {result}, against a limit of {limit}."
  advice: Retest, and keep the grain apart until the result is confirmed.
deduction_mismatch:
  title: Deduction differs from the rule
  seen: "{ticket} was settled at {settled}, but the depot's rule gives {expected}."
  advice: Work the deduction again from the test slip, and check for other deductions.
unusual_volume:
  title: Intake far from the usual
  seen: Intake of {grain} was {net}, where earlier periods usually brought {usual}.
  advice: Check that the ledger is complete, and that nothing was imported again.
wrong_bin:
  title: Grain in another grain's bin
  seen: "{ticket} puts {net} of {grain} into {bin}, which holds {holder}."
  advice: Check the grain and the bin on the ticket, and look for mixing in the bin.
round_trip:
  title: Same party out and back in
  seen: The same party took out {out} of {grain} ({ticket}) and brought in {back} within {days} ({other}).
  advice: Ordinary rotation looks alike, so check the contracts and the grain's origin.
negative_stock:
  title: Negative stock
  seen: The book for {place} went negative by {short}.
  advice: Check the opening balance and the bins, and look for intake or transfers not entered.
bin_capacity:
  title: Bin near or over capacity
  near: "{bin} holds {held} by the book, which is {used} of its capacity of {capacity}."
  over: "{bin} reached {held} by the book, which is {used} of its capacity of {capacity}."
  advice: Check what the bin really holds, and plan where further loads will go.
stock_gap:
  title: Stock differs from the book
  count: The count of {place} on {day} was {stated} against {book} in the book, a gap of {gap}.
  opening: The balance of {place} carried forward on {day} was {stated} against {book} in the book, a gap of {gap}.
  advice: Look for tickets not entered, and record an adjustment once the gap is confirmed.
plugin:
  seen: "{ticket} ({grain}, net {net}) was picked out by the depot's own check “{title}”."
  advice: Check the ticket.
