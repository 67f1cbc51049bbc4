# What the checker reads in place of a turn of phrase, as paraphrase -> phrases. The form is that of claims.yaml.
比上周: 环比, 周环比, week {on/over} week, on the week, wow, w/w, period on period
比去年同期: 同比, year {on/over} year, yoy, y/y
up than: >-
  高于, 多于, 大于, 超过, 超出, 超, 高过, 多过, 领先于, 好于, 强于, 反超, above, exceed{/s/ed/ing}, ahead of, surpass{ed/ing}, outpac{ed/ing}, outweigh{ed/ing}, outstripp{ed/ing}, beat,
  overtook, overtaking, outran, outrunning, {run/runs/running} ahead of, 超越, 赶超, 盖过
down than: 低于, 少于, 小于, 不及, 不如, 落后于, 差于, 弱于, 逊于, below, behind, short of, trail{ed/ing}, lagged{/ behind}, fell short of
远 up than: dwarf{ed/ing}
持平 than: level with, the same as, equal to, match{/ed/ing}
相当 than: >-
  {almost/nearly/about/much/roughly/virtually} the same as, similar to, in line with, on a par with, neck and neck with
than: as {much/many/high/large/big} as
比上周 相当: 接近上周{/水平}
其次 than: 仅次于, second only to, next after
持平 at: "{held/stayed/remained/staying/holding} at, 仍为, 仍是每, 维持在, {维持/保持}不变为"
"， ended": leaving, to {end/finish}
入库 每车: "{average/mean/typical} {inbound/incoming/intake} {load/truckload/truck}, {average/mean/typical} delivery"
出库 每车: "{average/mean/typical} {outbound/outgoing} {load/truckload/truck}, {average/mean/typical} shipment"
最多 单车 入库: "{heaviest/largest/biggest} delivery"
最少 单车 入库: "{lightest/smallest} delivery"
最多 单车 出库: "{heaviest/largest/biggest} shipment"
最少 单车 出库: "{lightest/smallest} shipment"
每车: 单车{平均/均重/均载/载重/载重量}, 平均{单车/每车/每车次}, {loads/trucks} {averaged/averaging}
日均 入库: daily {intake/receipts/deliveries} averaged
平均 价格: 均价, 平均价, 结算均价
平均 水分: 均水
库存 期末: 周末{库存/结存/存粮}, 库存周末
上周 期末: 上周末, 上期末, end of {last/the previous} week
本周 期末: 截至{本周末/周末/期末/目前}, 至{本周末/周末}
未 增加: flat {to/or} {lower/down}, steady {to/or} lower, 稳中{有/略}{降/跌}
未 减少: flat {to/or} {higher/up}, steady {to/or} higher, 稳中{有/略}{升/涨/增}
增加 大幅: surg{e/ed/ing}, soar{ed/ing}, leapt, 飙升, 大增, 大涨
减少 大幅: plung{e/ed/ing}, slump{/ed/ing}, tumbl{ed/ing}, plummeted, collapsed, 大减, 大跌, 大降
价格 最高: 最贵, dearest, most expensive, priciest, costliest
价格 最低: 最便宜, cheapest, least expensive
增加 价格: 贵, 更贵, 涨价, dearer, more expensive, pricier
减少 至: 退居, 跌居, 降居
增加 至: 升居
减少 价格: cheapened, 便宜, 更便宜, 降价, cheaper, less expensive
水分 最高: 最湿, 最潮, wettest, dampest
水分 最低: 最干, 最干燥, driest
增加 水分: 更湿, wetter, damper
减少 水分: 更干, drier
水分 偏高: 偏湿, 偏潮, 潮, 高水分, too wet, wet, damp
减少 最高: 领跌, led the {fall/decline}
增加 最高: 领涨, led the {rise/increase/growth}
最高: 最明显, 最显著, 最为明显, furthest, hardest
大幅: 较快, 快速, 迅速, rapidly, quickly
最高 按比例: 最快, 最猛, steepest, sharpest, fastest
增加 按比例: 增幅, 增速, 升幅, 涨幅
减少 按比例: 减幅, 降幅, 跌幅
最多 品种: 主要品种, 主力品种, 主导品种, {main/largest/biggest/leading/top/dominant} grain
最少 品种: smallest grain
任何 品种: any {/single }grain
只有 品种: only grain, the only one
第二 品种: second grain
第三 品种: third grain
第二 最多: 第二{大/多}
第二 最高: 第二高
第三 最多: 第三{大/多}
第三 最高: 第三高
第四 最多: 第四{大/多}
最高 纪录: 新高, record high, {a /}new high, a record
最低 纪录: 新低, record low, {a /}new low
利用率 最高: fullest by share
库存 最多: fullest
出库 金额: 销售收入, 销售额, 销售款, 回笼, 回款, revenue{/s}, proceeds, fetch{ed/ing}, earn{ed/ing}, takings
入库 金额: paid {suppliers/farmers/growers/sellers}
库存 增加: 净增, 净增加, 净增长, 库存新增, 净入库, 净流入, 进多出少, 入多出少, 入大于出, 进大于出, 购大于销, 累库, net {inflow/gain/increase/build/addition}, added to {stock/stocks/inventory}
库存 减少: 净减, 净减少, 净出库, 出多进少, 出大于入, 出大于进, 销大于购, 去库, net outflow, drawn down, drawdown, drew down
出库 价格 比 入库 相差: 购销{价差/差价}, 进销{价差/差价}
品种 except: "{grain/grains/crop/crops} but"
略 up than: just above
略 down than: just {below/short of/behind}
入库量增加，价格增加: 量价齐{升/增/涨}
入库量减少，价格减少: 量价齐{跌/降/减}
价格 平稳: 价稳, 价平
，一个品种增加，三个品种减少: 一{增/升/涨}三{减/降/跌}, 三{减/降/跌}一{增/升/涨}
，两个品种增加，两个品种减少: "{两/二}{增/升/涨}{两/二}{减/降/跌}"
，三个品种增加，一个品种减少: 三{增/升/涨}一{减/降/跌}, 一{减/降/跌}三{增/升/涨}
，一个品种增加，两个品种减少: 一{增/升/涨}{两/二}{减/降/跌}
，两个品种增加，一个品种减少: "{两/二}{增/升/涨}一{减/降/跌}"
，三个品种减少，一个品种持平: 三{跌/降/减}一{平/稳}, 一{平/稳}三{跌/降/减}
，三个品种增加，一个品种持平: 三{涨/升/增}一{平/稳}, 一{平/稳}三{涨/升/增}
完成率 达成: 完成, 超额完成, complet{e/ed}, achieved, fulfilled, met
利用率 达成: 满仓, 装满, 爆仓, 存满, 已满, full
未 up than 标准: >-
  {在/处于/控制在}{标准/标准水分/基准/基准水分}{以内/之内/范围内/内/以下/之下}, 水分达标, 符合{标准/水分标准/标准水分},
  {within/inside} {/the /its /their }{/moisture }{base/bases/standard/standards/base moisture/standard moisture/limit/limits}
