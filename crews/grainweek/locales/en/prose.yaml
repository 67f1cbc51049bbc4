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
no_tickets: The ledger does not reach {now}, so there are no figures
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
brief_amount: Purchases cost {amount}
mean_price: at a mean price of {price}
prices: "Mean purchase prices by grain: {items}"
price_change: Prices grain for grain were {text}
payables: "Payables to date: {due} due, {paid} paid so far, {owed} owed"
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
net_intake: The depot's cumulative net intake is {net_intake}; with no opening balance in the ledger, this is not stock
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

unknown: "Not in the ledger, so do not mention: {items}"
unknown_topic:
  year: year-on-year change
  plan: plans or targets
  money: money or prices
  quality: moisture
  cause: causes of change
