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
    业务类型, 出入库, 出入库类型, 出入库标志, 入出库, 收发, 收发类型, 收发类别, 进出, 进出类型, 方向, 业务类别, 单据类型, 交易类型,
    过磅类型, 业务, in out, in out type, in or out, inbound outbound, io, direction, ticket type, transaction type,
    trans type, movement, movement type, flow,
  ]
  status: [状态, 单据状态, 磅单状态, 记录状态, 业务状态, status, ticket status, record status]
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
    product name, product description, material, commodity type, commodity code, commodity id,
  ]
  tare: [皮重, 空重, 空车, 空车重, 空车重量, 空载重量, 车皮重, 车重, 皮重量, tare weight, tare, empty weight, truck tare, scale tare]
  gross: [
    毛重, 重车, 重车重, 重车重量, 满载重量, 毛重量, gross weight, gross, loaded weight, full weight, truck gross, scale gross,
    gross quantity,
  ]
  net: [
    净重, 净重量, 过磅净重, 实际净重, 入库量, 入库数量, 入库重量, 收购量, 收购数量, 收购重量, 出库量, 出库数量, 出库重量, 销售量, 销售数量,
    收入数量, 支出数量, 发出数量, 期初库存, 期初数量, 期初结存, 盘点数量, 实盘数量, 实存数量, 货重, 实重, 总重, 总重量, 重量, 数量,
    过磅数, 入库, 出库, 收入, 支出, 发出, 期初,
    net weight, net, nett weight, nett, scale net, net scale weight, load weight, weight, quantity, quantity in,
    quantity out, weight in, weight out, intake, received, shipped, in, out, opening balance, opening stock, tonnage,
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
  balance: [结存, 结存数量, 结存量, 库存, 库存量, 库存数量, 结余, 期末库存, 期末结存, 期末, balance, stock, on hand, closing stock, closing balance]
  unit: [计量单位, 重量单位, weight unit, weight uom, unit of measure, uom]
  price: [
    结算单价, 单价, 收购价, 收购单价, 收购价格, 结算价, 价格, 销售单价, 含税单价, 成交价,
    price, unit price, net price, cash price, purchase price, contract price, rate,
  ]
  amount: [
    结算金额, 金额, 粮款, 总价, 总金额, 货款, 收购金额, 应付金额, 应付粮款, 合计金额, 金额合计, 价税合计, 实付金额,
    结算总额, 总额, 应付款, 实付款, 结算款,
    amount, net amount, total amount, value, total value, total price, settlement amount, amount paid, payment,
  ]
  moisture: [水分, 水份, 含水率, 含水量, 湿度, 水分含量, 水份含量, 水分率, 水分值, 水, moisture, moisture content, mc, moist, mst, mois, mo]
  impurity: [杂质, 杂质率, 含杂率, 含杂, 杂质含量, 杂质总量, 杂质值, 杂, impurity, impurities, foreign material, foreign matter, fm, bcfm, admixture, screenings, dockage]
  test_weight: [容重, test weight, tw, hectolitre weight, specific weight, bulk density]
  husked: [出糙率, 出糙, husked yield, husked]
  sound: [完整粒率, 完整粒, sound kernels]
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
    售粮人, 售粮人姓名, 出售人, 交售人, 售粮户, 售粮方, 交粮人, 售粮单位, 客户, 客户名称, 客户姓名, 农户, 农户姓名, 销售商, 供货单位, 发货单位, 供应商,
    供应商名称, 供货商, 供货人, 送货人, 送货单位, 货主, 往来单位, 对方单位, 购货单位, 收货单位, 购粮单位, 姓名,
    customer name, customer, producer, producer name, grower, grower name, farmer, seller, supplier, vendor, party,
    patron, patron name, owner, account name, buyer, ship to from name, ship to from, customer id, customer no, ship to from id,
    name id, name,
  ]
  from_bin: [移出仓, 移出仓号, 调出仓, 调出仓号, 调出仓库, 转出仓, 转出仓号, 倒出仓, 原仓号, 源仓, 源仓号, 出库仓号, from bin, bin from, source bin, from silo]
  to_bin: [移入仓, 移入仓号, 调入仓, 调入仓号, 调入仓库, 转入仓, 转入仓号, 倒入仓, 目标仓, 目标仓号, 目的仓, 入库仓号, to bin, bin to, destination bin, to silo]
  bin: [
    仓号, 仓房货位, 货位, 货位号, 货位代码, 货位名称, 仓房, 仓房号, 仓房编号, 仓房名称, 廒间, 仓位, 仓库, 仓库名称, 库房, 库号, 仓, 筒仓,
    bin, bin no, bin id, bin name, silo, silo no, storage bin, bunker, tank, warehouse,
  ]
  site: [
    库点, 库点名称, 库区, 库区名称, 收购点, 收储库点, 站点, 分库, 粮库, 粮站,
    location, location name, location description, site, site name, depot, elevator, branch, facility, location id,
    location code, location no, ticket location,
  ]
  share: [分成比例, 分摊比例, apply share, share, split, split share, split percent, apply percent]
  loads: [车数, 车次, 笔数, 单数, 张数, 磅单数, 入库车数, loads, tickets, trucks, count, no of loads, load count, ticket count]
  serial: [序号, 行号, "no", sn, row, line]
  note: [备注, 摘要, 说明, 备注说明, note, notes, remark, remarks, comment, comments, memo]

