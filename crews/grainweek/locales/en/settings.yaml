unreadable: The file cannot be read ({cause}). Save it as UTF-8 text.
too_large: The file is over the limit of {limit} KB. Check that it is the right file, and remove what is not needed.
too_intricate: The file is past the limit of {depth} levels of nesting, or of {values} values once its aliases (*name) are written out. Simplify it.
later_version: The file is of version {version}, from a later grainweek. Upgrade grainweek; the file is unchanged.
syntax: "This is not valid YAML. Check the indentation, brackets and quotes here and on the line above; write settings as `name: value`."
duplicate_key: This key is already set above. Keep one of the two.
wide_colon: "The colon is a full-width one. Use an ordinary colon and a space, as in `name: value`."
tab: The line is indented with a tab or a full-width space. Use ordinary spaces.
no_space: "Put a space after the colon, as in `name: value`."
whole_file: The file
unknown_key: "{name} is not a known key. {hint}"
missing_key: "{name} is missing. Add it."
bad_value: "{name} cannot be “{value}”. {wanted}"
form:
  timezone: Name a time zone, such as Asia/Shanghai.
  currency: Write a three-letter code, such as CNY.
  hours: Write it as 07:00-19:00.
  season_start: Write a real date, as 2026-09-14.
  base_moisture: Write a percentage, such as 14.
wanted:
  greater_than_equal: It must be at least {limit}.
  greater_than: It must be more than {limit}.
  less_than_equal: It must be at most {limit}.
  less_than: It must be less than {limit}.
  float: Write a plain number.
  int: Write a whole number.
  bool: Write true or false.
  string: Write text, in quotes if it has a colon or a bracket.
  list: Write a list, as [a, b].
  tuple: Write a list, as [a, b].
  dict: "Write `name: value` lines, indented below it."
  model: "Write `name: value` lines, indented below it."
  other: See the examples in docs/settings.md.
