# Column headers for each field, best first. Case, spaces, punctuation and a unit do not matter.
fields:
  date: [
    过磅时间, 过磅日期, 检斤时间, 检斤日期, 称重时间, 称重日期, 业务日期, 日期, 日期时间, 业务时间, 收购时间, 收购日期,
    入库日期, 入库时间, 出库日期, 出库时间, 出入库日期, 出入库时间, 交易日期, 交易时间, 磅单日期, 单据日期, 发生日期, 年月日, 月日,
    毛重时间, 毛重日期, 重车时间, 过重时间, 进厂时间, 进场时间, 到货日期, 收货日期, 发货日期, 送货日期, 一次过磅时间, 时间,
    皮重时间, 皮重日期, 盘点日期, 记账日期, 登记日期, 登记时间, 开单日期, 开单时间, 制单日期, 结算日期,
    ticket date, shipment date, delivery date, date, date time, date and time, ticket date time, weigh date,
    weighing date, weighed at, weighed, date weighed, transaction date, trans date, receipt date, received date,
    date received, receival date, date delivered, intake date, load date, ship date, scale date, docket date, unload date,
    timestamp, date in, in date, gross date, gross date time, time, ticket time, weigh time, weighing time, time in,
    tare date, date out, day, entry date, posting date, datum, fecha,
  ]
  time: [
    过磅时间, 检斤时间, 称重时间, 时间, 时刻, 收购时间, 入库时间, 业务时间, 毛重时间, 重车时间, 进厂时间, 进场时间,
    time, ticket time, shipment time, weigh time, weighing time, delivery time, time of day, time in, in time, gross time,
    gross date time,
  ]
  gross_time: [毛重时间, 毛重计量时间, 重车时间, 过重时间, 过毛时间, 毛重过磅时间, gross time, gross date time, gross at, gross weight time, gross date]
  tare_time: [皮重时间, 皮重计量时间, 空车时间, 轻车时间, 过皮时间, 回皮时间, 皮重过磅时间, tare time, tare date time, tare at, tare weight time]
  paid_date: [付款日期, 付款时间, 付款日, 支付日期, 支付时间, 兑付日期, 打款日期, 转账日期, 发放日期, 领款日期, payment date, paid date, date paid, paid on, pay date, check date, cheque date]
  year: [年, 年份, year]
  month: [月, 月份, month]
  day: [日, day]
  number: [
    磅单号, 磅单编号, 磅单号码, 过磅单号, 检斤单号, 称重单号, 磅码单号, 码单号, 入库业务单号, 出库业务单号, 业务单号, 交易流水号,
    流水号, 入库单号, 出库单号, 收购单号, 单据编号, 单据号, 单据号码, 检斤票号, 过磅单编号, 单号, 票号, 票据号, 凭证号, 凭证编号, 磅单, 结算单号, 编号,
    ticket no, ticket, scale ticket no, scale ticket, ticket id, weigh ticket, weighbridge ticket, docket no, docket,
    load no, load id, receipt no, slip no, voucher no, transaction no, transaction id, document no, shipment no,
    shipment id, load, reference, reference no,
  ]
  direction: [
    业务类型, 收发标志, 进出标志, 出入类型, 称重类型, 磅单类型, 出入, 出入库, 出入库类型, 出入库标志, 入出库, 收发, 收发类型, 收发类别, 进出, 进出类型, 方向, 业务类别, 单据类型, 交易类型,
    过磅类型, 业务, in out, in out type, in or out, inbound outbound, io, direction, ticket type, transaction type,
    trans type, voucher type, operation type, weighing type, movement, movement type, flow,
  ]
  status: [状态, 单据状态, 磅单状态, 记录状态, 业务状态, 数据状态, 称重状态, 过磅状态, 交易状态, 处理状态, 处理结果, 交易结果, 审核状态, status, ticket status, record status]
  ownership: [
    粮食性质, 性质, 粮权, 粮权性质, 所有权, 权属, 收购方式, 结算方式, 购销方式, 储存方式, 业务性质, 入库性质,
    apply description, apply type, applied to, apply to, application, disposition, storage type, ownership, position, position type,
    contract type, settlement type, sale type, pricing,
  ]
  void: [
    是否作废, 作废, 作废标志, 作废标记, 作废标识, 作废状态, 已作废, 是否删除, 删除标志, 删除标记, 已删除, 是否撤销, 是否取消, 是否废单,
    void, voided, is void, is voided, void flag, cancelled, canceled, deleted, is deleted,
  ]
  valid: [是否有效, 有效, 有效标志, 有效标记, 有效性, valid, is valid]
  void_detail: [作废时间, 作废日期, 作废原因, 作废人, 删除时间, void reason, voided by, void date, voided date, date voided, voided at, voided on, deleted at]
  grain: [
    品种, 粮食品种, 品种名称, 粮食品种名称, 粮种, 粮食名称, 货名, 货物名称, 货物, 品名, 物料名称, 物料, 商品名称, 商品, 货品,
    货品名称, 产品名称, 粮食, 粮食种类, 粮食类型, 粮食类别, 作物, 存货名称,
    commodity description, commodity name, commodity, grain, grain type, grain name, crop, crop name, crop type, product,
    item name, product name, product description, material, commodity type, commodity code, commodity id,
  ]
  first_weighing: [一次磅重, 一次重量, 一次称重, 一次过磅重量, 一磅, 一磅重量, 一检重量, 首次重量, 首磅, 首磅重量, 第一次重量, 第一次称重, 进厂重量, 进场重量, 进门重量, first weight, 1st weight, weight 1, first weighing, entry weight, inbound weight, in weight]
  second_weighing: [二次磅重, 二次重量, 二次称重, 二次过磅重量, 二磅, 二磅重量, 二检重量, 末次重量, 回磅, 回磅重量, 第二次重量, 第二次称重, 出厂重量, 出场重量, 出门重量, second weight, 2nd weight, weight 2, second weighing, exit weight, outbound weight, out weight]
  tare: [皮重, 空重, 空车, 空车重, 空车重量, 空载重量, 车皮重, 车重, 皮重量, tare weight, tare, empty weight, truck tare, scale tare]
  gross: [
    毛重, 重车, 重车重, 重车重量, 满载重量, 毛重量, gross weight, gross, loaded weight, full weight, truck gross, scale gross,
    gross quantity,
  ]
  net: [
    净重, 净重量, 过磅净重, 实际净重, 入库量, 入库数量, 入库重量, 收购量, 收购数量, 收购重量, 出库量, 出库数量, 出库重量, 销售量, 销售数量,
    收入数量, 支出数量, 发出数量, 期初库存, 期初数量, 期初结存, 盘点数量, 实盘数量, 实存数量, 货重, 实重, 总重, 总重量, 重量, 数量,
    实发数量, 代表数量, 交售量, 交售数量, 本日入库, 本日出库, 过磅数, 入库, 出库, 收入, 支出, 发出, 期初,
    net weight, net, nett weight, nett, scale net, net scale weight, load weight, weight, quantity, quantity in,
    quantity out, in quantity, out quantity, loaded out, receipts, shipments, receivals, outturn, done quantity, quantity done, weight in, weight out, intake, received, shipped, in, out, opening balance, beginning balance, opening stock, tonnage,
    gross quantity, netto,
  ]
  settled: [
    结算重量, 结算净重, 结算数量, 结算量, 纯净重, 纯重, 实收, 实收重量, 实收数量, 实收净重, 实际数量, 扣后净重, 扣后重量, 净重扣后,
    计价重量, 计价数量, 结重, 实际重量, 实结重量, 付款重量, 计费重量, 折后重量,
    settled weight, settled, settlement weight, payable weight, paid weight, pay weight, net quantity, net units,
    adjusted net, adjusted weight, adjusted net weight, final weight, dry weight, clean weight,
  ]
  deduction: [
    扣重, 扣量, 扣重合计, 扣量合计, 合计扣量, 合计扣重, 总扣量, 总扣重, 扣除, 扣除重量, 扣除量, 折扣重量, 扣减, 扣减量, 增扣量, 扣水杂, 水杂扣量, 质检扣量,
    deduction, deductions, deduct, deduction weight, total deduction, total deductions, total shrink,
  ]
  part_deduction: [
    扣水, 扣杂, 水分扣重, 杂质扣重, 水分扣量, 杂质扣量, 水分增扣量, 杂质增扣量, 扣水分, 扣杂质, 扣水量, 扣杂量, 扣量水分, 扣量杂质,
    扣重水分, 扣重杂质, 不完善粒扣量, 其他扣量, 其它扣量, 其他扣重, 现场扣量, 包装扣重, 包装物扣量, 整晒费折扣量,
    shrink, dock, shrink weight, dock weight, dockage weight, moisture shrink,
  ]
  balance: [结存, 结存数量, 结存量, 库存, 库存量, 库存数量, 结余, 期末库存, 期末结存, 期末, balance, stock, on hand, closing stock, closing balance, total stock, balance quantity, running balance, ending balance, ending inventory]
  unit: [计量单位, 重量单位, weight unit, u m, weight uom, unit of measure, stock uom, uom]
  price: [
    结算单价, 结算价, 结算价格, 实际单价, 实付单价, 实结单价, 扣后单价, 实际价格, 成交价, 成交单价, 单价, 收购价, 收购单价, 收购价格,
    价格, 销售单价, 含税单价,
    net price, settlement price, final price, price, unit price, cash price, purchase price, contract price, rate,
  ]
  amount: [
    结算金额, 金额, 粮款, 总价, 总金额, 货款, 收购金额, 应付金额, 应付粮款, 合计金额, 金额合计, 价税合计, 实付金额,
    结算总额, 总额, 应付款, 应付, 实付款, 结算款,
    amount, net amount, net due, amount due, net proceeds, total amount, value, total value, total price, settlement amount, amount paid, payment,
  ]
  paid: [
    已付金额, 付款金额, 支付金额, 兑付金额, 已付款, 已付粮款, 已付, 本次付款, 转账金额, 打款金额, 代发金额, 借方金额, 借方发生额, 支出金额, 交易金额,
    paid amount, paid, payment amount, check amount, cheque amount, debit, withdrawal,
  ]
  owed: [欠款, 欠款金额, 欠付金额, 未付金额, 未付款, 未付粮款, 尚欠, 尚欠金额, 下欠, 待付金额, balance due, balance owed, amount owed, owed, unpaid amount]
  paid_status: [付款状态, 支付状态, 兑付状态, 付款情况, 是否已付, 是否付款, 是否已付款, 是否支付, 是否已支付, 是否付清, 付讫, payment status, pay status, paid status, is paid]
  moisture: [水分, 水份, 含水率, 含水量, 湿度, 水分含量, 水份含量, 水分率, 水分值, 水, moisture, moisture content, mc, moist, mst, mois, mo]
  impurity: [杂质, 杂质率, 含杂率, 含杂, 杂质含量, 杂质总量, 杂质值, 杂, impurity, impurities, foreign material, foreign matter, fm, bcfm, admixture, screenings, dockage]
  test_weight: [容重, test weight, tw, hectolitre weight, specific weight, bulk density]
  husked: [出糙率, 出糙, husked yield, husked]
  sound: [完整粒率, 完整粒, sound kernels]
  unsound: [不完善粒, 不完善粒率, 不完善粒含量, 不完善粒总量, unsound kernels]
  grade: [等级, 粮食等级, 质量等级, 定等, 等别, 级别, grade, us grade, grade no]
  aflatoxin: [黄曲霉毒素b1, 黄曲霉毒素, 黄曲霉, aflatoxin b1, aflatoxin, afb1]
  don: [呕吐毒素, 脱氧雪腐镰刀菌烯醇, don, vomitoxin, deoxynivalenol]
  zen: [玉米赤霉烯酮, 赤霉烯酮, zen, zearalenone]
  cadmium: [镉, 镉含量, 重金属镉, cadmium]
  vehicle: [
    车牌号, 车牌号码, 车牌, 车号, 车船号, 车辆, 车辆牌号, 牌照, 运输车辆,
    vehicle id, vehicle, vehicle no, truck, truck id, truck no, rego, plate, plate no, license plate, licence plate,
    registration, vehicle reg,
  ]
  party: [
    售粮人, 售粮人姓名, 出售人, 交售人, 售粮户, 售粮方, 交粮人, 售粮单位, 客户, 客户名称, 客户姓名, 农户, 农户姓名, 销售商, 供应商,
    供应商名称, 供货商, 供货人, 送货人, 送货单位, 货主, 往来单位, 对方单位, 购货单位, 购粮单位, 提货单位, 提货人, 买方, 卖方, 收款人, 收款户名, 收款单位, 收款人姓名, 领款人, 对方户名, 户名, 来源, 去向, 姓名,
    customer name, customer, producer, producer name, grower, grower name, farmer, seller, supplier, vendor, party,
    patron, patron name, owner, account name, buyer, ship to from name, ship to from name description, ship to from, from to, payee, paid to, partner, contact, customer id, customer no, ship to from id,
    name id, name,
  ]
  shipper: [发货单位, 发货方, 发货人, 供货单位, 供方, shipper, consignor, sender, ship from, from, source, origin]
  receiver: [收货单位, 收货方, 收货人, 需方, receiver, consignee, recipient, ship to, to, destination]
  from_bin: [移出仓, 移出仓号, 调出仓, 调出仓号, 调出仓库, 转出仓, 转出仓号, 倒出仓, 原仓号, 源仓, 源仓号, 出库仓号, from bin, bin from, source bin, from silo]
  to_bin: [移入仓, 移入仓号, 调入仓, 调入仓号, 调入仓库, 转入仓, 转入仓号, 倒入仓, 目标仓, 目标仓号, 目的仓, 入库仓号, to bin, bin to, destination bin, to silo]
  bin: [
    仓号, 仓房货位, 货位, 货位号, 货位代码, 货位名称, 仓房, 仓房号, 仓房编号, 仓房名称, 廒间, 仓位, 仓库, 仓库名称, 库房, 库号, 仓, 筒仓,
    bin, bin no, bin id, bin name, silo, silo no, storage bin, bunker, tank, warehouse,
  ]
  site: [
    库点, 库点名称, 库区, 库区名称, 收购点, 收储库点, 站点, 分库, 粮库, 粮站,
    location, location name, location description, site, site name, depot, elevator, branch, facility, location id,
    location code, location no, ticket location, ticket location description, station, 站名, 收购站, 库名, 所属库点,
  ]
  share: [分成比例, 分摊比例, apply share, share, split, split share, split percent, apply percent]
  share_quantity: [分摊数量, 分摊重量, position quantity, apply quantity, applied quantity, applied bushels, split quantity, share quantity]
  loads: [车数, 户数, 人数, 收购车数, 票数, 车次, 笔数, 单数, 张数, 磅单数, 入库车数, loads, tickets, trucks, count, no of loads, load count, ticket count]
  serial: [序号, 行号, "no", sn, row, line]
  note: [备注, 摘要, 说明, 备注说明, note, notes, remark, remarks, comment, comments, memo]

