# What each kind of fact is called, and how it is computed.
fact: "{subject} {when}{measure}"
depot: 全库
span: {cumulative: 累计, last_year: 去年同期}
form:
  change: {previous: "{measure}环比增减", last_year: "{measure}同比增减", stock: "{measure}比期初增减"}
  change_pct: {previous: "{measure}环比增减幅度", last_year: "{measure}同比增减幅度", stock: "{measure}比期初增减幅度"}
flow: {intake: 入库, purchased: 收购, stored: 代储入库, outbound: 出库}
ownership: {purchased: 收购, stored: 代储, withdrawn: 代储出库, held: 代储库存, own: 自有库存}
left_out: "{measure}（不含{sites}）"
grade: "{grade}等"
below_grade: 等外
of_flow: "{flow}{measure}"
mean_of_flow: "{flow}平均{measure}"
ticket_method: 取自这一张磅单。
test_method: 各磅单{test}按净重加权平均，只计有化验结果的磅单。
# Each measure by itself. A lab test is named under `field` in ledger.yaml.
bare:
  loads: 车数
  net: 净重
  settled: 结算重量
  standard: 折标准水分重量
  deduction: 扣量
  load_mean: 单车平均净重
  amount: 金额
  price: 均价
  share: 占比
  gross: 毛重
  tare: 皮重
  same_mix_price: 同品种价格
  due: 应付粮款
  paid: 已付粮款
  owed: 未付粮款
# With its flow, where `of_flow` would not serve.
name:
  price: "{flow}均价"
  due: 应付粮款
  paid: 已付粮款
  owed: 未付粮款
  owed_week: 7 天以内的未付粮款
  owed_month: 8 至 30 天的未付粮款
  owed_quarter: 31 至 90 天的未付粮款
  owed_longer: 90 天以上的未付粮款
  overpaid: 多付或预付粮款
  share: "{flow}占比"
  load_mean: "{flow}单车平均净重"
  daily_mean: "日均{flow}净重"
  base_moisture: 标准水分
  moisture_excess: 水分与标准之差
  plan: 收购计划
  plan_progress: 计划完成率
  plan_left: 计划未完成量
stock_name:
  opening: 期初库存
  in: 入库记账量
  out: 出库记账量
  transfers: 移库净量
  adjustments: 库存调整量
  opened: 新建账结存
  closing: 期末库存
  own: 自有库存
  held_for_owners: 代储库存
  share: 库存占比
  net_intake: 累计净入库
  counted: 盘点数量
  count_gap: 盘点差额
  capacity: 仓容
  capacity_used: 仓容利用率
  capacity_free: 剩余仓容
findings_name: {count: 待核实事项数, serious: 重要事项数}
finding_figure: 待核实事项中的数字
calculated: 工具算出的数字

method:
  loads: 有效磅单的张数，不含作废磅单。
  net: 各磅单净重之和，不含期初、移库、调整和作废磅单。
  settled: 各磅单结算重量（台账所记的扣量后重量）之和。
  standard: 逐张磅单按“净重×（100－水分）÷（100－标准水分）”折算后求和。
  deduction: 各磅单扣量之和。
  amount: 各磅单金额之和；台账没有金额时，按单价乘结算重量（没有则用净重）计算。
  price: 金额除以结算重量（没有则用净重）。
  same_mix_price: 各品种两期的均价都按本期净重加权后再比较，所以品种结构的变化不算涨跌。
  due: 台账首日至期末各收购磅单的金额之和。
  paid: 付款记录中截至期末已付成功的金额之和。
  owed: 应付粮款减已付粮款。
  owed_week: &unpaid 这段时间内入库的各车尚未付清的金额。付款写明磅单的冲抵该磅单，否则从该售粮人最早的磅单冲起。
  owed_month: *unpaid
  owed_quarter: *unpaid
  owed_longer: *unpaid
  overpaid: 付给售粮人的款项超出其台账售粮金额的部分，如预付款。
  share: 这一项的净重除以总净重。
  load_mean: 净重除以车数。
  daily_mean: 净重除以天数。
  base_moisture: 该品种的标准水分，可在 depot.yaml 中修改。
  moisture_excess: 平均水分减标准水分。
  plan: depot.yaml 中填写的收购计划。
  plan_progress: 累计收购净重除以收购计划。
  plan_left: 收购计划减累计收购净重。
stock_method:
  opening: 期初结存加上本期开始前的全部出入库、移库和调整。
  in: 本期各入库磅单按库存计量口径求和。
  out: 本期各出库磅单按库存计量口径求和。
  transfers: 本期移入减移出。
  adjustments: 本期各笔库存调整之和。
  opened: 晚于同品种建账的仓房带入的期初结存。
  closing: 期初库存加入库、减出库，再计入移库和调整。
  own: 期末库存减代储库存。
  held_for_owners: 建账以来代储入库之和。
  share: 这一项的期末库存除以期末总库存。
  net_intake: 台账首日以来的入库减出库；台账没有期初结存，所以它不是库存。
  counted: 盘点记录的实际数量。
  count_gap: 盘点数量减账面数量。
  capacity: depot.yaml 中填写的仓容。
  capacity_used: 期末库存除以仓容。
  capacity_free: 仓容减期末库存。
findings_method: 由台账检查得出，依据见该事项所列的磅单。
calculated_method: 由工具根据台账数字或提问中的数字算出。
form_method:
  change: {previous: 本期数减上期数。, last_year: 本期数减去年同期数。, stock: 期末库存减期初库存。}
  change_pct:
    previous: 本期数减上期数，再除以上期数。
    last_year: 本期数减去年同期数，再除以去年同期数。
    stock: 期末库存减期初库存，再除以期初库存。
