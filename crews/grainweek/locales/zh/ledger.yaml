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
  unsound: 不完善粒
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
  gross_time: 毛重时间
  tare_time: 皮重时间
  first_weighing: 一次磅重
  second_weighing: 二次磅重
  ownership: 粮权
  shipper: 发货单位
  receiver: 收货单位
  paid: 已付金额
  owed: 欠款
  paid_status: 是否已付
  paid_date: 付款日期
  share_quantity: 分摊数量

refused:
  missing: 找不到这个文件或文件夹，请检查路径。
  cannot_open: 无法打开（{cause}）。请关闭占用它的程序，并确认有读取权限。
  empty: 文件是空的，请重新导出或复制。
  damaged: 文件已损坏或不完整。请重新复制，或用 Excel 打开后另存为 .xlsx。
  encrypted: 文件已加密，设有打开密码。请另存一份不带密码的副本。
  too_large: 文件超过 {limit} MB 的上限，请按月份等拆分。
  unpacks_too_large: 文件解压后超过 {limit} MB 的上限，请按月份等拆分。
  packed_too_tightly: 文件解压后的大小远远超出正常台账，请把表格复制到新的工作簿。
  too_many_cells: 文件超过 {limit} 个单元格的上限，请按月份等拆分。
  too_many_columns: 工作表中有内容的列超过 {limit} 列的上限。请删去不属于台账的列。
  cell_too_long: 第 {row} 行有单元格超过 {limit} 个字符的上限。请缩短，或检查该处是否有未配对的引号。
  changing: 文件在读取过程中发生了变化，未计入。请等它保存或复制完毕后再运行。
  no_memory: 内存不足，无法读取。请关闭其他程序，或拆分文件。
  mixed_date_order: 日期有的日在前、有的月在前，未计入。混用时 depot.yaml 的 date_order 也无法区分，请统一写成 2026-10-05 的样式。
  not_a_table: 可能是台账，但文件不完整，或不是可以读取的表格。请重新复制、解压，或另存为 .xlsx 或 .csv；不需要读取的，请列入 depot.yaml 的 skip_sheets。
  no_ledger: 没有找到磅单明细。台账至少要有日期和重量两列；运行 grainweek check 可查看读到了什么。
  no_date_column: 内容像磅单明细，但没有认出日期列，未计入。请增加日期列，或在 config/ledgers.yaml 中指明（写法见 grainweek check）；不需要读取的，请列入 skip_sheets。
  no_weight_column: 内容像磅单明细，但没有认出净重列，未计入。请运行 grainweek answer 指明，或增加净重列；不需要读取的，请列入 skip_sheets。
  weight_unit: 看不出重量的单位是公斤、斤还是吨，未计入。请运行 grainweek answer 回答，或在表头写明，或在 depot.yaml 中设置 weight_unit。
  date_order: 所有日期既可读作“日/月”，也可读作“月/日”，未计入。请运行 grainweek answer 回答，或在 depot.yaml 中设置 date_order。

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
  unsigned_reversal: 本行标为红冲，但重量（{cell}）是正数，也找不到对应的磅单，未计入。请把重量改为负数，或把磅单标为作废。
  negative_count: 盘点数量（{cell}）不能是负数，本行未计入。盘盈盘亏请记为“调整”。
  extra_fields: 本行的字段比其他行多，各列可能已经错位，未计入。请删去多余的分隔符，或给该单元格加上引号。
  cut_short: 最后一行不完整，文件可能被截断，本行未计入。请重新导出。
  more: 另有{count}行因同样的原因未计入：第{rows}行。
  unknown_word: 无法识别“{column}”列的“{word}”，{count}行未计入。请运行 grainweek answer 回答，或在 depot.yaml 的 ticket_words 中说明它的含义。