# Headers that mean a field only when the values bear it out.
doubtful:
  date: [created at, created]
  direction: [类型, 类别, 摘要, 项目, 操作, 入库类型, 出库类型, 入库方式, type, kind, category, activity, transaction, shipment type, load type]
  status: [标志, 标记, state]
  grain: [名称, 类型, 类别, 种类, 品类, 项目, item, item description, description, type, variety, goods]
  gross: [总重, 总重量, total weight]
  paid: [实付金额, 实付, 实付款, 实发金额, 支出, 借方, 付款, amount paid, payment]
  number: [id, transaction]
  settled: [dry]
  unit: [单位, unit, units]

# Patterns for a name that no list has. Such a column is taken only if its values fit, and no better one stands beside it.
by_parts:
  gross_time: '(?:[毛重满]|gross|loaded).*(?:时间|time)$'
  tare_time: '(?:[皮空轻]|tare|empty).*(?:时间|time)$'
  number: '(?:磅单|磅码|磅票|检斤|过磅|称重|小票|码单).*号$|^(?:scale|weigh\w*|ticket|docket|tkt|dkt)(?:no|id|ref)$|^(?:ticket|dkt)$|^(?:验收|收货|发货|入仓|出仓)单号$'
  first_weighing: '^(?:第?[一1]次?|[首初]次?|[进入][厂场门])(?:称重|过磅|磅重|称量|计量|检斤|磅|重)(?:重量|量|值|数)?$'
  second_weighing: '^(?:第?[二2]次?|[末复再]次?|[出离][厂场门])(?:称重|过磅|磅重|称量|计量|检斤|磅|重)(?:重量|量|值|数)?$'
  part_deduction: '^扣[^款费价率除]{1,2}$'
  tare: '皮重(?!.*(?:时间|员|人|方式))|^tar(?:e|e?w(?:eigh|g)?t)$|^(?:vehicle|truck|car)empty|^(?:light|vehicle)weight$'
  gross: '毛重(?!.*(?:时间|员|人|方式))|^gr(?:os)?sw(?:eigh|g)?t$|^(?:vehicle|truck|car)(?:loaded|full)|^heavyweight$'
  net: '净重|^(?:过磅|变动|发生)(?:重量|数量)$|^net(?:w(?:eigh|g)?t|loaded|delivered|received)$|^(?:received|delivered|shipped|unloaded)(?:quantity|weight)$|^quantity(?:change|received|delivered|shipped)$'
  settled: '(?:结算|计价|实收|实结).*(?:重|量)$'
  balance: '(?:库存|结存)(?:数量|量|数)?$|^期末(?:数量|量|数)$|^(?:stock|inventory|balance)(?:onhand|quantity)?$|^quantity(?:after|onhand)'
  price: '单价$'
  void: '^is(?:void|cancel|delet)'
  site: '(?:库区|库点|收购点|站点)(?:名称)?$'
  ownership: '^(?:selling|sale|sales|storage|apply|delivery)(?:option|method|code)$'
  paid: '^(?:本次|实际|本期)?(?:支付|付款|已付|兑付)(?:金额|额|款)?$'
  amount: '(?:粮款|货款|应付).*(?<!日期|时间|状态|方式|单号)$|^(?:本币|原币|含税)金额$|^extension$|^(?:钱数|钱款|价款|款额|[合计总]款)$'
  vehicle: '车牌|车号|^(?:truck|vehicle|car|lorry)(?:no|id|plate|rego|name)$'
  party: '客户$|(?:售|卖|交|供|送|购|提|买)[粮货售]?(?:人|户|方|单位)|^(?:grower|producer|farmer|customer|supplier|vendor|seller|buyer|payee)(?:name|id|no|code|buyer|seller|customer)$|^(?:deliveredby|account|company)$'
  bin: '^(?:[卸入出存放进]+)?仓(?:号|房|位)?$|^(?:bin|silo)(?:code|ref)$'
