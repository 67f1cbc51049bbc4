field:
  date: 日期
  time: 时间
  year: 年
  month: 月
  day: 日
  number: 磅单号
  direction: 业务类型
  status: 状态
  void: 作废标记
  valid: 有效标记
  void_detail: 作废时间或原因
  grain: 品种
  tare: 皮重
  gross: 毛重
  net: 净重
  settled: 结算重量
  deduction: 扣重
  part_deduction: 分项扣重
  balance: 结存
  unit: 重量单位
  price: 单价
  amount: 金额
  moisture: 水分
  impurity: 杂质
  test_weight: 容重
  husked: 出糙率
  sound: 完整粒率
  grade: 等级
  aflatoxin: 黄曲霉毒素B1
  don: 呕吐毒素
  zen: 玉米赤霉烯酮
  cadmium: 镉
  factor: 检验项目
  factor_result: 检验结果
  vehicle: 车牌号
  party: 客户
  from_bin: 移出仓
  to_bin: 移入仓
  bin: 仓号
  site: 库点
  share: 分摊比例
  loads: 车数
  serial: 序号
  note: 备注

refused:
  missing: 找不到这个文件或文件夹，请检查路径。
  cannot_open: 无法打开（{cause}）。请关闭占用它的程序，并确认有读取权限。
  empty: 文件是空的，请重新导出或复制。
  damaged: 文件已损坏或不完整。请重新复制，或用 Excel 打开后另存为 .xlsx。
  encrypted: 文件已加密，设有打开密码。请另存一份不带密码的副本。
  not_a_table: 这不是可以读取的表格文件，请另存为 .xlsx 或 .csv。
  too_large: 文件超过 {limit} MB 的上限，请按月份等拆分。
  unpacks_too_large: 文件解压后超过 {limit} MB 的上限，请按月份等拆分。
  packed_too_tightly: 文件解压后的大小远远超出正常台账，请把表格复制到新的工作簿。
  too_many_cells: 文件超过 {limit} 个单元格的上限，请按月份等拆分。
  no_memory: 内存不足，无法读取。请关闭其他程序，或拆分文件。
  unforeseen: 这张表的版式导致读取出错（{cause}），未计入。请把表格复制到只有一行表头的新工作表中。
  no_ledger: 没有找到磅单明细。台账至少要有日期和重量两列；如果只是列名不同，请在 depot.yaml 的 columns 中指明。
  no_header: 内容像磅单明细，但没有认出表头，未计入。请加上表头，或在 depot.yaml 的 columns 中指明各列；不需要读取的，请列入 skip_sheets。
  no_date_column: 内容像磅单明细，但没有认出日期列，未计入。请在 depot.yaml 的 columns 中指明（写法见 grainweek check）；不需要读取的，请列入 skip_sheets。
  no_weight_column: 内容像磅单明细，但没有认出净重列，未计入。请在 depot.yaml 的 columns 中指明（写法见 grainweek check）；不需要读取的，请列入 skip_sheets。
  weight_unit: "看不出重量的单位是公斤、斤还是吨，未计入。请在表头写明，如“净重(公斤)”，或在 depot.yaml 中写上 weight_unit: kg（也可以是 t、jin、lb、bu）。"
  date_order: "所有日期既可读作“日/月”，也可读作“月/日”，未计入。请在 depot.yaml 中写上 date_order: dmy（日在前）或 date_order: mdy（月在前）。"
  mixed_date_order: 日期有的日在前、有的月在前，未计入。混用时 depot.yaml 的 date_order 也无法区分，请统一写成 2026-10-05 的样式。
  year: "日期没有年份，未计入。请在标题或工作表名称中写明年份，或在 depot.yaml 中写上 year: 2026。"

cell:
  empty: 为空
  uncalculated: 是尚未计算的公式
  holds: 的内容是 {text}
  unreadable: 无法识别

row:
  no_weight: 净重（{cell}）{content}，本行未计入。请填上重量后重新运行。
  no_weighing: 净重（{cell}）{content}，也无法由毛重、皮重算出，本行未计入。请填写 {cell}，或 {gross} 和 {tare}，然后重新运行。
  no_gross_or_tare: 无法由毛重、皮重算出净重，本行未计入。请改正 {gross} 和 {tare} 后重新运行。
  no_unit: "{cell} 的重量无法换算成公斤，本行未计入。请改正单位；如果是蒲式耳，请在 depot.yaml 的 grains 中写明该品种的 bushel_lb。"
  no_date: 日期（{cell}）{content}，本行未计入。请写成 2026-10-05 的样式后重新运行。
  no_caption_date: 本行及其上方都没有日期，未计入。请增加日期列。
  undated_opening: 这条期初库存没有日期，也没有磅单可供推断，未计入。请填上日期。
  no_direction: 表中既有入库又有出库，而本行的业务类型（{cell}）为空，未计入。请补填。
  unknown_direction: 无法识别业务类型“{word}”（{cell}），本行未计入。请改正，或在 depot.yaml 的 ticket_words 中说明它的含义。
  unknown_status: 无法识别状态“{word}”（{cell}），本行未计入。请改正，或在 depot.yaml 的 ticket_words 中说明它的含义。
  unsigned_reversal: 本行标为红冲，但重量（{cell}）是正数，也找不到对应的磅单，未计入。请把重量改为负数，或把磅单标为作废。
  negative_count: 盘点数量（{cell}）不能是负数，本行未计入。盘盈盘亏请记为“调整”。
  extra_fields: 本行的字段比其他行多，各列可能已经错位，未计入。请删去多余的分隔符，或给该单元格加上引号。
  cut_short: 最后一行不完整，文件可能被截断，本行未计入。请重新导出。
  more: 另有{count}行因同样的原因未计入：第{rows}行。

