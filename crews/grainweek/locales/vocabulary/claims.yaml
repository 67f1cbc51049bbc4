# The words of the checker's grammar, as kind -> value -> words. Words are parted by commas, in lower case, with a space
# for a hyphen; {a/b/} stands for each alternative in turn. The longest word that fits wins.

flow:
  intake: >-
    入库, 入仓, 存入, 进库, 进仓, 进粮, 收粮, 收进, 收入, 收储, 接收, 接卸, 到库, 到货, 到粮, 来粮, 送粮,
    调入, 收了, 收得, 实收到, 新增, 新收, 吸纳, intake{/s}, receiv{e/es/ed/ing}, receipts, {take/takes/took/taken/taking} in, took,
    {bring/brings/brought/bringing} in, {come/comes/came/coming} in, {weighed/booked/taken} in, {went/go/goes/going} into,
    deliver{y/ies/ed}, arriv{ed/al/als/ing}, incoming, inbound, inflow{/s}, supplied, handled, unloaded, tipped
  # All of intake, at a depot that stores nothing for others.
  purchased: 收购, 收购入库, 购进, 购入, 采购, 售粮, 交售, bought, buy{/s/ing}, purchas{e/es/ed/ing}, procure{d/ment}, sold {us/to us/to the depot}
  stored: >-
    {代储/代存/代保管/寄存}{/粮/入库}, open storage, grain bank, storage intake, {stored/held} for {/its /their /the }{owner/owners/others/farmers},
    {received/taken in} for storage
  outbound: >-
    出库, 出仓, 出粮, 发出, 发运, 发货, 发粮, 销售, 售出, 卖出, 卖粮, 调出, 运出, 外运, 外销, outbound, outgoing, outflow{/s},
    outload{ed/ing}, ship{/s/ped/ping}{/ out}, shipment{/s}, {dispatch/despatch}{/es/ed}, sold, sale{/s}, selling,
    {went/go/goes/going/gone/sent/send/loaded/moved/taken} out, out, left the {depot/site/store}, leaving the depot, released
  stock: >-
    库存, 结存, 存粮, 存量, 储量, 储存, 存放, 存有, 装有, 库内, 仓内, 在库, 在储, 结余, stock{/s}, inventor{y/ies}, holding{/s}, hold{/s},
    held, in {store/storage}, stored, on hand, balance
# Flows only before a figure or a grain.
verb: {intake: "收, 进, 入", outbound: "出, 发, 卖, 销", stock: 存}