by_parts_with_unit:
  net: '(?:收购|入库|出库|销售|购进|收粮)(?:量|数量|重量)?$'
never_by_parts: '原发|对方|应收|累计|计划|预计|估|通知|任务|平均|合计|电话|身份证|地址|账号|cumul|plan|total|phone|address'

# With no known header for the date, a column of dates is taken, unless its name has one of these.
other_dates: [生产, 收获, 出生, 到期, 有效, 付款, 支付, 合同, 打印, 导出, 修改, 更新, harvest, birth, due, expir, pay, paid, contract, print, export, change, update, modif]

# A column of a few codes is a status if its header ends so, and has none of the others.
status_endings: [状态, 标志, 标记, 标识, status, flag]
result_endings: [状态, 结果, status, result]
other_statuses: [付款, 支付, 结算, 打印, 上传, 同步, 开票, 手工, 手动, 车辆, 客户, 包装, 化验, 检验, 合同, pay, paid, print, sync, upload, invoice, manual, position, contract, settle, bill, grade, marital]
# Under these, short codes are a direction; and under these, yes and no are.
coded_directions: '(?:业务|单据|交易|操作|收发|进出|出入|购销).*|类型|类别|方向|(?:trans|txn|trx|tran|ticket|tkt|doc|move|movement|op|load)?(?:type|kind|code|cd|mode|dir)'
both_ways: '^(?:出入|进出|入出|收发|购销|inout)(?:库|仓|厂)?(?:标[志识记]|类[型别]|方向|状态|代码|flag|code|ind|indicator)?$'
code_pairs: [[i, o], [r, s], [p, s], [b, s], [c, j], [c, r]]
flow_flags: [in, out, isin, inbound, isinbound, outbound, isoutbound, 是否入库, 是否出库]
# A number under a header that ends so is no weight.
id_endings: [号, 码, 电话, 手机, 年度, 年份, "no", id, code, phone, year, zip]
# Nor is one under a header with one of these.
no_weights: [距, 里程, miles, distance, 水分, 杂质, 率, 比, 价, 温, 容重, 等级, 金额, 费, moist, price, rate, temp, protein, grade, cost, fee]
utc: [utc, gmt]
# Under a header with one of these, a name that is not known is still a crop.
crop_words: [品种, 粮, 作物, commodity, grain, crop, variety]

