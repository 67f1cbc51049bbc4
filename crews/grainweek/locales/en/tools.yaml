all: Total
more: "… and {count} more lines. Ask for one grain, one bin or a shorter period."
cut: "… The rest is left out. Ask for less."
separator: ", "
row: "{name}: {figures}"
figure: "{label} {figure}"
also: "{figure} ({also})"
label:
  current: this period
  previous: previous period
  change: change
  change_pct: relative change
stock_heading: Stock as of {day}, by {basis}
stock:
  closing: stock {figure}
  net_intake: cumulative net intake {figure} (this is not stock, as there is no opening balance)
  capacity: capacity {figure}
  capacity_free: free space {figure}
no_stock: "{name}: the ledger has nothing up to {day}, so the stock is not known."
ledger_ends: The ledger ends on {day}.
intake_heading: Intake, {period}
outbound_heading: Outbound, {period}
partial: The ledger covers only {covered}.
not_covered: The ledger does not reach {period}, so its figures are not known.
no_tickets: "{name}: no such tickets in this period."
not_reported: There is no report from {sites}, so the figures leave that out.
of_which: Of which {part}
payables: Payables to date
ticket_heading: Ticket {number}
ticket: "{name}, {flow}"
no_ticket: The ledger has no intake or outbound ticket numbered “{number}”.
comparison: "{name}: intake of {period} against {previous}"
not_comparable: The ledger covers one of the two only in part, so they cannot be compared.
findings: Findings of {period}, the gravest first
no_findings: No findings in {period}.
finding: "[{severity}] {finding}"
tickets: " Tickets: {numbers}."
folded: "{weight} at {moisture} moisture is {result} at {base}."
not_a_fact: Do not quote this result. It must be worked from figures of the ledger or the question, in units that agree.
record: {opening: opening balance, count: physical count, adjustment: adjustment}
proposed: "Proposed, not yet written: {record}. The user will be asked to confirm it."
unknown_grain: "The ledger has no grain called “{typed}”. It has: {names}."
unknown_bin: "The ledger has no bin called “{typed}”. It has: {names}."
unknown_party: The ledger has no such party. Give its alias, such as P#1; by=party lists them.
bad_date: “{typed}” is not a date. Write it as 2026-10-12.
bad_period: The period must not end before it starts, or be longer than {days} days.
bad_expression: Use only numbers, + - * / and brackets, in at most {length} characters, and do not divide by zero.
bad_record: A record needs one grain, short names and a real weight. Only an adjustment may be negative.
which_site: "The ledger has several sites, so a record must name one: {names}."