measure:
  loads: >-
    车次, 车数, 车辆, 车辆数, 车次数, 车流, 笔数, 磅单数, {load/truck/ticket/vehicle} {count/numbers}, loads, trucks, truckloads,
    number of {loads/trucks/tickets/deliveries/vehicles}, traffic
  weight: 量, 数量, 重量, 吨数, 吨位, 规模, weight, tonnage, volume{/s}, quantity, by weight
  net: 净重, net, net weight
  settled: >-
    结算{重量/净重/量/数量/重/}, 扣量后, 扣{水/杂/水杂/水扣杂}后, 实收, settled, settled {net /}weight, settlement{/ weight},
    after {deductions/settlement}, payable weight, paid on, once deductions, {paid/payable} tonnage, net of deductions
  standard: >-
    {折/折合/折算/折成/折算成/折算为/折合成/换算成/按}{标准水分/标准水/标水}, 标准水分{重量/折算/计/量}, 折标, 折干, 折水, 干基, 标准重量, 标准量,
    {standard/base} moisture {weight/basis/equivalent/tonnage/terms}, {at/to} {standard/base} moisture, standardi{s/z}ed,
    standard weight, {moisture/dry matter} {adjusted/corrected}, dry {basis/equivalent}, {adjusted/corrected} for moisture
  deduction: 扣量, 扣重, 扣除, 扣减, 扣水扣杂, 水杂扣量, deduction{/s}, deducted, dockage
  amount: >-
    金额, 总额, 额, 货款, 粮款, 价款, 资金, 货值, 总价, 结算{金额/额/款/资金/粮款}, 支付, 支出, 花费, 兑付, 付款, amount{/ paid}, value,
    valued, worth, cost{/s/ing}, spen{d/t/ding}, paid, pay{/ing/ment/ments}, outlay, expenditure, bill, settlement {amount/value}
  price: 价, 价格, 均价, 单价, 价位, 结算{价/均价/单价}, price{/s/d}, pricing, unit cost
  same_mix_price: "{同品种/可比}{价格/价/均价}, {price/prices} grain for grain, like for like {price/prices}"
  due: 应付{/粮款/款/金额/售粮款}, due, amount due
  paid: "{已付/累计已付}{/粮款/款/金额/售粮款}, paid {so far/to date}"
  owed: "{未付/欠付/尚欠/拖欠/待付/未兑付}{/粮款/款/金额/售粮款}, 欠款, owe{/s/d}, owing, unpaid, amount owed"
  moisture: 水分, 水份, 含水, 含水率, 含水量, 水分含量, 湿度, moisture{/ content}, tested at
  impurity: 杂质, 含杂率, 杂质含量, impurit{y/ies}, foreign {matter/material}
  share: 占比, 比重, 比例, 份额, share{/s}, proportion
  load_mean: >-
    单车, 每车, 车均, {per/a/each} {load/truck}, {average/mean} {load/truckload}{/ size/ weight}, load size
  daily_mean: >-
    日均, 日平均, 平均每{天/日}, 每{天/日}平均, {a/per} day, daily {average/mean}, {average/mean} daily, daily {intake/receipts} averaged
  base_moisture: >-
    标准, 标准水分, 基准, 基准水分, 水分标准, 标准值, 国标, 标准线, 安全水分, base{/s/ moisture}, standard{/s/ moisture}, moisture {base/standard}{/s}, benchmark
  plan: 计划, 目标, 任务, 指标任务, plan{/s/ned}, target{/s}, quota, budget, goal
  plan_progress: 完成率, 完成情况, 完成进度, 进度, progress, completion
  plan_left: 还差, 尚差, 尚需, 还需, 尚余, 缺口, 未完成量, still to {buy/go/be bought}, to buy, to go, left to buy, shortfall, outstanding
  opening: >-
    期初, 周初, 本周初, 本期初, 月初, 上期结转, 上周结转, opening, open{ed/s}, {began/started} {at/with/on}, {began/started/begun} the {week/period}, {start/beginning} of the {week/period},
    brought forward
  closing: >-
    期末, 周末库存, 周末结存, 月末, closing, clos{ed/es}, {ended/finished/ending/closed} the {week/period}, ending,
    {end/close} of the {week/period}, week{/'s} end, period end, carried forward
  transfers: 移库, 倒仓, transfer{/s/red}
  adjustments: 调整量, 库存调整, adjustment{/s}
  net_intake: "{累计/}净入库, {累计/}净进粮, cumulative net intake, net inflow"
  counted: 盘点{数/数量/量/库存}, 实盘, counted, physical count
  count_gap: 盘点差{额/异}, 账实差{额/异}, 盘差, count gap
  capacity: 仓容, 库容, 容量, capacity
  capacity_used: "{仓容/库容/}{利用率/使用率/占用率}, capacity {used/use}, utili{s/z}ation"
  capacity_free: "{剩余/可用/空余/空闲}{仓容/库容}, {free/spare/remaining/available} {space/capacity}, room for"
  serious: 重要, 严重, 重大, serious
  # Things that a ledger of tickets does not measure, or that no fact holds.
  other: >-
    烘干, 损耗, 利润, 毛利, 盈利, 亏损, 运费, 费用, 补贴, 温度, 粮温, 容重, 不完善粒, 霉变, 出糙率, 合格率, 等级, 毛重,
    退回, 拒收, 产量, 市场价, 市场均价, 合格, 粮质, 品质, 加工, dried, drying, loss{/es}, lost, profit{/s}, margin, freight, fee{/s},
    subsid{y/ies}, temperature{/s}, test weight, protein, grade{/d}, gross, rejected, spoil{ed/age}, yield{/s}, market price{/s},
    quality standard{/s}, inspection

when:
  current: >-
    本周, 这周, 这一周, 本期, 当周, 当期, 全周, 整周, 一周, 周内, 报告期, 期内, 单周, 本统计周, {this/the/the whole/the reporting} {week/period},
    weekly, current {week/period}
  previous: >-
    上周, 上一周, 前一周, 前周, 上期, 上一期, 上个星期, 上星期, {上周/上期}同期, {last/previous/prior/preceding} {week/period},
    {a/one/the} week {earlier/ago/before}, the period before
  cumulative: >-
    {本/今年/全}{季/收购季/产季/年度}, 今年, 今秋, 今秋以来, 开秤以来, 开库以来, 开收以来, 收购以来, 入秋以来, 迄今, 至今, cumulative{/ly}, {season/year} to date,
    to date, {this/the} season, season{/al}, running total, since the {season/ledger/records} {began/opened/started},
    since {the start of the season/records began/buying began}
  last_year: 去年, 上年, {去年/上年}同期, 往年, {/the }{same week /same period /same time /}last year, a year {earlier/ago}
  # No fact has these periods.
  other: >-
    上周初, 上期初, 下周, 下期, 下月, 下一周, 全年, 历年, 历史, 前两周, 上上周, 两周前, next {week/month/period}, the {coming/following} week,
    two weeks {ago/earlier}, annual
# Cumulative, unless the clause names the period: 本周累计.
so_far: {so_far: "累计, so far"}
as_of:
  to_date: 截至, 截止, 截止到, 截至到, as {of/at}, up to, through
  current: "{/the /this }{week/period} {ending/ended/to}{/ on}"
day_step:
  1: 次日, 翌日, 第二天, the {next/following} day, a day later
  -1: 前一天, 前一日, 前日, the {previous day/day before}, a day earlier
  0: 当天, 当日, 该日, 这一天, that day, the same day

grade:
  "1": "{一/1}等{/粮}, grade {1/one}"
  "2": "{二/2}等{/粮}, grade {2/two}"
  "3": "{三/3}等{/粮}, grade {3/three}"
  "4": "{四/4}等{/粮}, grade {4/four}"
  "5": "{五/5}等{/粮}, grade {5/five}"
  "6": "等外{/粮}, below grade"

# Crops that are not in grains.yaml, so that a figure for one is never taken for the depot's.
crop:
  crop: >-
    绿豆, 红豆, 红小豆, 黑豆, 蚕豆, 豌豆, 芸豆, 芝麻, 青稞, 小米, 糯稻, 大米, 面粉, 豆粕, 杂粮, 薯干, lentil{/s}, pea{/s}, bean{/s}, chickpea{/s},
    flax{/seed}, linseed, triticale, spelt, sesame, lupin{/s}, flour

# Who is meant.
whole:
  all: 全库, 全部品种, 总体, 整体, 综合, depot wide, whole depot, all grain, overall, {across/in/for/over} all {/the }{grains/bins/sites}
  # The depot also buys one grain.
  actor: 本库, 我库, 粮库, 库区, depot, elevator, company
sum:
  sum: 合计, 共, 共计, 总计, 总, 总共, 一共, 加起来, 之和, 粮食, total{/s}, in all, altogether, in total
  group: 两者, 二者, 三者, together, combined, between them, the two
average: {average: "平均, 均值, 平均值, 加权平均, mean, average{/d/s}, averaging"}
pronoun: {pronoun: "其, 该品种, 该仓, 该库点, 它, it, its, they, their"}
among: {among: "其中, of {which/this/that/these}, including"}
peer:
  grain: 品种, 粮种, 品类, 分品种, grains, {any/by/only} {grain/crop/commodity}, crop{/s}, commodit{y/ies}, variet{y/ies}
  bin: 仓, 仓房, 仓库, 仓号, 分仓, 单仓, bin{/s}, silo{/s}
  site: 库点, 分库点, 站点, site{/s}
  day: 单日, 逐日, 一天, 日, 天, day{/s}, daily
  week: "{近/最近/过去}{几/三/四/五/六/七/八/4/5/6/8}周, 各周, weeks, {recent/the last/the past/in/of the last} {/four /five /six /eight }weeks"
each:
  all: 各, 均, 都, 全部, 全线, 全面, 所有, 每个, 皆, 双双, 齐, all, each, every, both, across the board
  most: 多数, 大多, 大部分品种, 普遍
  rest: 其余, 其他, 其它, 另外几, other{/s}, the rest, remaining, else
except: {except: "除, 除了, except{/ for}, apart from, other than, excluding, bar"}
only:
  before: 只有, 仅, 仅有, 唯有, 唯独, only
  anywhere: 唯一, 全部是, 全部为, 全是, 独, the only, the sole, alone in
single: {single: "个别, 某, 一批, one"}
ended: {ended: "ended, finished, ends, finishes"}
done: {done: 达成}
usual: {usual: "通常, 平时, 往常, 正常, 前后, 相邻, 应为, 应是, usual{/ly}, normal{/ly}, typical{/ly}, neighbour{ing/s}, nearby, other loads"}
heft: {up: "重, heavy", down: "轻, light"}
some: {some: "值得{关注/注意}, {较为/最为/较/最}突出, {stand/stands/stood} out, the following"}
respectively: {respectively: "分别, 依次, respectively"}

# Change and comparison.
move:
  up: >-
    增, 增加, 增长, 增多, 增幅, 增量, 增速, 上升, 升, 升高, 升幅, 上涨, 涨, 涨幅, 提高, 提升, 回升, 攀升, 走高, 上行, 上扬, 上调, 抬升, 扩大, 放量,
    加快, 提速, 加速, 止跌回升, 止跌, 走旺, 转旺, 见涨, 增收, 抬头, 反弹, 走强, up, ris{e/es/en/ing}, rose, increas{e/es/ed/ing}, gr{ow/ows/ew/own/owing/owth}, gain{/s/ed/ing},
    climb{/s/ed/ing}, jump{/s/ed}, rebound{/ed}, recover{ed/y}, picked up, firmed, expand{ed/ing}, advanced, lift{ed/ing}, rais{ed/ing},
    busier, accelerated, widened, swelled, ramped up, stepped up, pick up, uptick, upturn, built up, upward{/s}, strengthened, improved
  down: >-
    减, 减少, 减幅, 减量, 下降, 降, 降低, 降幅, 下跌, 跌, 跌幅, 回落, 下滑, 走低, 下行, 下调, 缩减, 收缩, 萎缩, 缩量, 放缓, 减缓, 趋缓, 放慢, 消化, 转淡, 回撤, 下探, 下挫, 压减, 收窄, 缩小, 缩水, 退, 回调, 走弱, 滑落, down,
    f{all/alls/ell/allen/alling}, drop{/s/ped/ping}, declin{e/es/ed/ing}, decreas{e/es/ed/ing}, slip{/s/ped/ping}, slid, dip{/s/ped},
    eas{ed/ing}, shr{ank/unk}, slow{ed/down}, reduc{ed/tion}, soften{ed}, weakened, contracted, retreated, downward{/s}, quieter, slower, {tailed/tapered} off, narrowed, thinned, dwindled, waned, cooled, sagged, shed, cut, downturn, lost ground, {fell/dropped/was/were} off, sank
  same: >-
    持平, 相同, 不变, 一致, 未变, 未{作/做/}调整, 未动, 相等, 一样, {没有/无}{变化/变动}, unchanged, the same, flat, equal, no change, did not {move/change}, identical
  steady: >-
    {基本/大致/大体/几乎}{持平/相同/不变/一致/相当/稳定}, 相当, 相近, 变化不大, 相差不大, 差不多, {held/holding} steady, similar,
    {almost/nearly/broadly/roughly/virtually/essentially/largely/about} {unchanged/flat/the same/level}, {little/barely} changed, barely moved
  stable: 平稳, 稳定, 企稳, steady, stable
  either: 相差, 差距, 差额, 价差, 差, difference, gap, apart
# A direction only beside a comparison or a figure: 多 and `more` have other uses.
compare:
  up: 多, 高, 大, 高出, 多出, 更多, 更高, more, greater, larger, bigger, heavier, higher, extra, additional, stronger
  down: 少, 低, 小, 更少, 更低, less, smaller, lighter, lower, fewer, weaker
degree:
  slight: 略, 略有, 略微, 小幅, 微, 稍, 稍有, slight{/ly}, marginal{/ly}, a little, edg{ed/ing}, inched
  sharp: 大幅, 显著, 急剧, 锐, 骤, 猛, 激, 暴, sharp{/ly}, steep{/ly}, dramatic{/ally}
  lean: 偏
  # `Maize added 236 t` is a rise, and `this week added 2,895 t` what came in.
  adding: 添
  streak: 连续, 持续, 一路, 逐周, 逐渐, consecutive, in a row, straight
than: {than: "比, 较, 相比, 相较, 对比, 相较于, 相比于, 比起, than, compared {with/to}, against, versus, vs, vs., relative to"}
with: {with: "与, 同, 跟"}
from: {from: "由, 从, 自, from"}
"on": {"on": "on, upon"}
to: {to: "至, 到, to"}
at: {at: at}
by: {by: by}
within: {within: "中, 里, 当中"}
is: {is: "为, 是, 相当于, 只及, 仅及"}
of: {of: of, takes: "占, 占到, 占据"}
own: {own: "的, 's, the"}
between: {between: "之间, 介于, 不等, 区间, between, rang{e/ed/es/ing}, var{ied/ying}"}
per:
  t: 每吨, 吨价, 吨均, {per/a/each} {t/ton/tonne}
  kg: 每公斤, 每千克, {per/a} {kg/kilo/kilogram}
  jin: 每斤, 每市斤, 斤价, per jin
  lb: 每磅, {per/a} {lb/pound}
  bu: 每蒲式耳, {per/a} {bu/bushel}

hedge:
  about: 约, 大约, 约为, 约合, 大致, 大概, 接近, about, around, roughly, approximately, approx., some, circa, close to, near, ~, ≈
  near: 近, 将近, 逼近, nearly, almost, approaching
  over: 逾, 突破, 至少, over, at least, upwards of, in excess of, topp{ed/ing}, passed, >, ≥
  under: 未达到, 未到, 没到, 不到, 不足, 不满, 未满, 至多, 跌破, under, at most, <, ≤
  just_over: "{just/a little/a bit/slightly/a shade} over"
  just_under: "{just/a little/a bit/slightly/a shade} {under/shy of}"
after:
  about: 左右, 上下, or so
  over: 以上, 开外, or more
  under: 以下, 以内, or less
  just_over: 余, 出头, 有余, 强

# `most` and `least` are about bulk, so they do not take up a price or a moisture said before.
rank:
  max: 最高, 之最, 居首, 之首, 首位, 榜首, 第一, 第一位, 峰值, 高峰, 高点, 新高, 顶峰, 领先, highest, peak{/ed/ing}, top, record high, ranked first
  most: >-
    最多, 最大, 为主, 主要品种, 主力, 主导, 主体, 大头, 第一大, 居多, 最忙, 最繁忙, 领跑, most, largest, biggest, greatest, heaviest, busiest, fullest,
    strongest, best, led, leads, leading, main, dominant, dominat{e/ed/es}, mainly, mostly, principal
  min: 最低, 垫底, 末位, 居末, 低谷, 低点, 谷底, 新低, lowest, bottom{/ed}, trough, low point, record low, ranked last
  least: 最少, 最小, 最淡, 最清淡, 最闲, 最冷清, least, smallest, fewest, lightest, quietest, emptiest, slowest, weakest
place:
  0: 其次, 次之, 随后是, 紧随其后, 再次是, followed by, came next, next came, followed
  2: 第二, 第二位, 第二大, 第二多, 第二高, 次席, 第2位, second
  3: 第三, 第三位, 第三大, 第三多, 第三高, 第3位, third
  4: 第四, 第四位, 第4位, fourth

# Remarks.
"not": {"not": "没有, 没, 未, 无, 并未, 尚未, 未见, 未曾, 暂无, 不是, 并非, 不存在, 零, 不, no, not, never, none, nothing, neither, without, zero, {did/was/were/has/have/is/are/does}n't"}
found: {found: "发现, 查出, 检出, found, detected, identified"}
alarm:
  alarm: >-
    异常, 问题, 疑点, 差错, 可疑, 违规, 隐患, 待核实, 待核查, 待查, 事项, 需核实, 需要核实, 需要{关注/处理}的, need{/s/ing} {checking/attention/a look}, worry, red flags, unusual, anomal{y/ies/ous}, irregular{/ity/ities}, abnormal{/ity/ities},
    suspicious, problem{/s}, issue{/s}, finding{/s}, exception{/s}, discrepanc{y/ies}, flag{/s/ged}, to check, out of the ordinary, concern{/s}, amiss
cause:
  before: >-
    由于, 因为, 因, 受, 原因{是/为/在于/系}, 主因{/是}, 得益于, 源于, 缘于, 归因于, 系, 反映{/出/了}, 表明, 说明, because{/ of}, {due/owing/thanks} to,
    {caused/driven/explained/helped/boosted/hit/hampered/supported/affected} by, as a result of, attribut{ed/able} to, on the back of,
    reflect{/s/ed/ing}, amid, in response to, the reason {is/was}, suggest{s/ing}, indicat{es/ing}
  maybe: 随着, 伴随, 在此背景下, as, after, following, since
  after: >-
    导致, 造成, 致使, 使得, 带动, 拉动, 推动, 拖累, 拉低, 拉高, 推高, 引起, 所致, 有关, {led/leading} to, caus{ed/ing}, result{ed/ing} in, drove, explains
# What a ledger cannot show.
outside:
  outside: >-
    天气, 降雨, 雨, 降雪, 雪, 晴, 台风, 气温, 寒潮, 干旱, 霜冻, 市场, 行情, 需求, 供应, 供需, 惜售, 积极性, 意愿, 观望, 政策, 节日, 假期, 放假, 国庆,
    停产, 停机, 停电, 检修, 故障, 道路, 交通, 运力, 物流, 竞争, 丰收, 减产, 歉收, 收割, 秋收, 夏收, 收获, 上市, 农忙, 疫情, 进口, 期货, 饲料厂, 面粉厂, 人手, weather, rain{/s/y/fall},
    snow, storm{/s}, frost, drought, flood{/s/ing}, market{/s}, demand, holiday{/s}, policy, breakdown, broke down, outage, maintenance, road{/s},
    strike, compet{ition/itor/itors}, harvest{/ing}, export{/s}, futures, shortage{/s}, mill{/s}
accusation:
  accusation: >-
    作弊, 舞弊, 造假, 伪造, 贪污, 侵吞, 盗窃, 偷盗, 偷粮, 盗卖, 诈骗, 骗取, 套取, 虚报, 虚开, 串通, 勾结, 受贿, 回扣, 故意, 蓄意, 篡改, 做手脚, 违法, 坑农, fraud{/ulent/ulently},
    cheat{/ed/ing}, theft, steal{/ing}, stole{/n}, embezzl{ed/ement/ing}, collu{sion/ded/ding}, brib{e/es/ery}, kickback{/s},
    falsif{ied/ying}, forg{ed/ery}, fake{/d}, rigg{ed/ing}, tamper{ed/ing}, deliberate{/ly}, manipulat{ed/ion}, scam
guard: {guard: "防, 防止, 防范, 杜绝, 避免, 排除, 不代表, 不等于, prevent, guard against, rule out, avoid"}
advice:
  advice: >-
    建议, 请, 应, 应当, 应该, 需, 需要, 须, 务必, 宜, 要, 注意, 确保, 下一步, 后续, 预计, 有望, 如果, 若, 一旦, 是否, recommend{/s/ed/ation/ations},
    suggest{/ed}, advis{e/ed/able}, advice, should, must, please, need{/s} to, ought, would, will, expect{/ed}, if, whether, next steps,
    may {wish/want}, might, could, do not mention, forecast
  # Advice only where they begin a clause.
  imperative: consider, ensure, make sure, keep, monitor, watch, review, check, verify, confirm, continue, reconcile, 关注, 继续, 抓紧, 及时, 做好, 加强, 密切, 重点, 持续关注

# What parts clauses.
and: {and: "、, 和, 及, 以及, and, &"}
break:
  break: >-
    但, 但是, 而, 并, 且, 同时, 不过, but, while, whilst, whereas, with, although, though, yet, which, or, then, before, so, when,
    despite, plus, bringing, taking

# Things that the ledger does not hold, whose names would otherwise be read as a shorter word above.
word: {word: "质量, 力量, 工作量, 效率, 压力, 折, 折合, 折算"}

# Words with no meaning here, many of which would otherwise be read as a shorter word above.
filler:
  inward: in
  filler: >-
    {按/}{可比/同}口径, 按可比库点, like for like, 达, 达到, reach{/ed/es/ing}, {值得/需要/需/应}{注意/关注/说明/指出}的是, 了, 在, 有, 有所, 也, 仍, 仍然, 已, 已经, 则, 又, 还, 再, 主要, 明显, 方面, 情况, 影响, 同期, 期间, 出现, 发生, 呈, 态势, 趋势, 保持,
    维持, 以, 于, 上, 下, 内, 来, 其间, 记录, 台账, 水平, 实现, 过磅, 一家, 有增有减, 有升有降, 有涨有跌, 涨跌互现, 增减, 涨跌, 升降, 高低, 多少, 大小, 前高后低, 前低后高, ups and downs,
    {两/三/四/五}{件事/点/个方面/方面/条建议/点建议/项建议}, {two/three/four} {things/recommendations}, last, it did, it was, week, the other {way/hand}, 合, 即, 按, 计, 位居, 居, 较为, 比较, 较高, 较低, 较大, 较小, 较多, 较少, 较好, 较快, 因此, 因而,
    进行, 进一步, 推进, 促进, 改进, 先进先出, 进入, 投入, 录入, 纳入, 计入, 深入, 存在, 保存, 出入库, 进出库, 购销存, 收发存, 验收, 尽量, 大量, 少量, 毛重减皮重, 单价乘重量, gross minus tare, price times weight, {take/takes/took/taking} up, 测量, 计量, 含量,
    统一, 一定, 一般, 一直, 一些, 一致性, 一线, 一步, 一旦发现, 十分, 万一, 千万, 一方面, 另一方面, 之一, 逐一, 一一, 对应, 相应, 供应商, 适应, 只要, 摘要, 概要, 简要, 要点, 必要,
    系统, 联系, 关系, 体系, 受理, 接受, 原因, 因素, 均衡, 均匀, 日常, 日期, 自动, 各项, 各类, 评价, 价值, 额外, 最大限度, 最终, 最后, 最近, 近期, 附近, 合约, 预约, 节约, 稳步,
    高效, 不同, 不断, 不仅, 未来, 无论, 情况说明, 数据说明, 库存情况说明, 主要品种中, 大体, 周报, 之外, 外, a, an, for, into, is, was, were, are, be, been, being, has, have, had, that, this,
    these, there, we, our, also, still, much, far, well, quite, somewhat, too, now, again, just, weighted, came to, add{/s/ed/ing} up to, in all {three/four}, {main/biggest} {story/feature/news/point/theme}, {come/comes/coming} to, amount{ed/ing} to, came in at,
    stood, stands, totall{ed/ing}, total{ed/ing}, weigh{ed/ing/s}, recorded, saw, {made/make/makes/making} up, account{ed/s/ing} for, contribut{ed/ing}, represent{ed/ing},
    remain{/s/ed}, stay{ed}, grain, ledger, largely, partly, chiefly, {stored/held/kept} in, {to/at/into/from/in} the depot, up to date, {keep/keeping/follow/set} up,
    {broken/break/breaks} down, {carried/carry/turned/worked/works/working} out, out of, most of, level, as well, as a whole, as usual, such as, by comparison,
    by contrast, on average, on record, one of, ending up, worth {a look/noting/watching/checking}, in line, full week, in full, most recent, held up, during