# What a column of weights says by its name alone.
flows:
  intake: [入库, 收购, 购进, 收入, in, intake, received, receipts, receivals, inbound]
  outbound: [出库, 销售, 支出, 发出, 实发, out, shipped, shipments, outturn, outbound]
  opening: [期初, opening, beginning]
  count: [盘点, 实盘]

# Words that may stand before a known header without changing it.
prefixes: [入库, 出库, 收购, 销售, 过磅, 粮食, 实测, 化验, 检验, 平均, 本次, 本车, 本日, 当日, 车辆, 运输, 原粮, 求和项, actual, average, avg, scale, grain, sumof]
# English headings over a group of columns. Other upper lines are the first half of a name, as in GROSS / DATE.
groups: [weight, weights, weighing, quality, grade, grades, grade factors, factors, analysis, grading, settlement, details]
abbreviations: {trans: transaction, tkt: ticket, number: "no", num: "no", nbr: "no", nr: "no", wt: weight, wgt: weight, qty: quantity, desc: description, amt: amount, loc: location, dt: date}
rate_endings: '(?:比例|比率|百分比|率|比)$'
# With no per cent sign, 扣水比例 1.3 may be points of weight for each point of moisture.
ratio_endings: '(?:比例|比率|(?<!百分)比)$'
deduction_rates: [扣率, 总扣率]
standard_weights: '^(?:折标|折干|折纯|标准)(?:后)?(?:重量?|数量|量|净重)?$|^干重$'
# What changes the sum that is due, and a price that has every such change in it.
price_changes: '[扣增加减]价|扣款|升贴水|drying(?:charge|fee|cost|$)|checkoff|discount|premium'
final_prices: '结算|实际|实付|实结|扣后|成交|net|final|settlement'
percent: ["%", pct, percent]
# A quantity in one of these is no weight that can be read.
other_units: [袋, 包, 件, 车, 个, 张, 台, 箱, 人, 次, 克, 担, 升, 百斤, 百公斤, 万吨, 元, bags, bag, sacks, pcs, g, quintal, long tons, litres, gal]
# Units that only ledgers use.
ledger_units:
  short_ton: [short ton, short tons, us ton, us tons, 短吨]
  cwt: [hundredweight]
