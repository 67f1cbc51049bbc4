title: {week: 粮食收储周报, month: 粮食收储月报, period: 粮食收储报告, of: "{depot} {title}"}
colophon: 本报告由 grainweek {version} 生成。所有数字均由程序根据台账计算；“—”表示没有数据，不是零。
total: 合计
no_scratch: 临时文件夹 {folder} 已满，无法生成工作簿，报告未写入。请清理出一些空间后再运行。
not_reported: 未报送
with_unit: "{name}（{unit}）"
labelled: "{label}：{text}"
clause_separator: ；
sentence_separator: ""
short_day: "{month}/{day}"
day_of_week: "{mon}{day}日 {weekday}"
short_week: "{week}周"
rows_at: "{place}，第 {rows} 行"
more_rows: 另有 {count} 行未列出
more_tickets: "{tickets} 等，共 {count} 张"
more_in_workbook: 另有 {count} 条未在此列出，见 Excel 工作簿。

part:
  sites: 各库点
  urgent: 待核实事项
  headlines: 主要指标
  charts: 图表
  intake: 入库
  outbound: 出库
  stock: 库存
  net_intake: 累计净入库
  findings: 核查结果
  problems: 台账中的问题
  files: 台账读取情况

urgent:
  others: 其余重要事项
  more: 另有 {count} 项，见“核查结果”。
  more_serious: 另有 {count} 项，其中重要事项 {serious} 项，见“核查结果”。

headline:
  of_grain: "{grain}{name}"
  name: 指标
  value: 本期
  change: 变化
  intake: 入库净重
  loads: 入库车数
  amount: 收购金额
  stored: 入库中的代储粮
  owed: 未付粮款
  outbound: 出库净重
  stock: 期末库存（{basis}）
  price: 收购均价
  moisture: 平均水分
  cumulative: 累计入库
  daily_mean: 日均入库

change:
  up: ▲ 比{since}增 {size}
  down: ▼ 比{since}减 {size}
  level: 与{since}持平
  week: 上周
  period: 上期
  opening: 期初
  basis: （{alike}）
  same_sites: 可比库点
  same_mix: 同品种

chart:
  values: 查看数值
  daily: 每日入库
  trend: 近几周入库
  moisture: 平均水分与标准水分
  capacity: 库存与仓容
  fullest: 库存与仓容（利用率最高的几处）
  plan: 收购计划进度
  against_base: "{level}（标准 {base}）"
  share_of: "{share}（共 {whole}）"

kind: {all: 范围, grain: 品种, bin: 仓号, day: 日期, site: 库点}
by: {all: "", grain: 分品种, bin: 分仓, day: 分日, site: 分库点}

table:
  standings: 库点入库排名
  debts: 未付粮款账龄
  owners: 自有与代储库存
  intake: "{by}入库"
  intake_comparison: "{by}入库对比与累计"
  intake_cumulative: "{by}累计入库"
  outbound: "{by}出库"
  outbound_comparison: "{by}出库对比与累计"
  outbound_cumulative: "{by}累计出库"
  ownership: 收购与代储
  payables: 粮款兑付
  quality: 入库质量
  plan: 收购计划进度
  stock: "{by}库存"
  net_intake: "{by}累计净入库"
  counts: "{by}盘点"
  capacity: "{by}仓容利用"

column:
  rank: 名次
  own: 自有
  held_for_owners: 代储
  owed_week: 7天以内
  owed_month: 8至30天
  owed_quarter: 31至90天
  owed_longer: 90天以上
  overpaid: 减多付预付
  loads: 车数
  net: 净重
  share: 占比
  settled: 结算重量
  standard: 折标重量
  amount: 金额
  price: 均价
  moisture: 平均水分
  previous: 上期
  change: 比上期增减
  change_pct: 环比
  cumulative: 累计
  last_year: 去年同期
  last_year_pct: 同比
  change_alike: 可比库点增减
  change_pct_alike: 可比库点环比
  last_year_pct_alike: 可比库点同比
  base_moisture: 标准水分
  moisture_excess: 高于标准
  deduction: 扣量
  purchased_loads: 收购车数
  purchased_net: 收购净重
  stored_loads: 代储车数
  stored_net: 代储净重
  due: 应付
  paid: 已付
  owed: 未付
  plan: 计划
  bought: 累计收购
  plan_progress: 完成进度
  plan_left: 尚差
  opening: 期初
  opened: 新建账
  in: 入库
  out: 出库
  transfers: 移库
  adjustments: 调整
  closing: 期末库存
  net_intake: 累计净入库
  counted: 实盘数
  count_gap: 账实差
  capacity: 仓容
  capacity_used: 利用率

