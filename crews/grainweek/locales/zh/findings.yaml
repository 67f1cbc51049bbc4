# Each rule has a title, what was seen against what was expected, and what to check. None accuses anyone.
ticket: 磅单{number}
row: 第{row}行的记录
grain_in: "{place}{grain}"
widespread: 共{tickets}张磅单有同类情况。例如：{example}
lacking: "{needs}"
grade: {g1: 一等, g2: 二等, g3: 三等, g4: 四等, g5: 五等, g6: 等外}
substance: {aflatoxin: 黄曲霉毒素B1, don: 呕吐毒素, zen: 玉米赤霉烯酮, cadmium: 镉}
needs:
  gross: 毛重列
  tare: 皮重列
  settled: 结算重量或扣重列
  price: 单价列
  amount: 金额列
  moisture: 水分列
  impurity: 杂质列
  grade: 等级列
  grade_test: 容重、出糙率或完整粒率列（及该品种的等级标准）
  contaminant: 毒素或镉含量列
  number: 磅单号列
  vehicle: 车号列
  party: 客户列
  bin: 仓号列
  grain: 品种列
  time: 精确到分钟的过磅时间
  outbound: 出库记录
  opening: 期初库存
  history: 完整的本期和此前至少三期记录
  hours: depot.yaml 中的作业时间 hours
  deduction_rule: depot.yaml 中的扣量规则 deduction
  capacity: depot.yaml 中各仓的仓容 capacity_t

impossible_weight:
  title: 重量超出可能范围
  seen: "{ticket}净重{net}，皮重{tare}，而通常一车净重约{usual}。"
  seen_without_tare: "{ticket}净重{net}，而通常一车净重约{usual}。"
  advice: 请对照原始磅单，核实是否多录或少录了数位。
unusual_weight:
  title: 单车重量异常
  seen: "{ticket}净重{net}，而本库重车净重约{usual}。"
  advice: 请对照原始磅单核实重量。
net_mismatch:
  title: 净重与毛重、皮重不符
  seen: "{ticket}净重记为{net}，按毛重减皮重应为{expected}。"
  gross_below_tare: "{ticket}毛重{gross}，小于皮重{tare}，两数可能填反。"
  advice: 请对照原始磅单核实毛重、皮重和净重。
amount_mismatch:
  title: 金额与单价、重量不符
  seen: "{ticket}金额记为{amount}，按单价乘重量应为{expected}。"
  advice: 请核对结算单和付款记录。
duplicate_number:
  title: 磅单号重复
  seen: "{ticket}重复出现，净重分别为{first}和{net}，均已计入。"
  advice: 请核实是重号还是更正单；如为更正，请将原单标为作废。
number_gap:
  title: 磅单号不连续
  seen:
    one: 台账中缺少磅单{first}。
    other: 台账中缺少磅单{first}至{last}，共{count}张。
  many: 磅单号多处不连续，共缺{count}张。
  advice: 请核实缺号是否已作废，或导出时是否做过筛选。
stray_date:
  title: 日期与相邻记录不符
  seen: "{ticket}的日期为{date}，而相邻记录为{neighbours}。"
  advice: 请核实年份和月份；日期录错会把这车粮计入别的周期。
tare_drift:
  title: 皮重异常
  light: "{ticket}皮重{tare}，比该车通常的{usual}轻{drift}。"
  heavy: "{ticket}皮重{tare}，比该车通常的{usual}重{drift}。"
  advice: 请查看回皮时的影像，核实车辆是否完全上磅、是否换过挂车。
repeated_weighing:
  title: 同一称重出现两次
  seen: "{other}与{ticket}为同日同车，毛重均为{gross}，皮重均为{tare}。"
  advice: 请核实是否同一车粮开了两张单。
quick_return:
  title: 同车短时间内再次过磅
  seen: "{other}与{ticket}为同一车辆，相隔仅{minutes}，正常间隔应在{limit}以上。"
  advice: 请查看门岗记录和过磅影像，核实是否确为两车粮。
off_hours:
  title: 作业时间外过磅
  seen: "{ticket}于{time}过磅，而作业时间为{opens}至{closes}。"
  advice: 请核对当班记录。
moisture_outlier:
  title: 水分异常
  seen: "{ticket}的{grain}水分为{seen}，而前后车次约为{usual}。"
  advice: 请核对检验单，必要时复检留样。
impurity_outlier:
  title: 杂质异常
  seen: "{ticket}的{grain}杂质为{seen}，而前后车次约为{usual}。"
  advice: 请核对检验单，必要时复检留样。
wet_harvest:
  title: 水分整体偏高
  seen: "{grain}入库平均水分为{mean}，而标准水分为{usual}。"
  seen_without_base: "{grain}入库平均水分为{mean}，而上期为{usual}。"
  advice: 请检查烘干、通风安排和仓内粮温。
grade_mismatch:
  title: 等级与检验结果不符
  seen: "{ticket}定为{grade}，而检验结果{result}对应{earned}。"
  advice: 请核对检验单，核实是否另有定等依据。
price_outlier:
  title: 单价异常
  seen: "{ticket}的{grain}单价为{price}，而同期同类粮约为{usual}。"
  advice: 请核对挂牌价，核实是否另有合同价。
contaminant:
  title: 卫生指标超标
  seen: "{ticket}的{what}为{result}，限量为{limit}。"
  advice: 请复检，并在结果确认前单独存放。
deduction_mismatch:
  title: 扣量与规则不符
  seen: "{ticket}结算重量记为{settled}，按本库扣量规则应为{expected}。"
  advice: 请按检验结果重算扣量，核实是否另有扣量项目。
unusual_volume:
  title: 入库量明显偏离往常
  seen: "{grain}入库{net}，而此前各期通常为{usual}。"
  advice: 请核实台账是否齐全、有无重复导入。
wrong_bin:
  title: 品种与仓房不符
  seen: "{ticket}的{grain}{net}记入{bin}，而该仓存放的是{holder}。"
  advice: 请核实品种和仓号是否录错，并查看仓内是否混粮。
round_trip:
  title: 同一客户先出后入
  seen: 同一客户提走{grain}{out}（{ticket}），{days}内又交售{back}（{other}）。
  advice: 正常轮换也会如此，请核对合同和粮食来源。
negative_stock:
  title: 账面库存为负
  seen: "{place}的账面库存出现负数，缺口达{short}。"
  advice: 请核实期初库存、仓号，以及有无漏记入库或移库。
bin_capacity:
  title: 仓容紧张
  near: "{bin}账面存粮{held}，仓容{capacity}，已用{used}。"
  over: "{bin}账面存粮一度达到{held}，仓容{capacity}，已用{used}。"
  advice: 请核实仓内实际存量，并安排后续入库仓房。
stock_gap:
  title: 库存与账面不符
  count: "{place}{day}盘点为{stated}，账面为{book}，相差{gap}。"
  opening: "{place}{day}结转为{stated}，按此前记录推算为{book}，相差{gap}。"
  advice: 请查找漏记的出入库；差异确认后请补记调整。
plugin:
  seen: "{ticket}（{grain}，净重{net}）被本库自定的检查“{title}”查出。"
  advice: 请核对该磅单。
