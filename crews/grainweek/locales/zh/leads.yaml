# The facts that leads rest on: what each is called, and how it is computed.
measure:
  change_share: {name: 占全库入库增减量的比重, method: 这一项入库净重的增减量，除以全库入库净重的增减量。}
  net_highest_in: {name: 入库量为近几周最高, method: &record 从本周起往前逐周比较；只比台账完整、报送库点相同的周。}
  net_lowest_in: {name: 入库量为近几周最低, method: *record}
  price_highest_in: {name: 均价为近几周最高, method: *record}
  price_lowest_in: {name: 均价为近几周最低, method: *record}
  moisture_highest_in: {name: 水分为近几周最高, method: *record}
  moisture_lowest_in: {name: 水分为近几周最低, method: *record}
  net_rises: {name: 入库量连续增加的周数, method: &run 从本周起往前，每周与其前一周比较；只比台账完整、报送库点相同的周。}
  net_falls: {name: 入库量连续减少的周数, method: *run}
  price_rises: {name: 均价连续上升的周数, method: *run}
  price_falls: {name: 均价连续下降的周数, method: *run}
  moisture_rises: {name: 水分连续上升的周数, method: *run}
  moisture_falls: {name: 水分连续下降的周数, method: *run}
  days_to_full: {name: 按当前进度装满的天数, method: 剩余仓容除以本期日均净入库量（入库减出库）。这是推算，不是台账记录。}
  days_to_plan: {name: 按当前进度完成计划的天数, method: 计划未完成量除以本期日均收购量。这是推算，不是台账记录。}
  sellers: {name: 售粮人数, method: 本期收购磅单上不同售粮人名称的个数。}
  top3_share: {name: 前3位售粮人占收购量的比重, method: 收购净重最大的3位售粮人的净重之和，除以收购总净重。}
  doubts: {name: 待确认的台账读法问题数, method: 有两种读法都说得通、尚待回答的问题，列在报告开头。}
  uncounted: {name: 台账中未能计入之处, method: 因无法读取而未计入任何数字的行、表或文件，列在报告末尾。}
