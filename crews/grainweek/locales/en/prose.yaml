# Rule-written sentences. The checker must accept each one, alone or beside any other.
now: {week: this week, other: this period}
before: {week: the previous week, other: the previous period}
stop: .
comma: ", "
semicolon: "; "
space: " "
large_money: {size: 1000000, text: "{number} million {currency}"}

change:
  up: up {size} on {before}
  down: down {size} on {before}
  same: unchanged from {before}
move:
  up: "{size} higher than {before}"
  down: "{size} lower than {before}"
  same: unchanged from {before}
brief_change: {up: "rose {size}", down: "fell {size}", same: was unchanged}
year_change:
  up: was up {size} on the same period last year
  down: was down {size} on the same period last year
  same: was unchanged from the same period last year
stock_change:
  up: up {size} on the opening stock
  down: down {size} on the opening stock
  same: unchanged from the opening stock
like_for_like: "{text} like for like"
both_sizes: "{size} ({percent})"

headline: The depot took in {loads} weighing {net} net {now} ({dates})
no_intake: The ledger shows no intake {now}
no_tickets: The ledger does not reach {now}, so there are no figures for it
partial: The ledger covers only {covered}, so the figures are incomplete
not_comparable: The ledger does not wholly cover both periods, so they are not compared
left_out: The comparison does not include {sites}
not_reported: There is no report from {sites}
and_more: "{names} and so on"
purchased: Purchases {now} were {loads} weighing {net}
stored: grain stored for its owners {now} was {loads} weighing {net}
cumulative: Cumulative intake since {start} is {net} in {loads}

one_grain: The only grain received {now} was {name}
leading_grain: "{name} led intake with {net}, or {share} of the total"
by_grain: "Intake by grain {now}: {items}"
grain: "{name} {net} in {loads} ({share} of the total)"
weights: For the depot's intake as a whole, {items}
settled: settled weight was {settled}
standard: standard-moisture weight was {standard}

previous: In {before} the depot took in {loads} weighing {net}
grain_changes: "Intake {now} against {before}: {items}"
named: "{name} {text}"
last_year: The depot's intake {now} {text}

daily_mean: Intake averaged {daily_mean} a day
peak: Intake {now} was highest on {name}, at {net}
trough: and lowest on {name}, at {net}
by_day: "Intake by day: {items}"
weight_of: "{name}, {net}"
by_bin: "Intake by bin {now}: {items}"
by_site: "Intake by site {now}: {items}"

moisture: "Mean moisture of intake {now}: {items}"
moisture_of: "{name} {moisture}"
excess: {up: "{size} above its base", down: "{size} below its base", same: level with its base}
all_moisture: Mean moisture of the depot's intake {now} was {moisture}
impurity: Overall, mean impurity of intake was {impurity}
deduction: Deductions came to {deduction}

amount: Purchases {now} cost {amount}
brief_amount: Total purchases cost {amount}
mean_price: at a mean price of {price}
prices: "Mean purchase prices by grain: {items}"
price_change: prices grain for grain were {text}
payables: "Payables to date: {due} due, {paid} paid so far, {owed} owed"
brief_owed: Sellers are still owed {owed}
price_of: "{name} {price}"

outbound: The depot shipped out {loads} weighing {net} {now}
outbound_amount: worth {amount}
outbound_by_grain: "Outbound by grain: {items}"
no_outbound: The ledger shows no outbound loads {now}

stock: Closing stock was {closing}
opening: Opening stock was {opening}
stock_basis: Stock is kept by {basis}
stock_by_grain: "Closing stock by grain: {items}"
stock_by_bin: "Closing stock by bin: {items}"
grain_stock: Closing stock of {name} was {closing}
net_intake: The depot's cumulative net intake is {net_intake}; {remark}
not_stock: with no opening balance in the ledger, this is not stock
grain_net_intake: Cumulative net intake of {name} is {net_intake}
capacity: Stock fills {capacity_used} of capacity
count_gap: The count gap for {name} is {count_gap}

plan: The purchase plan for {name} is {plan}, and progress is {plan_progress}
plan_left: with {plan_left} still to buy
depot: the depot

findings: {one: "There is {count} item to check {now}", other: "There are {count} items to check {now}"}
serious: "{count} of them serious"
first_finding: 'and the first is "{title}"'
no_findings: The checks that could run found nothing unusual {now}
finding: "{title}: {text}"

ranked: "Leads, the most important first:"
lead:
  doubts:
    one: There is {doubts} open question on how to read the ledgers
    other: There are {doubts} open questions on how to read the ledgers
  uncounted:
    one: "{uncounted} place in the ledgers could not be counted"
    other: "{uncounted} places in the ledgers could not be counted"
  stake_money: 'The item "{title}" has {stake} at stake'
  stake_kg: 'The item "{title}" has {stake} at stake'
  bin: "{name} is at {capacity_used} of capacity"
  bin_free: with {capacity_free} free
  days_to_full:
    one: and will be full in about 1 day at {now}'s pace
    other: and will be full in about {days_to_full} at {now}'s pace
  plan: The purchase plan for {name} is {plan}, and progress is {plan_progress}
  plan_left: with {plan_left} still to buy
  days_to_plan:
    one: which will take about 1 day at {now}'s pace
    other: which will take about {days_to_plan} at {now}'s pace
  mainly:
    up: The rise in intake came mainly from {name}, {text}
    down: The fall in intake came mainly from {name}, {text}
  part: {up: "{change_share} of the depot's rise", down: "{change_share} of the depot's fall"}
  moved: intake for {name} was {text}
  seller: seller {name}
  total_volume: Total intake {now} was {net}
  volume: Intake of {name} {now} was {net}
  price: The mean purchase price for {name} was {price}
  moisture: Mean intake moisture for {name} was {moisture}
  peak: Intake {now} was highest on {name}, at {net}, or {share} of the total
  largest_seller: The largest seller {now} was {name}, with {net}, or {share} of purchases
  sellers: there were {sellers} sellers {now}
  top3: the top 3 sellers brought {top3_share} of purchases
  daily_mean: intake {now} averaged {daily_mean} a day
  seller_price: the mean price for seller {seller} was {price}
  seller_price_of: the mean {name} price for seller {seller} was {price}
  history:
    net_rises: &rises rising for {weeks} in a row
    net_falls: &falls falling for {weeks} in a row
    price_rises: *rises
    price_falls: *falls
    moisture_rises: *rises
    moisture_falls: *falls
    net_highest_in: &highest the highest in {weeks}
    net_lowest_in: &lowest the lowest in {weeks}
    price_highest_in: *highest
    price_lowest_in: *lowest
    moisture_highest_in: *highest
    moisture_lowest_in: *lowest
advice:
  doubts: Please settle the reading before relying on this report.
  uncounted: Please mend the ledger and run the report again.
  owed: Consider paying the oldest tickets first.
  bin: Line up the next bin, or plan a transfer.
  plan_behind: Consider buying more of this grain, or revising its plan.
  plan_met: Decide whether to go on buying.
  driver_down: Ask sellers what has changed.
  price_up: Check that funds will cover the new price.
  price_down: Compare nearby bids, in case sellers hold back.
  price_gap: Check whether quality accounts for the gap.
  wet: Dry or aerate it soon, and check bin temperatures more often.
  reliance: Keep in touch with the large sellers, and look for more.

unknown: "Not in the ledger, so do not mention: {items}"
unknown_topic:
  year: year-on-year change
  plan: plans or targets
  money: money or prices
  quality: moisture
  cause: causes of change