warning:
  unreadable: 有{count}行的“{column}”无法识别或超出合理范围，已按空白处理，磅单仍然计入：第{rows}行。
  net_from_scale: 有{count}行的净重无法识别，已按毛重减皮重计算：第{rows}行。
  net_from_settled: 有{count}行的净重为零，已按结算重量计算：第{rows}行。
  title_differs: 标题与工作表名称所写的品种、业务类型或日期不一致，已以工作表名称为准。
  zero_weight: 有{count}张磅单的净重为零，未计入车数：第{rows}行。
  hidden_rows: 有{count}行被隐藏，已照常计入：第{rows}行。
  taken_for_total: 有{count}行虽有日期，但看起来是合计行，未计入；如确是磅单，请填上磅单号或车号：第{rows}行。
  identical_rows: 有{count}行没有磅单号，且与前面的行完全相同，均已计入；如属重复录入，请删除：第{rows}行。
  balance_twice: 有{count}行库存数与前面的行完全相同，只计一次；如是不同批次，请用仓号或备注加以区分：第{rows}行。
  further_sum: 有{count}行在前面磅单的单号下另记了金额，可能是分户金额或付款记录，未计入该车金额：第{rows}行。如属补差价或扣款，请直接修改该磅单所在行的金额。
  entered_twice: 有{count}行与前面的磅单完全相同，只计一次：第{rows}行。
  negative: 有{count}行重量为负数，且找不到对应的磅单，已按红冲计入：第{rows}行。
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
  dropped: 有{count}张磅单在 {other} 中没有，已按此前的回答不予计入：第{rows}行。
  paid_less: 有{count}行的已付金额少于此前导出的台账，已按更正处理：第{rows}行。
  paid_twice: 有{count}行的磅单或售粮人在另一张表中还有金额不同的付款，两笔均已计入；如属同一笔，请把金额改为一致：第{rows}行。
  no_paid_column: "{files} 没有记付款的列，而其他台账有，因此不列未付粮款合计。请补上这一列。"
  no_payments: 没有{sites}的付款记录，因此不列全库的未付粮款。
  copy_of_records: 这是 records.csv 的副本，其中的记录可能已经更正，因此不读取。请把它移出台账文件夹。
  currencies: 各文件的币种不同（{names}），金额合计不可靠，请分别出报告。
  more: 另有{count}条同类提示。
  differs_elsewhere: 有{count}张磅单与 {other} 中的单号、日期相同，但不是同一车粮，两边都已计入：第{rows}行。
  replaced: 有{count}张磅单已由 {other} 中更正后的内容代替：第{rows}行。
  unfinished: 有{count}车只过了一次磅，暂未计入：第{rows}行。
  hauls: 有{count}车是本单位库点之间的调运，按移库处理，不计入入库和出库：第{rows}行。
  card_differs: 这张保管账与同期的磅单不符：保管账共{theirs}，磅单共{ours}。报告以磅单为准。
  card_counted: 保管账中有{count}行没有对应的磅单，每行按一车计入：第{rows}行。
  unjoined:
    lab: 有{count}行化验结果找不到对应的磅单，未予采用：第{rows}行。
    settlement: 有{count}行结算记录找不到对应的磅单，未予采用：第{rows}行。
    payments: 有{count}笔付款缺少日期或金额，或找不到对应的磅单和售粮人，未计入已付粮款：第{rows}行。