# Headers that mean a field only when the values bear it out.
doubtful:
  date: [created at, created]
  direction: [类型, 类别, 摘要, 项目, 操作, 入库类型, 出库类型, 入库方式, type, kind, category, activity, transaction, shipment type, load type]
  status: [标志, 标记, state]
  grain: [名称, 类型, 类别, 种类, 品类, 项目, item, item description, description, type, variety, goods]
  gross: [总重, 总重量, total weight]
  settled: [dry]
  unit: [单位, unit, units]

# With no known header for the date, a table's one column of dates is taken if its name ends so, and has none of the others.
date_endings: [日期, 时间, date, time]
other_dates: [生产, 收获, 出生, 到期, 有效, 付款, 支付, 合同, 打印, 导出, 修改, 更新, harvest, birth, due, expir, pay, paid, contract, print, export, change, update, modif]

# What a column of weights says by its name alone.
flows:
  intake: [入库, 收购, 收入, in, intake, received]
  outbound: [出库, 销售, 支出, 发出, out, shipped]
  opening: [期初, opening]
  count: [盘点, 实盘]

# Words that may stand before a known header without changing it.
prefixes: [入库, 出库, 收购, 销售, 过磅, 粮食, 实测, 化验, 检验, 平均, 本次, 本车, 本日, 当日, 车辆, 运输, 原粮, 求和项, actual, average, avg, scale, grain, sumof]
# English headings over a group of columns. Other upper lines are the first half of a name, as in GROSS / DATE.
groups: [weight, weights, weighing, quality, grade, grades, grade factors, factors, analysis, grading, settlement, details]
abbreviations: {number: "no", num: "no", nbr: "no", nr: "no", wt: weight, wgt: weight, qty: quantity, desc: description, amt: amount, loc: location, dt: date}
percent: ["%", pct, percent]
# A quantity in one of these is no weight that can be read.
other_units: [袋, 包, 件, 车, 个, 张, 台, 箱, 人, 次, 克, 担, 升, 百斤, 百公斤, 万吨, 元, bags, bag, sacks, pcs, cwt, g, quintal, short tons, short ton, long tons, litres, gal]
currencies:
  CNY: [元, ¥, rmb, cny, yuan]
  AUD: [aud, a$]
  CAD: [cad, c$]
  USD: [$, usd, dollars]
  EUR: [€, eur]
  GBP: [£, gbp]
ten_thousand: 万
hundred: 百
count_suffix: 数
# A header with one of these is a weight. A bare quantity could be of anything.
weighty: [重, 磅, weight, net, gross, tonnage]
# Headers that start so are of one weighing, and of someone who brings grain in.
weighed: [净重, net]
sellers: [售粮, 出售, 交售, 交粮, 农户, 供货, 供应, grower, farmer, producer, seller, supplier]
cash: [收入, 支出, in, out, received]
# Traditional characters, and the simplified ones that they are read as.
traditional: 單號時間業務類種戶車倉淨雜質級結價額狀態備註庫點貨編計廢數糧過購銷噸麥穀轉盤紅沖總稱據
simplified: 单号时间业务类种户车仓净杂质级结价额状态备注库点货编计废数粮过购销吨麦谷转盘红冲总称据