note:
  silent: "{site}本期未报送，最后一张磅单在{day}。"
  no_ledger: "{site}有计划，尚无台账。"
  debts: 账龄自入库之日起算。未写明磅单的付款，从该售粮人最早的磅单冲起。
  owners: 未标明代储的期初库存和出库粮，均按自有粮计。
  left_out: 增减只按两期都有报送的库点计算，不含{sites}，因此不一定等于两期合计之差。
  stored: 代储粮仍归存粮人所有，计入入库和库存，不计入收购金额、均价和计划进度。
  payables: 自台账首日起，截至{day}。
  cumulative: 累计自{since}起算。
  previous: 上期为{period}。
  not_comparable: 台账未完整覆盖本期或上期，不作环比。
  rest: 合计还包括未能归到某一{kind}的部分。
  basis: 按{basis}计。
  net_intake: 没有期初结存的，只列累计净入库（入库减出库），不等于库存。
  count_gap: 账实差为实盘数减盘点时的账面数，负数表示短少。

finding:
  carried: "{title}（{dates}遗留）"
  reason: 销号理由
  mended: 台账已更正。
  lead: 以下各项是核查线索，不是结论。重要事项在写明理由销号之前，会逐期结转。
  none: 已执行的各项核查均未发现需要核实的事项。
  number: 序号
  severity: 级别
  title: 事项
  seen: 情况
  stake: 涉及
  stake_kg: 涉及重量
  stake_money: 涉及金额
  advice: 核查建议
  tickets: 磅单
  rows: 台账位置
  id: 编号

unrun: {title: 未能执行的核查, check: 核查项目, needs: 需要补充}

problem: {kind: 类别, place: 位置, text: 问题与处理办法, error: 未计入, warning: 提醒}

files:
  account: 共读取 {read} 行：计入 {counted} 行，跳过 {skipped} 行，因有误未计入 {rejected} 行。
  sheet: 文件
  counted: 计入
  skipped: 跳过
  rejected: 有误
  how: 读取方式
  header_row: 表头在第{value}行。
  dates: 日期为{value}。
  weight_unit: 重量单位为{value}。
  price_unit: 单价按每{value}计。
  columns: 使用的列：{value}。
  column: "{header}→{field}"
  reasons: 跳过的行：{value}。
  reason: "{reason}（{count} 行）"

language_tag: zh-CN
contents: 目录
signatures: 制表：＿＿＿＿＿＿＿＿　　　审核：＿＿＿＿＿＿＿＿　　　日期：＿＿＿＿＿＿＿＿

proof:
  unshown: "以上列出其中 # 张磅单。本期全部磅单见 Excel 工作簿。"
  net:
    own: 净重取台账所记的数字。
    weighed: 净重为毛重减皮重。
    either: 净重取台账所记的数字；没有净重列的表，按毛重减皮重计算。
  of_finding:
    tare_drift usual: 该车近期各次皮重的中位数。
    tare_drift drift: 本磅单皮重与该车近期皮重中位数之差。
    impossible_weight usual: 该库点近期各车净重的中位数。
    unusual_weight usual: 该库点近期九成车次不超过的净重。
    unusual_volume usual: 该品种此前各期入库量的中位数。
    net_mismatch expected: 该磅单的毛重减皮重。
    amount_mismatch expected: 该磅单的单价乘以多数磅单所用的计价重量，再减台账列明的扣款。
    bin_capacity capacity: 粮库设置中的仓容。
    bin_capacity used: 该仓存粮最多时的库存除以仓容。
    bin_capacity stake_kg: 该仓存粮最多时的库存减仓容。
  hint: 点击带虚线的数字，可查看算法和台账出处。
  how: 计算方法
  count: 台账出处（共 {rows} 行，行号如下）
  against: "{period}，对比{other}"
  worked_out: 依据：{facts}
  close: 关闭

sheet:
  cleared: 已销号事项
  summary: 摘要
  findings: 核查结果
  unrun: 未能执行的核查
  problems: 台账问题
  files: 读取情况
  tickets: 磅单明细
  charts: 图表数据

ticket:
  number: 磅单号
  time: 日期
  kind: 业务类型
  site: 库点
  bin: 仓号
  grain: 品种
  party: 客户
  vehicle: 车号
  party_alias: 客户代号
  vehicle_alias: 车辆代号
  ownership: 粮权
  gross_kg: 毛重
  tare_kg: 皮重
  net_kg: 净重
  deduction_kg: 扣量
  settled_kg: 结算重量
  standard_kg: 折标重量
  grade: 等级
  price: 单价
  value: 金额
  file: 来源文件
  sheet: 工作表
  row: 行号

ticket_kind:
  intake: 入库
  outbound: 出库
  opening: 期初
  transfer_in: 移入
  transfer_out: 移出
  transfer: 移库
  adjustment: 调整
  count: 盘点

index:
  before: 上一期（{label}）
  title: 各期报告
  none: 还没有报告。
  sample: 示例数据
  partial: 台账未覆盖整期
  needs_look: 需要留意
  serious: 有重要事项
  other_language: 英文版
  sites: 分库点报告
  format: {docx: Word, xlsx: Excel, md: Markdown, json: JSON}
