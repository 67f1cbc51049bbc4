failed:
  file: "{place}: this plugin could not be loaded ({cause}), so its checks and tools were not used. Mend it, or start its name with _ to switch it off."
  check: "{place}: the check {name} failed ({cause}), so nothing that it would find is listed."
  tool: "{place}: the tool {name} failed ({cause}), so the crew went without it."
name_taken: its name is already in use; give the function another
bad_name: a tool's name may have only small English letters, digits and single underscores
not_tickets: it must return some rows of `tickets`, with all their columns
not_an_answer: it must return a DataFrame, a dict or a text
words: "{text}"

# What a model reads.
no_answer: This tool failed. Go on without it.
no_rows: Nothing was found.
cell: "{name} {value}"
