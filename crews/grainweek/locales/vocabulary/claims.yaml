# The words that the checker reads, as kind -> value -> words. Words are parted by commas, in lower case, with a space
# for a hyphen; {a/b/} stands for each alternative in turn. The longest word that fits wins.
# A word that is in no list here, in idioms.yaml, remarks.yaml or harmless.yaml leaves its clause unsupported.

flow:
  intake: >-
    入库, 入仓, 存入, 进库, 进仓, 进粮, 收粮, 收进, 收储, 接收, 接卸, 到库, 到货, 到粮, 来粮, 送粮, 送来, 运来, 拉来, 进来, 送到, 送交, 入库粮, 收到,
    调入, 收得, 实收到, 新收, 新入库, 新入仓, 卸入, 卸进, 装入, 收下, {booked/tipped/weighed/taken/unloaded} into, {came/come} through the gate, 新入, 新进, 新到, 吸纳, 进账, 收入库, intake{/s}, receiv{e/es/ed/ing}, receipts, receival{/s}, {take/takes/took/taken/taking} in,
    {come/comes/came/coming} in, {weighed/booked/hauled/trucked} in, {went/go/goes/going/gone/put} into,
    deliver{/s/y/ies/ed/ing}, arriv{e/ed/al/als/ing}, incoming, inbound, inflow{/s}, suppl{y/ied/ying/ies}, unloaded, tipped, dumped
  # All of intake, at a depot that stores nothing for others.
  purchased: >-
    收购, 收购入库, 新收购, 购进, 购入, 买入, 采购, 售粮, 交售, 交粮, bought{/ in}, buy{/s/ing}, purchas{e/es/ed/ing}, procure{d/ment}, sold {us/to us/to the depot}
  stored: >-
    {代储/代存/代保管/寄存}{/粮/入库}, open storage, grain bank, storage intake, {stored/held} for {/its /their /the }{owner/owners/others/farmers},
    {received/taken in} for storage
  outbound: >-
    出库, 出仓, 出粮, 发出, 发运, 发货, 发粮, 销售, 售出, 调出, 运出, 外运, 往外发, 发走, 拉走, 外销, 提货, 提走, 销售出库, outbound, outgoing, outflow{/s}, outtake, offtake,
    outload{ed/ing}, outturn, ship{/s/ped/ping}{/ out}, shipment{/s}, {dispatch/despatch}{/es/ed/ing}, sale{/s}, loadout{/s},
    {went/go/goes/going/gone/sent/send/loaded/moved/taken/hauled} out, left the {depot/site/store/elevator}, leaving the depot, released
  stock: >-
    库存, 结存, 存粮, 存量, 储量, 储存, 存储, 存放, 存有, 装有, 库内, 仓内, 在库, 在储, 结余, 所存, 分存, 现存, 实存, 储粮量, stock{/s}, inventor{y/ies}, holding{s},
    in {store/storage}, on hand, balance{/s}, book {stock/inventory/balance}
# A flow only where the phrase names no other.
verb:
  intake: 收, 进, 入, 送, 交, 新增, 收入, took, take{/s/n}, taking, {bring/brings/brought/bringing}{/ in}, handled, hauled, accepted, got
  outbound: 出, 发, 销, out, left
  stock: 存, 储, 储粮, 装, hold{/s/ing}, held, stor{e/es/ed/ing/age}, contain{/s/ed/ing}, kept, sit{/s/ting}, sat
  went: "{went/go/goes/going} to"
  # A farmer's sale is the depot's purchase.
  sold: 卖, 卖出, 卖粮, 出售, sold, sell{/s/ing}