assumed:
  no_deduction: 从数值大小看，“{column}”不是应扣的百分比，未予使用。
  price_unchanged: 没有写明金额的磅单，按“{price}”乘重量计算，未计入“{column}”。如需计入，请在“金额”列中填写每车的金额。
  maybe_a_ratio: “{column}”没有百分号，可能是扣量系数，未予扣除。如是按重量扣除的百分比，请在表头加上“(%)”。
  taken_as_unpaid: “{column}”列为{words}的磅单按未付计。如已付款，请改填“已付”。
  part_paid: “{column}”列为部分付款的磅单没有写明已付多少，暂按未付计。请加一列“已付金额”。
  still_void: 有{count}张磅单（{weight}）在较早的 {earlier} 中已作废，因此未计入。如确属有效，请在该文件中去掉作废标记。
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
  column: 根据其内容，将“{column}”列按{field}读取。如需确认或更改，请在 config/ledgers.yaml 中设置 columns。
  kind_from_hint: 表中没有写明业务类型，已根据“{column}”判断。如需确认，请加一列业务类型。
  direction_from_file_name: 业务类型取自文件名。
  grain_from_file_name: 品种取自文件名。
  ownership_from_file_name: 根据文件名，这些粮食按代储处理。
  unit_overruled: 重量单位写的是{stated}，但因{why}，按{unit}计算。如需更改，请在 config/ledgers.yaml 中设置 weight_unit。
  price_by_amounts: 单价按每{unit}的价格计算，与所写的单位不同，因为只有这样才与金额相符。
  later_lines: 没有单号和日期的行，按上方单据的后续行处理。
  remarks: 根据“{column}”列的说明，部分粮食按代储或借磅处理。
  usual_code: “{column}”列的代码“{word}”出现在多数磅单上，按正常磅单处理。
  not_grain: “{word}”不是粮食，未计入。
  by_parties: 发货单位是{names}的按出库处理，收货单位是{names}的按入库处理。
  by_weighings: 先过空车、后过重车的，按出库处理。
  zone: 表中是 UTC 时间，已换算为 {zone} 的时间。可在 depot.yaml 中用 timezone 更改。
  utc_as_written: 表中是 UTC 时间，未作换算。如需按当地时间统计，请在 depot.yaml 中设置 timezone。
  site: 根据{source}，库点按“{site}”处理。
  plan_outranks: config/ledgers.yaml 中的{key}与文件所写的不同，以 ledgers.yaml 为准。
evidence:
  unpaid: “{column}”列标出了不属于已付款的行
  unit:
    typed: 部分单元格写有这个单位
    total: 与台账自己的合计相符
    other_column: 与结算重量相符
    tons: 毛重减皮重的磅数与之相符
    bushels: 重量与蒲式耳数相符
    amounts: 只有这个单位与单价、金额相符
    beside_bushels: 台账同时以蒲式耳计量
    level: 只有这个单位与单价、金额相符
    scale: 毛重、皮重与地磅读数相符
    tonnes: 单车重量的大小只可能是吨
    price: 单价按公斤或吨计
    trucks: 毛重、皮重与美国卡车相符
    arithmetic: 按所写的单位，单车重量不可能是这个大小
  role:
    unfilled: 表头下没有数据
    not_tickets: 不是磅单明细
    other_book: 是计划、合同、名册或库存表，没有过磅记录
    stock_list: 列出的是某一天的库存
    log: 是粮情记录
    cash: 是现金账
    other_goods: 所列的不是粮食
    by_plan: config/ledgers.yaml 中如此设置
    summary: 各行是汇总数
    balances: 有收支和结存，没有逐车的过磅记录
    lab: 有化验结果，本身不是过磅记录
    settlement: 有金额，本身不是过磅记录
    payments: 有收款人和金额
    by_numbers: 各行带有另一张表中的磅单号
    by_sums: 各售粮人的重量与另一张表中的磅单相符
    beside_tickets: 没有过磅记录，而同期另有磅单明细
  stated: "{key}取自{source}"
  by_header: 业务类型取自表头“{column}”
  column: 从内容看，“{column}”列是{field}
  weight_columns: 以下各列分别是一种业务或一个品种的重量：{columns}
  difference: “{first}”与“{second}”之差等于“{third}”
  weighings: “{first}”和“{second}”是每车的两次磅重
  not_net: “{column}”与毛重减皮重不相关，不是净重
  headings: 各行之间有{count}处小标题
  by_parties: 本库是{names}，各车都由它收货或发货
  deduction_in_percent: 从数值大小看，“{column}”是净重的百分比
  net_is_settled: “{column}”等于毛重减皮重再减扣量
  price_by_amounts: 单价按每{unit}计，与金额相符
  opening_from_balance: “{column}”随收支滚动，可据以推出期初库存
  date_order: 12日以后的日期表明了日、月的先后
  other_sheets: 同一工作簿的其他表表明了日、月的先后
  end_of_day: 所列库存是当天结束时的数
  zone: 时间已换算为 {zone} 的时间