up than 标准: 超标, 水分超标
各 品种 未: 没有{哪个/一个/任何}品种, no {grain/crop}
各 日 未: 没有{哪/任何/}一天, 无一天, no {/single }day
各 仓 未: 没有{哪个/一个/任何}仓, no bin
其余 品种 未: no other {grain/crop}
各 日: 每天, 每日, 天天, 各日, {each/every} {/single }day
各 日 入库: "{收购/入库/收粮}{未停/不停/不间断/未间断/未中断}"
其余 品种: "{/every /all /each /any }other {grain/grains/crop/crops}"
最多 依次: "次序, 排序, 顺序, 排行, {从/由}{大到小/多到少}, in {descending order/order of}"
最高 依次: "{从/由}高到低"
最少 依次: "{从/由}{小到大/少到多}, in ascending order"
最低 依次: "{从/由}低到高"
had is: was, were
连续 两周: twice {running/in a row}
按比例 up than: faster than, 快于
按比例 down than: more slowly than, 慢于
0.5 points: half a {/percentage }point
"， 入库": 加入库, 加上入库
"， 出库": 减出库, 减去出库, 扣除出库
比上周 持平 为: 与上周同为, 和上周同为
增加 杂质: dirtier
减少 杂质: cleaner, 更干净
各 未: neither
各 品种: "{each/every} {grain/crop}"
全库: 各类粮食, 各种粮食, {grain/grains} of all kinds
连续 两周 减少: 两连{降/跌/减}
连续 三周 减少: 三连{降/跌/减}
连续 两周 增加: 两连{升/涨/增}
连续 三周 增加: 三连{升/涨/增}
水分 偏低: 偏干, 较干, 干燥, on the dry side
出库 客户: buyer{/s}, 买方, 买家
平均 户: 户均, 平均每户, per {seller/farmer/grower}
持平 比上周: "{the /}same {number /level /price /}as {last week/the week before/the previous week}"
"， 减少": before {dropping/falling/easing/slipping}
"， 增加": before {rising/climbing/recovering/rebounding}
已付: "{sellers/farmers/growers} {have /had /}received"
是 上周 的 逾 两倍: "{/较上周/比上周/环比}翻了一{番/倍}{多/还多/有余/以上}, more than doubled"
是 上周 的 近 两倍: "{almost/nearly} doubled, {几乎/接近/近乎}翻{倍/番}"
每车 增加: "{trucks/loads} {were/are} {heavier/larger/bigger/fuller}"
每车 减少: "{trucks/loads} {were/are} {lighter/smaller}"
金额 最多: most valuable
车次 最多: 跑得最勤, most frequent
各 户 未: 没有{哪/任何/}一户, no {/single }{seller/farmer/grower/supplier}
两倍: twice
是 上周 的 两倍: 翻倍, {/较上周/比上周/环比}翻{/了}一{番/倍}, 翻番, doubl{ed/ing}
是 上周 的 三倍: tripled, trebled
2 times: double
3 times: triple
减少一半: 减半, 腰斩, halved
逾一半: 过半, 超半数, 大半, 大部分, 多半, {the/a} {majority/bulk}, the lion's share
逾一半 of: most of
最多 among: the most of
不足: "{fell/fall/falling/dropped/drop/dipped/slipped} {below/under}"
逾: "{rose/rise/climbed} above"
逾五分之四: 绝大部分, 绝大多数, the vast majority, {almost/nearly} all
近一半: 半壁江山
1 load: a {single/lone} {load/truck/truckload}, one single load
无异常: >-
  {台账/记录/检查结果}{正常/无误}, 无需核实, nothing {stands/stood} out, nothing to report