warning:
  unreadable: 有{count}行的“{column}”无法识别或超出合理范围，已按空白处理，磅单仍然计入：第{rows}行。
  net_from_scale: 有{count}行的净重无法识别，已按毛重减皮重计算：第{rows}行。
  net_from_settled: 有{count}行的净重为零，已按结算重量计算：第{rows}行。
  title_differs: 标题与工作表名称所写的品种、业务类型或日期不一致，已以工作表名称为准。
  zero_weight: 有{count}张磅单的净重为零，未计入车数：第{rows}行。
  hidden_rows: 有{count}行被隐藏，已照常计入：第{rows}行。
  taken_for_total: 有{count}行虽有日期，但看起来是合计行，未计入；如确是磅单，请填上磅单号或车号：第{rows}行。
  identical_rows: 有{count}行没有磅单号，且与前面的行完全相同，均已计入；如属重复录入，请删除：第{rows}行。
  entered_twice: 有{count}行与前面的磅单完全相同，只计一次：第{rows}行。
  negative: 有{count}行重量为负数，且找不到对应的磅单，已按红冲计入：第{rows}行。
  remark_says_void: 有{count}行的备注提到作废，但仍已计入；确已作废的，备注请只写“作废”：第{rows}行。
  digits_lost: 有{count}行的长磅单号被 Excel 舍去了末几位，已不再使用；请把该列按文本导出：第{rows}行。
  no_grain: 有{count}行没有填品种，已计入“未注明品种”：第{rows}行。
  opening_without_grain: 表中有多个品种，而{count}行结转数没有写明品种，未予采用；请按品种分行填写：第{rows}行。
  opening_dated: 期初库存没有日期，已按台账的第一天（{day}）处理：第{rows}行。
  price_unit: 看不出单价是按什么重量单位计的，{count}行的单价未予采用；请在 depot.yaml 中设置 price_unit：第{rows}行。
  total_differs: 台账自己的合计是{theirs}，而计入的各行相加是{ours}，相差{gap}。报告以各行为准。
  total_counts_skipped: 台账自己的合计{theirs}包含了作废或重复的行，剔除后是{ours}，相差{gap}。
  more_totals: 另有{count}处合计与明细不符：第{rows}行。
  summary_differs: 这张汇总表未计入。它与同期的磅单明细不符：汇总表共{theirs}，明细共{ours}。
  summary_counted: 这张表像是汇总表，但同期没有磅单明细，所以每行按一车计入。
  hidden_counted: 这张工作表被隐藏，已照常计入。不需要读取的，请列入 depot.yaml 的 skip_sheets。
  hidden_copy: 这张工作表被隐藏，且日期与可见的工作表重叠，未计入。如需计入，请取消隐藏。
  repeats: 这张工作表每天的重量与工作簿中其他表相同，未重复计入。
  voided_elsewhere: 有{count}张磅单在其他工作表或文件中已作废，未计入：第{rows}行。
  differs_elsewhere: 有{count}张磅单与 {other} 中的单号、日期相同而内容不同，两边都已计入；如果其中一份是更正后的导出，请移走旧的：第{rows}行。
  currencies: 各文件的币种不同（{names}），金额合计不可靠，请分别出报告。
  more: 另有{count}条同类提示。

assumed:
  unit: 没有写明重量单位，因{why}，按{unit}计算。可在 depot.yaml 中用 weight_unit 确认或更改。
  price_unit: 没有写明单价的单位，根据价格水平，按每{unit}的价格计算。可在 depot.yaml 中用 price_unit 确认或更改。
  month_first: 因重量以磅或蒲式耳计，日期按“月/日/年”读取。可在 depot.yaml 中用 date_order 确认或更改。
  year_first: 两位数年份的日期按“年-月-日”读取。可在 depot.yaml 中用 date_order 确认或更改。
  year: 没有年份的日期，按同一工作簿中其他表的年份（{year}年）读取。
  decimal_comma: 根据单车重量的大小，重量中的逗号按小数点、圆点按千位分隔符读取。
  filled_down: “{column}”只在变化时填写，空白处按与上一行相同处理。
  negative_is_outbound: 没有写明出入库，不属于冲销的负数重量按出库处理。
  net_is_settled: “{column}”普遍略小于毛重减皮重，按扣量后的结算重量处理。
  deduction_in_percent: 根据数值大小，“{column}”按净重的百分比处理。
  column: 根据其内容，将“{column}”列按{field}读取。如需确认或更改，请在 depot.yaml 中设置 columns。
  kind_from_hint: 表中没有写明业务类型，已根据“{column}”判断。如需确认，请加一列业务类型。
  kind_from_file_name: 业务类型取自文件名。
  grain_from_file_name: 品种取自文件名。