measure:
  loads: >-
    车次, 车数, 车辆, 车辆数, 车次数, 车流, 车流量, 笔数, 磅单数, 到车, 来车, {load/truck/ticket/vehicle} {count/counts/numbers}, loads, trucks, truckloads, lorries,
    number of {loads/trucks/tickets/deliveries/vehicles/truckloads}, {/truck }traffic
  # Whichever weight the flow has.
  weight: 量, 体量, 数量, 重量, 吨数, 吨位, 规模, 粮量, weight{/s}, tonnage{/s}, volume{/s}, quantit{y/ies}, by weight, tonnes, tons, bushels
  net: 净重, 净重量, net, net weight{/s}, netted, netting
  gross: 毛重, gross, gross weight, grossed
  tare: 皮重, tare{/s/d/ weight/ weights}
  settled: >-
    结算{重量/净重/量/数量/重/}, {扣量/扣除/扣重}后, 扣{水/杂/水杂/水扣杂/除水杂}后, 实收, 计价重量, settled, settled {net /}weight, settlement{/ weight},
    after {deductions/settlement/shrink/dockage}, payable weight, paid on, {paid/payable} tonnage, net of deductions
  standard: >-
    {折/折合/折算/折成/折算成/折算为/折合成/换算成/按}{标准水分/标准水/标水}, 标准水分{重量/折算/计/量}, 折标, 折标准{/重量/量}, 折干, 折水, 干基, 标准重量, 标准量,
    {standard/base} moisture {weight/basis/equivalent/tonnage/terms}, {at/to} {standard/base} moisture, standardi{s/z}ed,
    standard weight, {moisture/dry matter} {adjusted/corrected}, dry {basis/equivalent}, {adjusted/corrected} for moisture
  deduction: >-
    扣量, 扣重, 扣除, 扣减, 扣掉, 扣去, 扣, 扣水扣杂, {水杂/水分杂质/水分和杂质}{扣量/扣重}, {/moisture and impurity /weight /quality }deduction{/s}, after deductions of, deducted, dockage, docked, shrink
  amount: >-
    金额, 总额, 额, 款, 货款, 粮款, 价款, 资金, 货值, 总价, 总值, 价值, 结算{金额/额/款/资金/粮款}, 支出, 花费, 花了, 耗资, 用款, amount{/s/ paid}, value{/s/d},
    worth, cost{/s/ing}, spen{d/t/ding}, pay, outlay, expenditure, bill, money, settlement {amount/value}
  # Paid, where the ledger has payments; otherwise what the grain cost.
  spent: "{支付/付出/付款}{/粮款/款/金额/售粮款/收购款/资金}, paid, paying"
  price: 价, 价钱, 价格, 单价, 价位, 粮价, 结算{价/单价}, price{/s/d}, pricing, unit {cost/price}
  same_mix_price: "{同品种/可比}{价格/价/均价}, {price/prices} grain for grain, like for like {price/prices}, grain for grain {price/prices}"
  due: 应付{/粮款/款/金额/售粮款}, due{/ to date}, amount due, payable{s}
  paid: "{已付/已支付/实付/兑付/已结}{/粮款/款/金额/售粮款/收购款/资金}, paid {so far/to date/out}, been paid, payment{/s}"
  owed: "{未付/欠付/尚欠/欠/拖欠/待付/未兑付/未支付/应付未付/未结}{/粮款/款/金额/售粮款}, 欠款, owe{/s/d}, owing, unpaid, amount owed, arrears"
  moisture: 水分, 水份, 含水, 含水率, 含水量, 水分含量, moisture{/s/ content}
  impurity: 杂质, 含杂, 含杂率, 杂质率, 杂质含量, impurit{y/ies}, impurity {content/rate}, foreign {matter/material}, admixture
  base_moisture: >-
    标准, 标准水分, 基准, 基准水分, 水分标准, 标准值, 国标, 国家标准, 标准线, 标准要求, base{/s/ moisture/line}, standard{/s/ moisture}, moisture {base/bases/standard/standards/limit}, benchmark
  plan: 计划, 目标, 任务, 指标任务, plan{/s/ned}, target{/s}, quota, goal
  plan_progress: 完成率, 完成情况, 完成进度, 计划进度, progress, completion
  plan_left: 还差, 尚差, 尚需, 还需, 尚余, 缺口, 未完成量, still to {buy/go/be bought}, to go, left to buy, shortfall
  opening: >-
    期初, 周初, 本周初, 本期初, 上期结转, 上周结转, opening, open{ed/s}, {began/started/begun} the {week/period}, {start/beginning} of {the/this} {week/period},
    at the {start/outset}, brought forward
  closing: >-
    期末, 本周末, closing, clos{e/ed/es}, {ended/finished/ending/closed/end/finish} the {week/period}, ending,
    {end/close} of {the /this /}{week/period}, week{/'s} end, period end, at the {end/close}, carried forward
  transfers: 移库量, 移库净量, net transfers
  adjustments: 调整量, 库存调整, adjustment{/s}
  net_intake: "累计净入库, 累计净进粮, cumulative net intake"
  counted: 盘点{数/数量/量/库存}, 实盘, physical count
  count_gap: 盘点差{额/异}, 账实差{额/异}, 盘差, count gap
  capacity: 仓容, 库容, 容量, 设计仓容, capacity
  capacity_used: "{仓容/库容/}{利用率/使用率/占用率}, 已用{/仓容/库容}, 装粮率, capacity {used/use/utilisation/utilization}, utili{s/z}ation, fill{s/ed/ level}"
  capacity_free: "{剩余/可用/空余/空闲}{仓容/库容/空间}, {仓容/库容}{剩余/仅剩/还剩/只剩/尚余}, {还/尚/仅}{能/可}{装/存/收/容纳}, {free/spare/remaining/available} {space/capacity/room}, room{/ for/ left}, {space/capacity} {left/free}, free, headroom"
  stake: 涉及, 涉及{金额/重量/数量}, at stake, involv{es/ed/ing}
  # What a finding expected.
  usual: 通常, 平时, 往常, 平常, 前后车次, 相邻车次, 应为, 应是, usual{/ly}, normal{/ly}, typical{/ly}, {neighbouring/nearby/other} loads

per:
  day: 日均, 日平均, 平均每{天/日}, 每{天/日}平均, {a/per} day, daily {average/mean/rate}, {average/mean} daily
  load: 每车, 车均, {per/a/each} {load/truck/truckload/ticket}, {average/mean/typical} {load/truckload/truck}{/ size/ weight}, load {size/sizes/weight/weights}
  whole: 占比, 比重, 比例, 份额, share{/s}, proportion
price_per:
  t: 每吨, 吨价, 吨均, 吨粮, {per/a/each} {t/ton/tonne}
  kg: 每公斤, 每千克, {per/a} {kg/kilo/kilogram}
  jin: 每斤, 每市斤, 斤价, per jin
  lb: 每磅, {per/a} {lb/pound}
  bu: 每蒲式耳, {per/a} {bu/bushel}

when:
  current: >-
    本周, 这周, 这一周, 本期, 当周, 当期, 全周, 整周, 一周, 周内, 本周内, 一周内, 一周来, 报告期, 期内, 本统计周, 该周, 这个星期, 本星期,
    {this/the/the whole/the reporting/the full/the entire} {week/period}, current {week/period}, all week
  previous: >-
    上周, 上一周, 前一周, 前周, 上期, 上一期, 上个星期, 上星期, {上周/上期}同期, 一周前, {last/previous/prior/preceding} {week/period},
    {a/one/the} week {earlier/ago/before/prior}, the period before, previously
  first_week: 首周, 第一周, 开秤首周, the {first/opening} week
  before_previous: 上上周, 两周前, two weeks {ago/earlier/before}, the week before last, a fortnight {ago/earlier}
  cumulative: >-
    {本/今年/全}{季/收购季/产季}{/以来}, 今秋{/以来}, {开秤/开库/开收/收购/入秋/有记录/建账}{以来/至今}, 迄今, {season/year} to date,
    {this/the} season{/ so far}, season{/al}, since {/the }{season/ledger/records/buying/purchasing/intake} {began/opened/started},
    since {the start of the season/opening/the start of buying}, on record
  last_year: 去年, 上年, {去年/上年}同期, {/the }{same week /same period /same time /}last year, a year {earlier/ago}
# Cumulative, unless the phrase names a period: 本周累计.
so_far: {so_far: "累计, 至今, so far, to date, cumulative{/ly}, running total"}
as_of:
  as_of: 截至, 截止, 截止到, 截至到, as {of/at}, through, up until
  week_to: "{/the /this }{week/period} {ending/ended/to}{/ on}"
day_step:
  1: 次日, 翌日, 第二天, the {next/following} day, a day later
  -1: 前一天, 前一日, 前日, the {previous day/day before}, a day earlier
  0: 当天, 当日, 该日, 这一天, 这天, that day, the same day, the day

grade:
  "1": "{一/1}{等/级}{/粮}, grade {1/one}, first grade"
  "2": "{二/2}{等/级}{/粮}, grade {2/two}, second grade"
  "3": "{三/3}{等/级}{/粮}, grade {3/three}, third grade"
  "4": "{四/4}{等/级}{/粮}, grade {4/four}"
  "5": "{五/5}{等/级}{/粮}, grade {5/five}"
  "6": "等外{/粮}, below grade"

# Who is meant.
whole:
  whole: >-
    全库, 全部品种, 全部粮食, 总体, 整体, 综合, 总量, depot wide, whole depot, depot as a whole, all grain, overall, everything, {across/in/for/over} all {/the }{grains/bins/sites}
# The depot also buys one grain, and one grain has a total: these may mean the whole.
sum:
  sum: 合计, 共, 拢共, 共计, 总计, 总, 总共, 一共, 加起来, 合起来, 之和, 总数, total{/s}, in all, altogether, in total, aggregate
  depot: 本库, 我库, 粮库, 库区, 粮食, depot, elevator, company, facility, we, our, grain
group: {group: "两者, 二者, 三者, 两项, together, combined, jointly, between them, the pair"}
average: {average: "平均, 均值, 平均值, 平均水平, 加权平均, mean{/s}, {/on }average, average{d/s}, averaging"}
pronoun: {pronoun: "其, 该品种, 该仓, 该库点, 该车, 该户, 该单, 该磅单, 这车, 它, it, its{/ own}, they, their{/s}, them, he, his, she, her, {that/this} {bin/load/ticket/seller/truck/site/grain}"}
among: {among: "其中, 当中, of {which/this/these}, including, includes, included"}
peer:
  grain: 品种, 粮种, 品类, grains, crop{/s}, commodit{y/ies}, variet{y/ies}, line{/s}
  bin: 仓, 仓房, 仓库, 仓号, 仓位, 单仓, 货位, bin{/s}, silo{/s}
  site: 库点, 分库点, 分库, 站点, site{/s}, location{/s}
  party: >-
    售粮{户/人/大户/农户/客户/者}, 交售{户/人}, 农户, 客户, 大户, 单户, 户, 供应商, 供粮户, seller{/s}, supplier{/s}, farmer{/s}, grower{/s}, customer{/s}, producer{/s}
  ticket: 单车, 单笔, 单张, 磅单, 车, load, truck, truckload, ticket{/s}, single {load/ticket/delivery/truckload}
  grade: 等级, grade{/s}
  day: 单日, 逐日, 一天, 一日, 日, 天, day{/s}, daily
  week: 单周, 周度, 周, weekly, week{/s}
  # Days for a day, and weeks for a week.
  time: 纪录
each:
  each: 各, 各个, 各自, 均, 都, 全部, 全线, 全面, 全都, 全数, 所有, 每个, 皆, 双双, 齐, 一律, all, each, every, both, across the board, entirely, exclusively, wholly
  any: 任何, 任一, any
rest: {rest: "其余, 其他, 其它, 另外, 余下, other{/s}, the rest, the remainder, remaining, else"}
except: {except: "除, 除了, except{/ for}, apart from, other than, excluding, aside from"}
only: {only: "只有, 仅, 仅有, 只, 唯有, 唯独, 唯一, 独, only, sole{/ly}, alone in"}
respectively: {respectively: "分别, 依次, respectively, in that order, in turn"}

# Change and comparison.
move:
  up: >-
    增, 增势, 涨势, 升势, 增加, 增长, 增多, 增量, 上升, 升, 升高, 上涨, 涨, 提高, 提升, 回升, 攀升, 走高, 上行, 上扬, 上调, 抬升, 扩大, 放大, 放量, 拉升, 冲高, 上探, 跃升, 上浮,
    加快, 提速, 加速, 走旺, 转旺, 见涨, 增收, 反弹, 走强, 高出, 多出, 更多, 更高, 多收, 多了, 高了, 回暖, up, ris{e/es/en/ing}, rose, increas{e/es/ed/ing},
    gr{ow/ows/ew/own/owing/owth}, gain{/s/ed/ing}, climb{/s/ed/ing}, jump{/s/ed/ing}, rebound{/ed/ing}, recover{ed/y}, picked up, firm{ed/er}, expand{ed/ing}, advanced,
    lift{ed/ing}, rais{ed/ing}, busier, accelerated, widened, swelled, {ramped/stepped/built/went/gone/going/ticked/crept/moved/pushed/pushing} up, pick up, uptick, upturn, {/turned }upward{/s}, turned {up/higher},
    strengthened, higher, greater, larger, bigger, heavier, stronger, riser, gainer, build{/ up}
  down: >-
    减, 跌势, 降势, 减少, 减量, 下降, 降, 降低, 下跌, 跌, 回落, 下滑, 走低, 下行, 下调, 缩减, 收缩, 萎缩, 缩量, 放缓, 减缓, 趋缓, 放慢, 转淡, 下探, 下挫, 压减,
    收窄, 退, 滑, 缩小, 缩水, 回调, 走弱, 滑落, 更少, 更低, 少收, 少了, 低了, 减收, 下浮, down, f{all/alls/ell/allen/alling}, drop{/s/ped/ping}, declin{e/es/ed/ing},
    decreas{e/es/ed/ing}, slip{/s/ped/ping}, slid{/e/ing}, dip{/s/ped/ping}, eas{ed/ing}, shr{ank/unk/inking}, slow{ed/ing/down}, reduc{ed/tion}, soft{ened/er}, weakened,
    contract{ed/ion}, retreat{/ed}, {/turned }downward{/s}, turned {down/lower}, quieter, slower, {tailed/tapered/fell/dropped/was/were/eased} off, {fell/dropped/eased/slipped} back, narrowed, dwindled, sagged,
    shed{/ding}, downturn, lost{/ ground}, losing, sank, {went/gone/going/came/come/ticked} down, 掉, lower, less, fewer, cut, trimmed, smaller, lighter, weaker, faller
  same: >-
    持平, 相同, 不变, 一致, 未变, 没变, 未{作/做/}调整, 未动, 没动, 相等, 一样, {没有/无}{变化/变动}, unchanged, {the /}same, flat, equal, no change, did not {move/change}, identical
  steady: >-
    {几乎/基本/大致}{没变/未变/没有变化/无变化/一样}, {more or less/pretty much} {unchanged/flat/level/the same}, {基本/大致/大体/几乎}{持平/相同/不变/一致/相当/稳定/相等/均衡/平分}, 相当, 相近, 变化不大, 变动不大, 波动不大, 相差{不大/无几/不多/很小}, 差别不大, 差不多, 不相上下, {held/holding} {steady/firm}, similar, comparable,
    {almost/nearly/broadly/roughly/virtually/essentially/largely/about/practically} {unchanged/flat/the same/level/equal/equally/even/identical}, {little/barely/hardly} {changed/change},
    {barely/hardly} moved, {/almost /roughly /fairly }evenly
  stable: 平稳, 稳定, 企稳, 稳, steady, stable
  either: 相差, 差距, 差额, 价差, 差, difference, gap, apart
# A direction only beside a comparison or a figure: 多 and `more` have other uses.
compare:
  up: 多, 高, 大, 重, more, extra, additional
  down: 少, 低, 小, 轻
# Against the base for moisture, and otherwise against its peers.
lean:
  up: 偏高, 较高, 过高, 偏多, 较多, 偏大, 较大, 高位, high, elevated, large, heavy
  down: 偏低, 较低, 过低, 偏少, 较少, 偏小, 较小, 低位, 不大, 不多, 不高, low, small, light, minor
degree:
  slight: 略, 略有, 略微, 小幅, 微, 微幅, 稍, 稍有, 轻微, slight{/ly}, marginal{/ly}, modest{/ly}, a {little/bit/touch/shade}, edg{ed/ing}, inched, narrowly, fractionally
  relative: 按比例, in percentage terms, proportionally
  sharp: 大幅, 大幅度, 显著, 急剧, 锐, 骤, 猛, 激, 暴, 远, 远远, sharp{/ly}, steep{/ly}, dramatic{/ally}, far, substantial{/ly}, significant{/ly}, strongly, markedly, considerably
streak: {streak: "连续, 连, 持续, 继续, 一路, 逐周, 逐步, 再度, 再次, consecutive{/ly}, in {a row/succession}, straight, running, successive, again, steadily, continued{/ to}, {kept/keeps} on, every week"}
than: {than: "比, 较, 相比, 相较, 对比, 相较于, 相比于, 比起, than, compared {with/to}, against, versus, vs, vs., relative to"}
with: {with: "与, 同, 跟"}
from: {from: "由, 从, 自, from"}
"on": {"on": "on, upon"}
to: {to: "至, 到, to"}
at: {at: "at, with, weigh{ed/ing/s}, totall{ed/ing}, total{ed/ing}"}
by: {by: by}
within: {within: "中, 里, 之中, among, amongst, across, out of"}
is: {is: "为, 是, 相当于, 只及, 仅及, 达, 达到, 有, is, are, be, being, reach{/ed/es/ing}, hit, stands, stood, {came/come/comes/coming} to, amount{ed/ing/s} to, add up to, came in at, represent{s/ed/ing}, equivalent to, equal{led/ed/s}"}
of: {of: of}
takes: {takes: "占, 占用, 占到, 占据, 占了, 贡献, {made/make/makes/making} up, account{ed/s/ing/} for"}
own: {own: "的, 's, '"}
the: {the: "the, this, that, these, those"}
between: {between: "之间, 介于, 不等, 区间, between, rang{e/ed/es/ing}, var{ied/ying}"}
# The phrase tells of something that has happened.
past: {past: "已, 已经, 仍, 仍然, 依然, 仍旧, 尚, 曾, 出现, 发生, 发现, 存在, 查出, 检出, already, still, had, has, have, been, did, found, detected, identified"}
began: {began: "{began/started/starting} {at/with}"}
ended: {ended: "ended, finished, ends, finishes, finishing"}

hedge:
  about: 约, 大约, 约为, 约合, 大致, 大概, 接近, 差不多有, about, around, roughly, approximately, approx., some, circa, close to, near, ~, ≈
  near: 近, 将近, 逼近, nearly, almost, approaching
  over: 逾, 突破, 至少, over, at least, upwards of, in excess of, topp{ed/ing}, pass{ed/ing}, past, >, ≥
  under: 未达到, 未到, 没到, 不到, 不足, 不满, 未满, 至多, 跌破, under, at most, <, ≤
  just_over: "{just/a little/a bit/slightly/a shade} {over/more than}"
  just_under: "{just/a little/a bit/slightly/a shade} {under/shy of/less than}"
after:
  about: 左右, 上下, 附近, or so
  over: 以上, 开外, or more
  under: 以下, 以内, or less
  just_over: 余, 出头, 有余, 强

# `most` and `least` are about bulk, so they do not take up a price or a moisture said before.
rank:
  max: >-
    最高, 之最, 居首, 之首, 首位, 榜首, 居首位, 第一, 第一位, 第1位, 峰值, 最高峰, 高峰, 高点, 最高点, 顶峰, 领先, 居前, 夺冠, highest, peak{/ed/ing}, top, maximum, {ranked/came/placed/in} first
  most: >-
    最多, 最大, 最重, 为主, 主力, 主导, 主体, 大头, 第一大, 居多, 最忙, 最繁忙, 最{/为}集中, 最为{繁忙/突出}, 最满, 领跑, most, largest, biggest, greatest, heaviest, busiest,
    strongest, best, led, lead{/s/ing/er}, main, dominant, dominat{e/ed/es}, principal, mainstay
  mainly: >-
    主要{来自/来源于/集中在/集中于/是/为/由}, {mainly/mostly/chiefly/largely} {from/in}, {came/come/comes} {mainly/mostly/chiefly/largely} from,
    {driven/led} {/mainly /largely /mostly }by
  min: 最低, 垫底, 末位, 居末, 最末, 低谷, 低点, 最低点, 谷底, lowest, bottom{/ed}, trough, low point, minimum, {ranked/came/placed} last
  least: 最少, 最小, 最轻, 最淡, 最清淡, 最闲, 最冷清, least, smallest, fewest, lightest, quietest, emptiest, slowest, weakest
place:
  # The next place, whichever that is.
  0: 其次, 次之, 随后是, 紧随其后, 居其次, 再次是, followed by, came next, next came, followed, next
  2: 第二, 第二位, 次席, 第2位, 第2, 居次, 次高, second, 2nd, runner up
  3: 第三, 第三位, 第3位, 第3, third, 3rd
  4: 第四, 第四位, 第4位, 第4, fourth, 4th
  5: 第五, 第五位, 第5位, 第5, fifth, 5th
top:
  2: "{/居/位居/位列}前{两/二/2}{/位/名/大/户/个}, 两大, top {two/2}, {two/2} {largest/biggest/main/leading}"
  3: "{/居/位居/位列}前{三/3}{/位/名/大/户/个}, 三大, top {three/3}, {three/3} {largest/biggest/main/leading}"
  5: 前{五/5}{/位/名/大/户/个}, top {five/5}, {five/5} {largest/biggest}
  10: 前{十/10}{/位/名/大/户/个}, top {ten/10}, {ten/10} {largest/biggest}
# A level that has got to 100%.
done: {done: 达成}

"not": {"not": "没有, 没, 未, 未作, 未做, 无, 并未, 尚未, 未见, 未曾, 暂无, 不是, 并非, 不存在, 不, no, not, never, none, nothing, without, {did/was/were/has/have/is/are/does}n't"}
alarm:
  count: >-
    异常, 问题, 疑点, 差错, 待核实, 待核查, 待查, 事项, 需核实, 需要核实, 需核查, need{/s/ing} {checking/a look}, red flags, unusual, anomal{y/ies/ous}, irregular{/ity/ities},
    abnormal{/ity/ities}, finding{/s}, exception{/s}, flag{/s/ged}, {/item /items }to {check/be checked}, out of the ordinary, amiss, to worry about
  serious: 重要事项, 严重, 重大, serious
unreported: {unreported: "{尚未/未/还未/没有}{报送/上报}, {has/have} not {/yet }reported, no report from, did not report"}

# What parts clauses. After a `turn`, the subject may be the depot again.
and: {and: "、, 和, 及, 以及, 并, 且, 并且, and, &, as well as, plus, nor"}
break:
  break: 随后, 此后, 之后又, 但, 但是, 不过, 然而, 却, but, although, though, even though, yet, or, then, when, despite, where, however, meaning, i.e., 即
  # Saying what matters most only introduces what follows.
  turn: >-
    而, 同时, 同期, 此外, 另一方面, 一方面, 相比之下, 与此同时, while, whilst, whereas, meanwhile, {by/in} {contrast/comparison}, in addition, separately, finally, lastly,
    {/眼下/目前/当前}{最/较/更/也/还/另/其次/}{急/急迫/紧迫/要紧/需关注/需要关注/需注意/值得关注/值得注意/需处理/需要处理/需拍板/需要拍板/需主任拍板/需决定/重要/突出}的{/事/问题/一件事}是,
    {当务之急/首要问题/主要问题/突出问题/首要事项/另一件事/另一个问题/第一件事/第二件事/首先/重点/最后}是,
    {the/a/one} {first/second/third/main/chief/key/top/other/next/last/further/biggest/urgent/immediate/most pressing/most urgent/most important} {issue/decision/concern/priority/matter/point/question/item/problem/risk/thing}{/ this week/ to decide/ for decision} {is/concerns}{/ that},
    another {issue/decision/concern/priority/matter/point} is{/ that}, the {first/second/other} is, most {pressing/urgent}{/ is}
  # What follows states something, even in advice.
  fact: 鉴于, 考虑到, 目前, 当前, which, whose, who, given{/ that}, considering, now that