source:
  plan: config/ledgers.yaml
  setting: depot.yaml
  header: 表头
  column: 单位列
  label: 标题
  title: 标题
  heading: 标题
  sheet: 工作表名称
  file: 文件名
  folder: 文件夹名称
  tickets: 与该库点台账相同的磅单
role: {tickets: 磅单明细, lab: 化验单, settlement: 结算单, payments: 付款记录, balances: 保管账, summary: 汇总表, ignore: 不使用}

doubt:
  weight_unit: 表中的重量一般在{example}左右，单位是什么？
  unit_disputed: 重量单位写的是{stated}，但与数值大小或金额不符。表中的重量一般在{example}左右，实际单位是什么？
  short_tons: 每车一般在{example} tons 左右，是短吨（2,000磅）还是公吨？
  date_order: 像 {example} 这样的日期，是日在前还是月在前？
  year: 日期没有年份，第一张磅单是哪一年的？
  zone: 表中是 UTC 时间，有的接近周末或月末。粮库在哪个时区？
  weight_column: 哪一列是每车的净重？
  date_column: 哪一列是每车的日期？
  only_table: 其他表中都没有磅单。这张表的每一行是一车粮吗？
  role: 这张表没有过磅记录，而同期另有磅单明细。它是什么表？
  direction: 这些粮食是入库还是出库？
  came_empty: 有{count}车第一次过磅时更轻，是来装粮的吗？
  our_names: 有的单位既发货又收货，是本单位的库点吗？
  third_party_rows: 有{count}车的发货单位和收货单位都不是{names}，是本库的粮食吗？
  negative: 有{count}行重量为负数，又找不到被冲销的磅单，它们是什么？
  word: “{column}”列的“{word}”是什么意思？共{count}行。
  many_words: “{column}”列有许多无法识别的内容，这{count}行都是正常的磅单吗？
  blank_day: “{column}”列空着是什么意思？共{count}行。
  remark: 备注为“{word}”的磅单是否有效？共{count}行。
  goods: “{word}”是要统计的粮食吗？共{count}行。
  struck_rows: 有{count}行划了删除线，是否计入？
  untared_rows: 有{count}行没有皮重，净重等于毛重，是否计入？
  site_or_copy: “{name}”与“{other}”的各车重量相同，又没有磅单号。它是另一个库点，还是副本？
  versions: 有{count}张磅单在 {other} 中也有，但数字不同，以哪一份为准？
  dropped_rows: 有{count}张磅单在包含相同日期的 {other} 中没有，是否仍然计入？
  hauls: 有{count}车与另一库点出库的车号、重量相同，是库点之间的调运吗？