# These end like a unit, and are none.
no_units: [检斤, 过斤, 称斤, 过磅, 地磅, 一磅, 二磅, 首磅, 回磅, 大磅, 小磅]
currencies:
  CNY: [元, ¥, rmb, cny, yuan]
  AUD: [aud, a$]
  CAD: [cad, c$]
  USD: [$, usd, dollars]
  EUR: [€, eur]
  GBP: [£, gbp]
ten_thousand: 万
hundred: 百
count_of_units: '(公斤|千克|万斤|(?<!检)斤|吨)数$'
# A header with one of these is a weight. A bare quantity could be of anything.
weighty: [重, 磅, weight, net, gross, tonnage]
# Headers that start so are of one weighing, and of someone who brings grain in.
weighed: [净重, net]
sellers: [售粮, 出售, 交售, 交粮, 农户, 供货, 供应, grower, farmer, producer, seller, supplier]
buyers: [购货, 购粮, 提货, 买方, 去向, buyer]
cash: [收入, 支出, in, out, received]
# Traditional characters, and the simplified ones that they are read as.
traditional: 單號時間業務類種戶車倉淨雜質級結價額狀態備註庫點貨編計廢數糧過購銷噸麥穀轉盤紅沖總稱據
simplified: 单号时间业务类种户车仓净杂质级结价额状态备注库点货编计废数粮过购销吨麦谷转盘红冲总称据