evidence:
  typed: 部分单元格写有这个单位
  other_column: 与结算重量相符
  bushels: 台账同时以蒲式耳计量
  amounts: 只有这个单位与单价、金额相符
  scale: 毛重、皮重与地磅读数相符
  tonnes: 单车重量的大小只可能是吨
  price: 单价按公斤或吨计
  trucks: 毛重、皮重与美国卡车相符
many_files: "{first} 等{count}个文件"

skipped:
  text: 标题和说明
  header: 重复的表头
  total: 合计和期末结存
  no_load: 没有重量的空行
  void: 作废磅单
  split: 同一磅单的分摊行
  repeat: 重复录入
  merged: 重量与上一行合并
  passing: 只过磅、未入仓
  overlap: 已在其他工作表或文件中计入
  voided_elsewhere: 在其他工作表或文件中已作废

passed_over:
  lock_file: 已略过，是 Office 的临时锁文件
  other_file: 已略过，不是表格文件
  empty: 已略过，没有内容
  unfilled: 已略过，表头下没有数据
  not_tickets: 已略过，不是磅单明细
  other_book: 已略过，从名称看是计划、库存或付款表；如确是磅单，请加一列业务类型
  summary: 已略过，是汇总表
  repeats: 已略过，与其他工作表重复
  hidden: 已略过，是隐藏的副本
  by_setting: 已略过，列在 skip_sheets 中
  refused: 无法读取

check:
  header_row: 表头：第{value}行
  columns: 各列：
  column: "{header} → {field}"
  unplaced: 未使用的列：{value}
  weight_unit: 重量单位：{value}
  price_unit: 单价：按每{value}计
  dates: 日期：{value}
  rows: 行数：{value}
  skipped: 跳过：{value}
  reason: "{reason}（{count}行）"
  counts: 读取{read}行，计入{counted}行，跳过{skipped}行，未能计入{rejected}行
  assumptions: 所作的假定：
  errors: 未能计入：
  warnings: 提示：
  in_all: 合计：{rows}。
  snippet: |-
    如需使用未认出的列，请把下面几行复制到 config/depot.yaml，再把 ignore 改为对应的名称：
    date 日期，time 时间，number 磅单号，direction 业务类型，status 状态，grain 品种，gross 毛重，tare 皮重，net 净重，
    deduction 扣重，settled 结算重量，price 单价，amount 金额，moisture 水分，impurity 杂质，test_weight 容重，
    husked 出糙率，sound 完整粒率，grade 等级，aflatoxin 黄曲霉毒素，don 呕吐毒素，zen 玉米赤霉烯酮，cadmium 镉，
    vehicle 车牌号，party 客户，bin 仓号，from_bin 移出仓，to_bin 移入仓，site 库点。

template:
  sheet: 出入库台账
  headers:
    number: 磅单号
    date: 过磅时间
    direction: 业务类型
    grain: 品种
    party: 客户
    vehicle: 车牌号
    bin: 仓号
    gross: 毛重(公斤)
    tare: 皮重(公斤)
    net: 净重(公斤)
    moisture: 水分(%)
    impurity: 杂质(%)
    test_weight: 容重(g/L)
    grade: 等级
    deduction: 扣重(公斤)
    settled: 结算重量(公斤)
    price: 单价(元/公斤)
    amount: 金额(元)
    status: 状态
    note: 备注
  choices:
    direction: [入库, 出库, 期初, 移入, 移出, 调整, 盘点]
    grade: [一等, 二等, 三等, 四等, 五等, 等外]
    status: [正常, 作废, 红冲]
  notes_sheet: 填写说明
  notes:
    - 每张磅单填一行。只有过磅时间和净重必填，其余各列填得越全，报告越详细。
    - 填了毛重和皮重的，净重可以留空。
    - 需要库存数据的，请先给每个仓填一行“期初”，写明品种和重量。
    - 作废的磅单请保留该行，状态选“作废”；红冲的重量填负数。
    - 要换用其他单位，直接修改表头，例如改成“(吨)”“(斤)”或“(元/斤)”。
    - 把本文件保存在 data 文件夹中，然后运行 grainweek report。

record:
  headers: [日期, 业务类型, 品种, 库点, 仓号, 净重(公斤), 备注]
  kind: {opening: 期初, count: 盘点, adjustment: 调整}
  bad_weight: 重量必须是数字，且只有“调整”可以是负数。
  held_open: 文件正被其他程序打开，或没有写入权限，本次未记录。请关闭后重试。
  cannot_write: 无法写入文件（{cause}），本次未记录。
  not_ours: 这个文件的各列与 grainweek record 所写的不同，本次未记录。请给它改名后重试，改名后仍会被读取。
