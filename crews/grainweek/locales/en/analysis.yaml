fold_weight: The weight must be more than 0, not {weight}.
fold_range: Moisture must be between 0 and 100, not {moisture} and {base}.
fold_mixture: The moistures {moisture} and {base} are written in two ways. Give both as percentages (14 and 12) or both as fractions (0.14 and 0.12).
flow: {intake: intake, outbound: outbound}
at_site: "{grain} at {site}"
impossible_in_total:
  one: The {flow} total of {total} includes a ticket with an impossible weight. Without it the total is {without}. Check it before signing.
  other: The {flow} total of {total} includes {count} tickets with impossible weights. Without them the total is {without}. Check them before signing.
against_previous: "{without}, against {previous} in the previous period"
impossible_earlier:
  one: An earlier ticket ({days}) has an impossible weight of {weight}, which is still in the comparisons, cumulative totals and stock.
  other: "{count} earlier tickets ({days}) have impossible weights, {weight} in all, which are still in the comparisons, cumulative totals and stock."
no_tickets: There are no tickets for {period}, which is not the same as zero. The ledger runs from {first} to {last}; check that the latest one is in place.
unfinished: "The period is not over, so it is partial: figures are for {covered}, and are not compared with the previous period."
partial: The ledger covers only part of the period ({covered}), so it is not compared with the previous one.
days_missing: No file covers several days of the period, so it is partial and is not compared with the previous one. Check for a missing file.
gap:
  at_site: "{days} at {site}"
  skipped: No file covers {flow} for {days}, and {skipped} ticket numbers are missing there. Stock and cumulative figures lack those loads. Add the missing ledger.
  quiet: No file covers {flow} for {days}, so stock and cumulative figures take it that there was none. If there was, add the missing ledger.
previous_partial: The ledger covers only {days} of the days in the previous period ({previous}), so no change is given.
previous_missing: The ledger has nothing for the previous period ({previous}), so no change is given.
missing:
  settled: No settled total is given, as the settled weight is missing on {missing} of the {flow} tickets. The others come to {rest}.
  standard: No standard-moisture total is given, as it cannot be worked out for {missing} of the {flow} tickets. The others come to {rest}.
  amount: No total amount is given, as price and amount are missing on {missing} of the {flow} tickets. The others come to {rest}, and the mean price is theirs.
no_base: There is no base moisture for {grains}, and so no standard-moisture weight. Set base_moisture under grains in depot.yaml, or name the kind under grain_aliases.
silent_sites_since: The tickets from {site} stop on {day}, so totals and changes may be too low. Check that its ledger is up to date.
last_ticket: "{site} (last ticket {day})"
silent_sites: "Not reported for this period: {sites}. {totals}"
silent_totals: The totals are those of the other sites. Add the missing ledger, then run again.
silent_beside_no_site: The totals include loads that name no site, which may be theirs. Set the site of those, or add the missing ledger.
dormant_sites: "No tickets for over eight weeks, and so taken to be closed: {sites}."
left_out:
  previous: Changes on the previous period are over the sites that reported in both, and leave out {sites}.
  last_year: Changes on last year are over the sites that reported in both periods, and leave out {sites}.
loads_of_no_site:
  previous: Some loads have no site. They are in the totals and may be those of {sites}, so no change is given. Set the site of their ledger.
  last_year: Some loads have no site. They are in the totals and may be those of {sites}, so no change on last year is given. Set the site of their ledger.
no_common_site:
  previous: No site reported in both this period and the previous one ({sites}), so no change is given.
  last_year: No site reported in both this period and last year's ({sites}), so no change on last year is given.
opened_at_no_site: An opening balance of {grains} names no site, so it is in no site's stock, and the total counts it twice if a site has it too. Give its site in the ledger, or remove the record and add it again with its site.
opened_late: The opening balance of {grains} is dated within the period, and already holds the loads before it. Stock counts only the later ones as in and out.
opening_disputed: The stock of {stock} is counted from an opening balance of {used} on {day}. {place} gives {other} for that day, which is not added. Mend whichever is wrong, or record the right opening balance.
opening_held_apart: The stock of {stock} is counted from an opening balance of {used} on {day}. The {other} held for owners in {place} are taken to be within it. Record the opening balance of own and stored grain together, to confirm this or put it right.
due_unknown: What is owed to sellers is not given, as price and amount are missing on {missing} of the purchases so far. The others come to {rest}.
overpaid: Payments exceed the cost of the ledger's purchases by {excess}. Check for advances, or for purchases from before the ledger begins.
paid_early: Payments of {early} were made before the ledger's first purchase, and count as advances. If they paid for earlier loads, {owed} is owed; then take them out of the list.
no_opening: There is no opening balance for {grains}, so only cumulative net intake is given there, and no total stock. Add one under Stock in the app, or with grainweek record opening; as 0 if there was none.
no_transfer_way: "Some transfers ({count}) do not say which way the grain went, and change no bin's stock. Write them as transfer out and transfer in, or name both bins."
no_bin:
  one: One ticket names no bin. It is in its grain's stock, but in no bin's.
  other: "{count} tickets name no bin. They are in their grain's stock, but in no bin's."
basis_missing:
  one: One ticket has no {basis}, and is in stock at its net weight.
  other: "{count} tickets have no {basis}, and are in stock at their net weight."
acknowledged:
  one: One further finding is acknowledged in depot.yaml and is not listed.
  other: "{count} further findings are acknowledged in depot.yaml and are not listed."
