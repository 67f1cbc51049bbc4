# What each kind of fact is called, and how it is computed.
fact: "{subject}: {measure}, {when}"
depot: whole depot
span: {cumulative: cumulative, last_year: same period last year}
form:
  change:
    previous: change in {measure} on the period before
    last_year: change in {measure} on last year
    stock: "{measure} less opening stock"
  change_pct:
    previous: percentage change in {measure} on the period before
    last_year: percentage change in {measure} on last year
    stock: percentage change from opening stock to {measure}
flow: {intake: intake, purchased: purchase, stored: storage intake, outbound: outbound}
ownership: {purchased: purchased, stored: stored, withdrawn: withdrawn by its owner, held: held for its owner, own: the depot's own}
left_out: "{measure} (without {sites})"
grade: grade {grade}
below_grade: below grade
of_flow: "{flow} {measure}"
mean_of_flow: mean {flow} {measure}
ticket_method: From this one ticket.
test_method: The mean {test} of the tickets that were tested, weighted by net weight.
# Each measure by itself. A lab test is named under `field` in ledger.yaml.
bare:
  loads: loads
  net: net weight
  settled: settled weight
  standard: standard-moisture weight
  deduction: deductions
  load_mean: mean load
  amount: amount
  price: mean price
  share: share
  gross: gross weight
  tare: tare
  same_mix_price: price grain for grain
  due: due
  paid: paid so far
  owed: owed
# With its flow, where `of_flow` would not serve.
name:
  price: mean {flow} price
  due: amount due to sellers
  paid: amount paid to sellers
  owed: amount owed to sellers
  owed_week: amount owed for up to 7 days
  owed_month: amount owed for 8 to 30 days
  owed_quarter: amount owed for 31 to 90 days
  owed_longer: amount owed for over 90 days
  overpaid: amount paid beyond a seller's purchases
  share: share of {flow}
  load_mean: mean {flow} load
  daily_mean: mean daily {flow}
  base_moisture: base moisture
  moisture_excess: moisture less its base
  plan: purchase plan
  plan_progress: progress against the plan
  plan_left: plan still to buy
stock_name:
  opening: opening stock
  in: weight booked in
  out: weight booked out
  transfers: net transfers
  adjustments: stock adjustments
  opened: balance of newly opened books
  closing: closing stock
  own: own stock
  held_for_owners: stock held for its owners
  share: share of stock
  net_intake: cumulative net intake
  counted: counted stock
  count_gap: count gap
  capacity: capacity
  capacity_used: capacity used
  capacity_free: free space
findings_name: {count: items to check, serious: serious items}
finding_figure: a figure of an item to check
calculated: a figure worked out by a tool

method:
  loads: The number of tickets, without void ones.
  net: The sum of the tickets' net weights, without opening balances, transfers, adjustments or void tickets.
  settled: The sum of the ledger's own weights after deductions.
  standard: Net x (100 - moisture) / (100 - base moisture), ticket by ticket, summed.
  deduction: The sum of each ticket's deduction.
  amount: The sum of the ledger's own amounts, else price x settled weight (else net).
  price: The amount divided by the settled weight (else net).
  same_mix_price: Each grain's mean price in both periods, weighted by this period's net weights, so that a change of mix is no change of price.
  due: The sum of the amounts of all purchases, from the ledger's first day to the period's end.
  paid: The sum of the recorded payments that went through, up to the period's end.
  owed: The amount due less the amount paid.
  owed_week: &unpaid What is left to pay on the loads of that age. A payment goes to the ticket that it names, or else to its seller's oldest.
  owed_month: *unpaid
  owed_quarter: *unpaid
  owed_longer: *unpaid
  overpaid: What sellers were paid beyond their purchases in the ledger, such as advances.
  share: Its net weight divided by the total.
  load_mean: Net weight divided by the number of loads.
  daily_mean: Net weight divided by the number of days.
  base_moisture: The grain's standard moisture, which depot.yaml can change.
  moisture_excess: Mean moisture less base moisture.
  plan: The plan given in depot.yaml.
  plan_progress: The net weight bought so far, divided by the plan.
  plan_left: The plan less the net weight bought so far.
stock_method:
  opening: The opening balances plus every movement before the period.
  in: The period's intake tickets, summed on the stock book's basis.
  out: The period's outbound tickets, summed on the stock book's basis.
  transfers: The period's transfers in less transfers out.
  adjustments: The sum of the period's adjustments.
  opened: The opening balances of bins whose book began later than their grain's.
  closing: Opening stock plus intake, less outbound, with transfers and adjustments.
  own: Closing stock less the grain that is held for its owners.
  held_for_owners: All that was taken in for storage since the stock book began.
  share: Its closing stock divided by the total.
  net_intake: Intake less outbound since the ledger's first day; with no opening balance, this is not stock.
  counted: The weight recorded at the physical count.
  count_gap: The counted weight less the book's.
  capacity: The capacity given in depot.yaml.
  capacity_used: Closing stock divided by capacity.
  capacity_free: Capacity less closing stock.
findings_method: Found by the checks on the ledger, from the tickets that the item lists.
calculated_method: Worked out by a tool from figures in the ledger or in the question.
form_method:
  change:
    previous: This period's figure less the previous period's.
    last_year: This period's figure less last year's.
    stock: Closing stock less opening stock.
  change_pct:
    previous: The change on the previous period, divided by the previous period's figure.
    last_year: The change on last year, divided by last year's figure.
    stock: Closing less opening stock, divided by opening stock.
