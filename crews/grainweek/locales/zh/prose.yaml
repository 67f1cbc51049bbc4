# Rule-written sentences. The checker must accept each one, alone or beside any other.
now: {week: 本周, other: 本期}
before: {week: 上周, other: 上期}
stop: 。
comma: ，
semicolon: ；
space: ""
large_money: {size: 10000, text: "{number}万{currency}"}

change:
  up: "比{before}增加{size}"
  down: "比{before}减少{size}"
  same: "与{before}持平"
move:
  up: "比{before}上升{size}"
  down: "比{before}下降{size}"
  same: "与{before}持平"
brief_change: {up: "增加{size}", down: "减少{size}", same: 持平}
year_change: {up: "比去年同期增加{size}", down: "比去年同期减少{size}", same: 与去年同期持平}
stock_change: {up: "比期初增加{size}", down: "比期初减少{size}", same: 与期初持平}
like_for_like: "按可比口径{text}"
both_sizes: "{size}（{percent}）"

headline: "{dates}，共入库{loads}，净重{net}"
no_intake: "{now}台账没有入库记录"
no_tickets: "台账没有记到{now}，数字无法统计"
partial: "{now}台账只覆盖{covered}，数字尚不完整"
not_comparable: "台账未完整覆盖前后两期，不作环比"
left_out: "环比不含{sites}"
not_reported: "{sites}{now}尚未报送"
and_more: "{names}等"
purchased: "{now}收购{loads}，净重{net}"
stored: "{now}代储{loads}，净重{net}"
cumulative: "{start}以来全库累计入库{loads}，净重{net}"

one_grain: "{now}入库的全部是{name}"
leading_grain: "入库以{name}最多，净重{net}，占{share}"
by_grain: "{now}分品种入库：{items}"
grain: "{name}{loads}、{net}，占{share}"
weights: "全库入库{items}"
settled: "结算重量{settled}"
standard: "折标准水分重量{standard}"

previous: "{before}共入库{loads}，净重{net}"
grain_changes: "{now}入库量与{before}相比：{items}"
named: "{name}{text}"
last_year: "{now}全库入库量{text}"

daily_mean: "日均入库{daily_mean}"
peak: "{now}入库以{name}最多，为{net}"
trough: "{name}最少，为{net}"
by_day: "逐日入库：{items}"
weight_of: "{name} {net}"
by_bin: "{now}分仓入库：{items}"
by_site: "{now}分库点入库：{items}"

moisture: "{now}入库平均水分：{items}"
moisture_of: "{name}{moisture}"
excess: {up: "高于标准{size}", down: "低于标准{size}", same: 与标准持平}
all_moisture: "{now}全库入库平均水分{moisture}"
impurity: "全库入库平均杂质{impurity}"
deduction: "入库扣量合计{deduction}"

amount: "{now}收购金额{amount}"
brief_amount: "收购金额{amount}"
mean_price: "均价{price}"
prices: "分品种收购均价：{items}"
price_change: "同品种价格{text}"
payables: "累计应付粮款{due}，已付{paid}，未付{owed}"
price_of: "{name}{price}"

outbound: "{now}出库{loads}，净重{net}"
outbound_amount: "金额{amount}"
outbound_by_grain: "分品种出库：{items}"
no_outbound: "{now}台账没有出库记录"

stock: "期末库存{closing}"
opening: "期初库存{opening}"
stock_basis: "库存按{basis}计"
stock_by_grain: "分品种期末库存：{items}"
stock_by_bin: "分仓期末库存：{items}"
grain_stock: "{name}期末库存{closing}"
net_intake: "全库累计净入库{net_intake}（台账缺少期初结存，此数不是库存）"
grain_net_intake: "{name}累计净入库{net_intake}"
capacity: "仓容利用率{capacity_used}"
count_gap: "{name}盘点差额{count_gap}"

plan: "{name}收购计划{plan}，已完成{plan_progress}"
plan_left: "还差{plan_left}"
depot: 全库

findings: "{now}有{count}项待核实事项"
serious: "其中重要事项{count}项"
first_finding: "首先应核实“{title}”"
no_findings: "{now}已运行的检查未发现异常"
finding: "{title}：{text}"

unknown: "台账没有这些数据，请勿提及：{items}"
unknown_topic:
  year: 同比
  plan: 计划
  money: 金额和价格
  quality: 水分
  cause: 变化的原因
