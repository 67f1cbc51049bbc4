# What the checker reads in place of a turn of phrase, as paraphrase -> phrases. The form is that of claims.yaml.
比上周: 环比, 周环比, week {on/over} week, on the week, wow, w/w, period on period
比去年同期: 同比, year {on/over} year, yoy, y/y
多 than: 高于, 多于, 大于, 超过, 超出, 超, 高过, 多过, 领先于, above, exceed{/s/ed/ing}, ahead of, surpass{ed/ing}, outpaced, outweighed, beat, overtook
少 than: 低于, 少于, 小于, 不及, 不如, 落后于, below, behind, short of, trail{ed/ing}, lagged, fell short of
持平 than: level with, the same as, equal to, matched
相当 than: similar to, in line with
than: as {much/many/high/large/big} as
偏 多 than 标准: 偏高
偏 少 than 标准: 偏低
no other: no further
第二 最多 than: 仅次于, second only to
持平 at: held at, {stayed/remained} at, 仍为, 维持在
入库: 加{/上}{入库/收购/进粮}
出库: 减{/去}{出库/发运/销售}
"， ended": leaving
入库 单车: "{average/mean/typical} {inbound/incoming/intake} {load/truckload}"
出库 单车: "{average/mean/typical} {outbound/outgoing} {load/truckload}"
未 增加: flat {to/or} {lower/down}, steady {to/or} lower
未 减少: flat {to/or} {higher/up}, steady {to/or} higher
，三个品种减少，一个品种持平: 三{跌/降/减}一{平/稳}, 一{平/稳}三{跌/降/减}
，三个品种增加，一个品种持平: 三{涨/升/增}一{平/稳}, 一{平/稳}三{涨/升/增}
增加 添: add{ed/ing}
最多: "前{两/二/三}{位/名}, top {two/three}"
增加 大幅: surg{e/ed}, soar{ed}, leapt, 飙升, 大增, 大涨
减少 大幅: plung{e/ed}, slump{/ed}, tumbled, plummeted, collapsed, 大减, 大跌, 大降
价格 最高: 最贵, dearest, most expensive, priciest, costliest
价格 最低: 最便宜, cheapest, least expensive
增加 价格: 贵, dearer, cost more, more expensive, pricier
减少 价格: 便宜, cheaper, cost less, less expensive
水分 最高: 最湿, 最潮, wettest
水分 最低: 最干, driest
增加 水分: 更湿, wetter, damper
减少 水分: 更干, drier
水分 增加 than 标准: 偏湿
减少 最高: 领跌, {steepest/sharpest} {fall/drop/decline}, fell {furthest/fastest/hardest}
增加 最高: 领涨, {增长/增速/上升}最快, {steepest/sharpest/fastest} {rise/increase/growth}, {grew/rose} fastest, fastest growing
最高: 最快, 最明显, 最显著, steepest, sharpest, fastest
出库 金额: 销售收入, 销售额, 回笼, 回款, revenue, proceeds, fetched, earned, earning
入库 金额: paid {suppliers/farmers/growers}
库存 增加: 净增, 净增加, 库存新增, 进多出少, 入大于出, 进大于出, 购大于销, 累库
库存 减少: 净减, 净减少, 出多进少, 出大于入, 出大于进, 销大于购, 去库, {drawn down/drawdown}
出库 价格 比 入库 相差: 购销{价差/差价}, 进销{价差/差价}
品种 except: "{grain/grains/crop/crops} but"
上周 期末: 上周末, 上期末, end of {last/the previous} week
增加 库存: fuller
略 多 than: just above
略 少 than: just {below/short of}
loads 单车: loads {averaged/averaging}
saturday sunday: 周末, 双休日, weekend
入库量增加，价格增加: 量价齐{升/增/涨}
入库量减少，价格减少: 量价齐{跌/降/减}
价格 平稳: 价稳, 价平
价格 未 增加: 价格稳中{有/略}降
价格 未 减少: 价格稳中{有/略}{升/涨}
，一个品种增加，三个品种减少: 一{增/升/涨}三{减/降/跌}, 三{减/降/跌}一{增/升/涨}
，两个品种增加，两个品种减少: "{两/二}{增/升/涨}{两/二}{减/降/跌}"
，三个品种增加，一个品种减少: 三{增/升/涨}一{减/降/跌}, 一{减/降/跌}三{增/升/涨}
，一个品种增加，两个品种减少: 一{增/升/涨}{两/二}{减/降/跌}
，两个品种增加，一个品种减少: "{两/二}{增/升/涨}一{减/降/跌}"
完成率 达成: 完成, complet{e/ed}, achieved, fulfilled, met
利用率 达成: 满仓, 装满, 爆仓, full
未 多 than 标准: "{在/处于/控制在}{/安全}标准{以内/之内/范围内/内}, 水分达标, 符合标准, within {/the /its /their }{base/standard/base moisture}"
多 than 标准: 超标, 高出标准, 高出标准水分
多 than 上周: 高出上周, 好于上周, 强于上周
少 than 上周: 差于上周, 弱于上周, 逊于上周
各 品种 未: 没有{哪个/一个/任何}品种, no {/other }{grain/crop}
最多 依次: "{从/由}{大到小/多到少}, in {descending order/order of}"
最高 依次: "{从/由}高到低"
最少 依次: "{从/由}{小到大/少到多}, in ascending order"
最低 依次: "{从/由}低到高"
连续 两周: 连续第{二/2}周, second {consecutive/straight} week, second week {running/in a row}
连续 三周: 连续第{三/3}周, third {consecutive/straight} week, third week {running/in a row}
连续 四周: 连续第{四/4}周, fourth {consecutive/straight} week, fourth week {running/in a row}
两倍: 翻倍, 翻{/了}一{番/倍}, 翻番, doubl{e/ed/ing}, twice
四倍: 翻{/了}两番, quadrupled
三倍: tripl{e/ed}, trebled
减少一半: 减半, 腰斩, halved
逾一半: 过半, 超半数, 大半, 大部分, the {majority/bulk}
逾五分之四: 绝大部分, 绝大多数, the vast majority, {almost/nearly} all
1 load: a {single/lone} {load/truck/truckload}, one single load
各 日: 每天, 每日, 天天, {each/every} day
各 品种: "{each/every} {grain/crop}"
其余 品种: "{/every /all /each /any }other {grain/grains/crop/crops}"
无异常: >-
  {一切/均/全部/总体/整体/运行/情况/数据/记录/台账/业务/检查结果}正常, 均无误, 核对无误, 无需{核实/关注/处理}, 账目清楚, {all/everything} {/is /was /looks /looked }{normal/in order/fine/clear},
  nothing {stands/stood} out, nothing to report, {a clean/an uneventful} week
