# What `grainweek query` takes besides the keys, the measures' own names and the ledger's headers.
flow:
  intake: [入库, in, inbound]
  outbound: [出库, 销售, out, sales]
  purchased: [收购, purchases]
  stored: [代储, storage]
measure:
  tickets: [车次, 笔数, 磅单数, 单数, count]
  net_kg: [重量, 数量, 吨数, weight, tonnage]
  settled_kg: [结算净重, 结算量, 实收]
  standard_kg: [折标重量, 标准重量, 折干重量]
  deduction_kg: [扣重]
  load_mean_kg: [单车净重, 车均]
  amount: [粮款, 总价, 结算金额, value]
  price: [单价, 价格]
  moisture_pct: [平均水分, 水份, 含水率]
  impurity_pct: [平均杂质, 含杂率]
dimension:
  grain: [品种, 粮食品种, 粮种, 品名, crop, commodity]
  site: [库点, 库区, 收购点, 站点, location]
  bin: [仓号, 仓, 仓房, 仓库, silo]
  party: [客户, 售粮人, 农户, 供货单位, 购货单位, 买方, 卖方, seller, buyer, customer]
  vehicle: [车号, 车牌, 车牌号, 车辆, truck, plate]
  grade: [等级]
  ownership: [粮权, 权属]
  party_type: [客户类型, 售粮主体, 主体类型, 主体, party type, seller type, customer type]
  nature: [性质, 粮食性质]
  harvest_year: [生产年度, 收获年度, 生产年份, 产年, harvest year, crop year]
  ticket: [磅单号, 单号, 磅单, number]
  day: [日期, 日, 天, date]
  week: [周, 星期]
  month: [月, 月份]
label:
  ownership: {purchased: [收购, 购入], stored: [代储, 代存, 寄存]}
  party_type: {producer: [生产者, 农户, 农民, producers, farmers], firm: [企业, firms, companies]}
  grade: {"1": [一等, 1等, 一级], "2": [二等, 2等, 二级], "3": [三等, 3等, 三级], "4": [四等, 4等, 四级], "5": [五等, 5等, 五级], "6": [等外, below grade]}
