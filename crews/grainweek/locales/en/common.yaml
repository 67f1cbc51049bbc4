did_you_mean: Did you mean {name}?
known_are: "Choose from: {names}."
list_separator: ", "
at_place: "{place}: {text}"
finding: "{seen} {advice}"
place: {separator: ", ", sheet: "sheet {value}", row: "row {value}", line: "line {value}"}
figure: "{number} {unit}"
one_load: 1 load
weight: {kg: kg, t: t, jin: jin, wan_jin: wan jin, lb: lb, bu: bu, short_ton: short tons, cwt: cwt}
unit:
  percent: "%"
  points: percentage points
  loads: loads
  count: ""
  number: ""
  weeks: weeks
  days: days
  minutes: min
  g_per_l: g/L
  ug_per_kg: µg/kg
  mg_per_kg: mg/kg
currency: {CNY: yuan, USD: $, EUR: €, GBP: £, CAD: $, AUD: $}
bin: Bin {number}
months: [January, February, March, April, May, June, July, August, September, October, November, December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
day: "{day} {month}"
day_of_year: "{day} {month} {year}"
dates: "{start} to {end}"
week: Week {week} of {year} ({dates})
severity: {serious: Serious, check: To check, note: Note}
basis: {net: net weight, settled: settled weight, standard: standard-moisture weight}
us_grain: {maize: corn}
grain:
  maize: maize
  wheat: wheat
  paddy: paddy
  indica: indica
  japonica: japonica
  soybean: soybean
  barley: barley
  sorghum: sorghum
  oats: oats
  rye: rye
  canola: canola
  millet: millet
  buckwheat: buckwheat
  sunflower: sunflower
  peanut: peanut
  unspecified: unspecified grain
