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
brief_amount: "全库收购金额{amount}"
mean_price: "均价{price}"
prices: "分品种收购均价：{items}"
price_change: "同品种价格{text}"
payables: "累计应付粮款{due}，已付{paid}，未付{owed}"
brief_owed: "累计未付粮款{owed}"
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
net_intake: "全库累计净入库{net_intake}（{remark}）"
not_stock: 台账缺少期初结存，此数不是库存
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

ranked: 以下线索按重要程度排列：
lead:
  doubts: "台账读法有{doubts}个问题待确认"
  uncounted: "台账有{uncounted}处未能计入"
  stake_money: "待核实的“{title}”涉及金额{stake}"
  stake_kg: "待核实的“{title}”涉及粮食{stake}"
  bin: "{name}的仓容已用{capacity_used}"
  bin_free: "剩余仓容{capacity_free}"
  days_to_full: "按{now}进度约{days_to_full}装满"
  plan: "{name}收购计划{plan}，已完成{plan_progress}"
  plan_left: "还差{plan_left}"
  days_to_plan: "按{now}进度还需约{days_to_plan}"
  mainly: {up: "入库增量主要来自{name}，{text}", down: "入库减量主要来自{name}，{text}"}
  part: {up: "占全库增量的{change_share}", down: "占全库减量的{change_share}"}
  moved: "{name}入库{text}"
  seller: "售粮人{name}"
  total_volume: "{now}共入库{net}"
  volume: "{name}{now}入库{net}"
  price: "{name}收购均价{price}"
  moisture: "{name}入库平均水分{moisture}"
  peak: "{now}入库以{name}最多，为{net}，占{share}"
  largest_seller: "{now}最大的售粮人是{name}，交售{net}，占收购量的{share}"
  sellers: "{now}共有{sellers}位售粮人"
  top3: "前3位售粮人占收购量的{top3_share}"
  daily_mean: "{now}日均入库{daily_mean}"
  seller_price: "售粮人{seller}的收购均价为{price}"
  seller_price_of: "售粮人{seller}的{name}收购均价为{price}"
  history:
    net_rises: "已连续{weeks}增加"
    net_falls: "已连续{weeks}减少"
    price_rises: &rises "已连续{weeks}上升"
    price_falls: &falls "已连续{weeks}下降"
    moisture_rises: *rises
    moisture_falls: *falls
    net_highest_in: &highest "为近{weeks}最高"
    net_lowest_in: &lowest "为近{weeks}最低"
    price_highest_in: *highest
    price_lowest_in: *lowest
    moisture_highest_in: *highest
    moisture_lowest_in: *lowest
advice:
  doubts: 请先确认读法，再使用本报告的数字。
  uncounted: 请补正台账后重新出报。
  owed: 建议按售粮先后尽快兑付。
  bin: 建议提前落实接续的仓房，或安排倒仓。
  plan_behind: 建议加大该品种的收购力度，或调整计划。
  plan_met: 建议研究是否继续收购。
  driver_down: 建议了解减量的原因。
  price_up: 建议按新的价格重新测算收购资金。
  price_down: 建议对照周边行情，留意售粮人是否惜售。
  price_gap: 建议核对价差是否与质量相符。
  wet: 建议及时烘干或通风，并加密粮温检查。
  reliance: 建议与大户保持联系，同时拓宽粮源。

unknown: "台账没有这些数据，请勿提及：{items}"
unknown_topic:
  year: 同比
  plan: 计划
  money: 金额和价格
  quality: 水分
  cause: 变化的原因
