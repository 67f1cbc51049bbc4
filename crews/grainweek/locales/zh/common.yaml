did_you_mean: 是不是想写 {name}？
known_are: 可选的有：{names}。
list_separator: 、
at_place: "{place}：{text}"
finding: "{seen}{advice}"
place: {separator: ，, sheet: "工作表“{value}”", row: "第{value}行", line: "第{value}行"}
figure: "{number}{unit}"
one_load: 1车
weight: {kg: 公斤, t: 吨, jin: 斤, wan_jin: 万斤, lb: 磅, bu: 蒲式耳, short_ton: 短吨, cwt: 英担}
unit:
  percent: "%"
  points: 个百分点
  loads: 车
  count: ""
  number: ""
  weeks: 周
  days: 天
  minutes: 分钟
  g_per_l: 克/升
  ug_per_kg: 微克/公斤
  mg_per_kg: 毫克/公斤
currency: {CNY: 元, USD: 美元, EUR: 欧元, GBP: 英镑, CAD: 加元, AUD: 澳元}
bin: "{number}号仓"
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
day: "{month}{day}日"
day_of_year: "{year}年{month}{day}日"
dates: "{start}至{end}"
week: "{year}年第{week}周（{dates}）"
severity: {serious: 重要, check: 待核实, note: 提示}
basis: {net: 净重, settled: 结算重量, standard: 折标准水分重量}
us_grain: {maize: 玉米}
grain:
  maize: 玉米
  wheat: 小麦
  paddy: 稻谷
  indica: 籼稻
  japonica: 粳稻
  soybean: 大豆
  barley: 大麦
  sorghum: 高粱
  oats: 燕麦
  rye: 黑麦
  canola: 油菜籽
  millet: 谷子
  buckwheat: 荞麦
  sunflower: 葵花籽
  peanut: 花生
  unspecified: 未注明品种
