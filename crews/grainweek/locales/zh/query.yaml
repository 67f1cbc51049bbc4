title: "{period}{flow}"
dimension:
  {grain: 品种, site: 库点, bin: 仓号, party: 客户, vehicle: 车号, grade: 等级, ownership: 粮权, party_type: 客户类型, nature: 性质, harvest_year: 生产年度, ticket: 磅单号, day: 日期, week: 周, month: 月份}
party_type: {producer: 生产者, firm: 企业}
unknown_measure: 没有“{typed}”这个指标。{hint}
unknown_dimension: 没有“{typed}”这个分类，台账中也没有这一列。{hint}
not_kept: “{typed}”这一列只用来决定怎样读取各行，不随磅单保留。可用 grainweek check 查看读取情况。
unknown_flow: 没有“{typed}”这种业务。{hint}
unknown_label: 没有哪张磅单的 {name} 是“{typed}”。{hint}
nearest: 相近的有：{names}。
no_labels: 台账中没有填这一项。
bad_filter: “{typed}”不是筛选条件，请写成“名称=值”，如 品种=玉米。
bad_time: 看不懂“{typed}”，请写成 {example}。
outside_period: 筛选的{time}不在所选期间（{period}）内，请去掉其中之一。
not_covered: 台账中没有{period}的{flow}磅单，这不表示数量为零。台账的日期是{first}至{last}。
partial: 台账只覆盖这段时间的一部分（{covered}）。
impossible: 这段时间有{count}张重量超出可能范围的磅单，共{weight}，已计入。详见报告。
