# How prose speaks of each check, besides by its title. Words have the form of claims.yaml.
# `words` say that something is amiss.
# `about` lists the measures that cannot be called normal while the check has a finding.
impossible_weight: {about: [net, weight], words: "{重量/净重}{异常/过大/超大}, 多录, impossible {net /}weight{/s}, extra digit"}
unusual_weight: {about: [net, weight], words: "{净重/单车}{偏大/偏重}, unusual {net /}weight{/s}"}
net_mismatch: {about: [net, weight], words: "净重{不符/有误/计算有误}, net {weight /}mismatch{/es}"}
amount_mismatch: {about: [amount], words: "金额{不符/异常/有误/计算有误}, amount mismatch{/es}"}
duplicate_number: {about: [], words: "重号, {单号/编号/票号}重复, 重复{单号/编号/磅单号}, duplicate{/d} {ticket/tickets/number/numbers/ticket number/ticket numbers}, used twice"}
number_gap: {about: [], words: "{缺/断/跳}号, {单号/编号/磅单号}{不连续/缺失/缺号/断号}, {number/numbering} gap{/s}, gap{/s} in {the /}{ticket /}{numbers/numbering}, missing ticket{/s/ numbers}"}
stray_date: {about: [], words: "日期{异常/不符/有误}, {stray/wrong} date{/s}"}
tare_drift: {about: [weight, tare], words: "皮重{偏差/偏离/波动/漂移/偏轻/偏重}, tare drift, {light/heavy/unusual} tare{/s}"}
repeated_weighing: {about: [], words: "重复{称重/过磅/计量/开单}, {repeated/duplicate} weighing{/s}, 重复{录入/登记/入账}, {entered/ticketed/weighed/counted/recorded} twice, same weighing"}
quick_return: {about: [], words: "{再次/两次}过磅, 间隔过短, 快速返回, quick return{/s}, within minutes"}
off_hours: {about: [], words: "非{作业/工作/营业}时间, {作业/工作}时间外, 夜间过磅, {off/after/out of} hours, outside working hours"}
moisture_outlier: {about: [moisture], words: "水分{离群/异常偏高/异常偏低}, moisture outlier{/s}"}
impurity_outlier: {about: [impurity], words: "杂质{离群/异常偏高}, impurity outlier{/s}"}
wet_harvest: {about: [moisture], words: "水分普遍偏高, wet harvest"}
grade_mismatch: {about: [], words: "{等级/定等}{不符/异常/偏低/有误}, grade mismatch{/es}, under{/ }grad{ed/ing}"}
price_outlier: {about: [price], words: "{价格异常/单价偏离/价格偏离}, price outlier{/s}, unusual prices"}
contaminant: {about: [aflatoxin, don, zen, cadmium], words: "{毒素/镉}超标, over the limit"}
deduction_mismatch: {about: [deduction, settled], words: "扣量{不符/异常/有误}, deduction mismatch{/es}"}
unusual_volume: {about: [net, weight], words: "入库量异常, 偏离往常, unusual volume"}
wrong_bin: {about: [], words: "{错/串/混}仓, 入错仓, 混粮, wrong bin, another grain's bin"}
round_trip: {about: [], words: "转圈粮, 先出后{入/进}, round trip{/s}, out and back in"}
negative_stock: {about: [closing], words: "负库存, 库存为负, went negative"}
bin_capacity: {about: [capacity, capacity_used], words: "{接近/即将}满仓, 超仓容, 仓容{告急/偏紧/不足}, {near/nearing/over/close to} capacity, nearly full"}
stock_gap: {about: [counted, count_gap], words: "账实不符, 盘亏, 盘盈, stock gap{/s}"}
