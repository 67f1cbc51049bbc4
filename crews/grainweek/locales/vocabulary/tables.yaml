# What a table is for, by its name and its headers. Its rows may still prove it something else.

# The word that a file's or sheet's name, or a title, ends in. The first role that has one is taken.
names:
  ignore: [
    计划, 合同, 订单, 预约, 粮情, 粮情检查, 粮情检测, 测温, 粮温, 烘干, 通风, 熏蒸, 花名册, 名册, 名单, 档案, 挂牌价, 价格, 牌价, 值班, 测产,
    运费, 运费结算, 运费对账, 装卸费, 装卸费结算, freight, freight bill, freight invoice, cartage,
    plan, contract, contracts, bookings, temps, temperature, temperatures, drying, dryer, fumigation, prices, bids, roster,
  ]
  payments: [付款, 支付, 兑付, 代发, 付粮款, 银行, 银行流水, 出纳, 转账, payment, payments, check register, checks, cheques, remittance, bank statement]
  settlement: [结算, 对账, settlement, settlements, rcti]
  lab: [化验, 检验, 质检, 检测, 化验室, lab, grades, grading, quality, inspection]
  balances: [保管账, 保管帐, 保管卡, 库存, 结存, stock, stock card, inventory, position record, dpr]
# These may follow that word.
endings: [表, 单, 记录, 清单, 情况, 明细, 台账, 登记, 簿, 结果, 报告, 汇总, 导出, 本周, 本月, list, log, sheet, report, results, register, export, week]

# Headers that only such a table has, without spaces or unit.
headers:
  payments: [付款日期, 付款日, 支付日期, 收款人, 领款人, 收款户名, 对方户名, 付款金额, 支付金额, 兑付金额, 收款账号, payee, checkno, chequeno, paymentdate, checkamount, paymentamount]
  settlement: [结算单号, 结算编号, 结算日期, settlementno, settlementid, settlementdate]
  lab: [检验单号, 化验单号, 质检单号, 样品编号, 样品号, 检验日期, 化验日期, 检验时间, 代表数量, sampleid, sampleno, labno, labid, testdate, datetested]
# Part of a header, in a table with no weighing and no ticket number.
other_books: [通知, 任务, 预约, 签订, 交货期, 合同数量, 面积, 预计, 计划数量, 计划量, 计划收购, 烘前, 烘后, 出塔, 进塔, acres, deliveryperiod, signed, contracted, estimated, target]
logs: [粮温, 仓温, 气温, 温度, 仓湿, 虫害, 虫情, 仓容, temp, maxf, avgf, fan, insect, capacity]
