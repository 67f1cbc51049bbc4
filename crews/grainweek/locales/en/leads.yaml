# The facts that leads rest on: what each is called, and how it is computed.
measure:
  change_share:
    name: share of the depot's change in intake
    method: Its change in net weight, divided by the depot's.
  net_highest_in:
    name: weeks in which intake is the highest
    method: &record This week against each before it, as far back as the weeks are whole and have the same sites.
  net_lowest_in: {name: weeks in which intake is the lowest, method: *record}
  price_highest_in: {name: weeks in which the price is the highest, method: *record}
  price_lowest_in: {name: weeks in which the price is the lowest, method: *record}
  moisture_highest_in: {name: weeks in which moisture is the highest, method: *record}
  moisture_lowest_in: {name: weeks in which moisture is the lowest, method: *record}
  net_rises:
    name: weeks in a row that intake has risen
    method: &run Each week against the one before it, as far back as the weeks are whole and have the same sites.
  net_falls: {name: weeks in a row that intake has fallen, method: *run}
  price_rises: {name: weeks in a row that the price has risen, method: *run}
  price_falls: {name: weeks in a row that the price has fallen, method: *run}
  moisture_rises: {name: weeks in a row that moisture has risen, method: *run}
  moisture_falls: {name: weeks in a row that moisture has fallen, method: *run}
  days_to_full:
    name: days to full at this pace
    method: Free space divided by the period's daily intake less outbound. It is a projection, not a record.
  days_to_plan:
    name: days to meet the plan at this pace
    method: What is still to buy, divided by the period's daily purchases. It is a projection, not a record.
  sellers:
    name: number of sellers
    method: The number of different names on the period's purchases.
  top3_share:
    name: share of the top 3 sellers
    method: The net weight bought from the 3 largest sellers, divided by all that was bought.
  doubts:
    name: open questions on the reading
    method: The unanswered questions on how a ledger is to be read, which the top of the report lists.
  uncounted:
    name: places in the ledgers not counted
    method: The rows, sheets or files that could not be read and are in no figure, which the end of the report lists.