choice:
  unit: "{unit}"
  column: "{column}"
  year: "{year}年"
  zone: "{zone}"
  date_order: {dmy: 日在前, mdy: 月在前, ymd: 年在前}
  role:
    tickets: 磅单明细，每行一车
    lab: 其他表中磅单的化验单
    settlement: 其他表中磅单的结算单
    payments: 给售粮人的付款记录
    summary: 其他表中磅单的汇总
    ignore: 不是磅单，不计入
  meaning:
    normal: 正常磅单
    purchased: 本库收购的粮食
    stored: 代储的粮食
    intake: 入库
    outbound: 出库
    reversal: 红冲
    sale_return: 销售退库
    purchase_return: 收购退货
    transfer: 移库
    transfer_in: 移入
    transfer_out: 移出
    count: 盘点
    adjustment: 库存调整
    gain: 溢余
    loss: 损耗
    opening: 期初库存
    passing: 不是本库的粮食，不计入
    void: 作废，不计入
  blank_day: {unpaid: 尚未付款, above: 与上一行同日付款}
  payment: {normal: 款已付出, void: 款未付出}
  grain: 是，计入
  not_grain: 不是，不计入
  came_to_load: 是，按出库计
  all_alike: 不是，过磅先后不说明出入库
  our_names: 是，{names}发出的按出库计
  all_intake: 不是，单位名称不说明出入库
  third_party_rows: {skip: 不是，只是借磅, count: 是，计入}
  struck_rows: {skip: 不计入, count: 计入}
  untared_rows: {skip: 不计入，还没有回皮, count: 按所写的净重计入}
  dropped_rows: {count: 计入，另一份只有一部分, skip: 不计入，已经删除}
  matching_hauls: {transfer: 是，按移库计, trade: 不是，一边销售、一边收购}
  own_site: 是另一个库点
  copy: 是副本，只计一次
  beside: {older: "以 {other} 为准", newer: 以本表为准, separate: 都计入，不是同一车粮}
effect:
  labelled: "{label}（{effect}）"
  intake_up: 入库增加{weight}
  intake_down: 入库减少{weight}
  outbound_up: 出库增加{weight}
  outbound_down: 出库减少{weight}
  in_use: 目前按此统计
  none: 总重量不变
corrected: "{later} 更正了 {earlier} 中的{count}张磅单，已按更正后的统计：原为{old}，现为{new}。"
corrected_otherwise: "{later} 更正了 {earlier} 中的{count}张磅单，已按更正后的统计，净重未变。"
plans:
  heading: "# 各表的读法。grainweek answer 会把回答记在这里，也可以手工修改，说明见 docs/ledgers.md。"
  bad_value: 此处不能填“{value}”，设置没有改动。
  no_such_doubt: 没有编号为 {id} 的待答问题。运行 grainweek check 可查看现有的问题。
  no_such_choice: “{value}”不是这个问题的选项，请从以下各项中选择：{values}。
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
  group: 分组合计
  goods: 不是粮食
  struck: 划了删除线
  unfinished: 只过了一次磅
  dropped: 在后来的导出中已删除
  replaced: 已由更正后的磅单代替
  restated: 磅单明细中已有
  joined: 已并入对应的磅单
  unjoined: 没有对应的磅单

passed_over:
  lock_file: 已略过，是 Office 的临时锁文件
  other_file: 已略过，不是表格文件
  empty: 已略过，没有内容
  not_tickets: 已略过，不是磅单明细
  summary: 已略过，是汇总表
  repeats: 已略过，与其他工作表重复
  hidden: 已略过，是隐藏的副本
  copy_of_records: 它是 records.csv 的副本
  by_setting: 已略过，列在 skip_sheets 中
  refused: 无法读取
  by_plan: 已略过，config/ledgers.yaml 中如此设置
  because: 已略过，{why}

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
  role: 类别：{value}
  site: 库点：{value}
  why: 依据：{value}
  doubt: 待答问题（{place}）：{question}
  doubt_rows: 涉及第{rows}行
  answer_with: 回答方法：grainweek answer {id} 选项
  snippet: |-
    如需使用未认出的列，请把下面几行复制到 config/ledgers.yaml，删去该行的 #，再把 ignore 改为对应的名称，例如：
    date 日期，number 磅单号，direction 业务类型，status 状态，grain 品种，gross 毛重，tare 皮重，net 净重，
    settled 结算重量，price 单价，amount 金额，moisture 水分，vehicle 车牌号，party 客户，bin 仓号，site 库点。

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
  cannot_read: 无法读取文件（{cause}）。请关闭占用它的程序后重试。
  changed: 列出记录之后，第{row}行已有变动，本次未作改动。请重新查看记录。
