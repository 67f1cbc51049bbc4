# Words in a ledger's cells, titles and sheet names.

# What a direction or type says. A text takes the first kind that has a word in it; English words must stand whole.
kinds:
  closing: [期末, 结转下, 转下, 月末结存, 月末库存, 年末结存, 年末库存, 周末结存, 本期结存, 本月结存, 本周结存, 本日结存, 今日结存, 当日结存, 本期结余, 本月结余, 本周结余, 本期库存, 本月库存, 本周库存, 本日库存, 今日库存, 当日库存, closing, ending balance, carried forward, c/f, c/fwd]
  opening: [期初, 结转, 上期结存, 上月结存, 上周结存, 上日结存, 昨日结存, 上年结存, 上期结余, 上月结余, 上周结余, 上期库存, 上月库存, 上周库存, 上日库存, 昨日库存, 上年库存, 上日结余, 昨日结余, 上年结余, 原有库存, 年初库存, 年初结存, 年初余额, 年初数, 月初库存, 月初结存, 月初余额, 月初数, 初始库存, opening, beginning, brought forward, balance forward, b/f, b/fwd, bfwd, bal fwd]
  void: [作废, 废单, void, voided, cancelled, canceled]
  reversal: [红冲, 冲红, 冲销, 冲正, 红字, reversal]
  loss: [损耗, 盘亏, 减量, 报损, 亏损, 短少, shrink, shrinkage, loss, write-off, write off]
  gain: [盘盈, 溢余, 升溢, overage, gain]
  adjustment: [调整, 损溢, 溢损, adjustment, adjustments, adjust, adj, correction]
  count: [盘点, 盘库, 实盘, 清查, count, stocktake, stock take, measurement]
  transfer_in: [移入, 调入, 转入, 倒入]
  transfer_out: [移出, 调往, 调出, 转出, 倒出]
  transfer: [移库, 倒仓, 移仓, 转仓, 并仓, 调拨, 转库, 内转, 内部调运, 集并, transfer, transfers, xfer, intercompany, interplant]
  # Weighed, but never in the depot's bins.
  passing: [代称, 代磅, 借磅, 外磅, 代过磅, 对外过磅, 外来过磅, 社会过磅, 社会车辆, 公磅, 仅称重, 仅过磅, 只过磅, 只称重, public weigh, public weighing, courtesy weigh, weigh only, weight only, custom weigh, direct ship, direct shipment, direct haul, drop ship]
  both: [出入库, 入出库, 进出, 购销, 收发, 进销, in and out, in/out, in & out]
  outbound: [出库, 销售, 出仓, 发货, 发运, 轮出, 售出, 出粮, 出货, 卖出, 外销, 外运, 发粮, 装货, 装车, 提货, 出厂, delivery note, load out, loaded out, outbound, outgoing, out, outload, outturn, loadout, sale, sales, sold, sell, dispatch, despatch, dispatches, despatches, outloads, loadouts, outturns, shipments, shipped, shipping]
  intake: [入库, 收购, 采购, 入仓, 进库, 收货, 进货, 轮入, 购入, 购进, 收粮, 进粮, 进仓, 送货, 卸货, 卸车, 交售, 进厂, inbound, incoming, in, intake, purchase, purchases, buy, bought, receipt, receipts, received, receive, receiving, receival, receivals]
# The same, for words that count only as a cell's whole text.
whole:
  intake: [入, 进, 收, 购, 收入, i, ib, delivery]
  outbound: [出, 销, 发, 卖, 卖粮, 支出, 发出, o, ob, ship, shipment]
  normal: [
    正常, 普通, 常规, 一般, 标准, regular, reg, normal, standard, std, contract, spot, cash, storage, open storage, store,
    split, grain, scale, manual, truck, rail, customer, producer, ticket, delayed price, dp, grain bank, hold,
    invoice, a/r invoice, ar invoice, a/p invoice, settlement, 散粮, 包粮,
  ]
# Grain that goes back, and whose it had been.
returns: [退货, 退粮, 退库, 退回, 退仓, return, returns, returned]
sale_return: [销售, 销退, 客户, 买方, 退库, 退仓, 退货入库, 退回入库, sale, sales, customer, buyer, delivery]
purchase_return: [采购, 收购, 购退, 供应商, 农户, 退货出库, purchase, supplier, vendor, grower]
# Whose grain is. A text with a word of `purchased_first` is bought, whatever else it says.
purchased_first: [delayed price, deferred price, price later, credit sale, basis, 延期结算, 待定价, 后结算]
stored: [代储, 代农储, 代农存, 代客储, 存粮, 储粮户, 代存, 寄存, 寄储, 代保管, 代管, 暂存, 托管, 粮食银行, open storage, storage, store, stored, grain bank, warehouse receipt, warehouse receipts, warehoused, warehousing, whse receipt, wh receipt, custody]
purchased: [收购, 自营, 商品粮, 贸易粮, 自有, 储备, 托市, 最低收购价, 现款, 现结, 现售, 即时结算, 已结算, 卖断, 现金, 转账, 合同, 订单, 赊购, cash, spot, contract, contracts, purchase, purchased, sold, sale, sell, priced, deferred, pool, company owned, forward, hta]
stored_remarks: [代储, 代存, 寄存, 寄储, 代保管, 粮食银行, open storage, grain bank, warehouse receipt]
owner_codes: {stored: [warehouse, os, gb, wr, whr], purchased: [dp, npe, ct, cont]}
# Beside a word for stored grain.
still_stored: [未结, 待结, 不结, 未付, 待付, 未售, 待售, 未提, 待提, 免费]
taken_back: [提取, 提粮, 提走, 取粮, 取回, 取出, 支取, 领取, 领回, 退还, 返还, 归还, 退储, withdrawal, withdrawals, withdraw, withdrawn, redelivery, redelivered, pickup, pick up, picked up]
perhaps_not_deposited: [提, 取, 退, 还, 返, 领, 兑, 付, 支, 结, 转, 换, 售, 卖, 费, settlement, settled, settle, release, released, draw, removal, removed, feed, exchange, charge, fee]
# Grain that changes hands in the bin, and crosses no scale.
changes_owner: [转收购, 转销售, 转购, 存转, 储转, storage to, from storage]
other_trades: [agronomy, fertilizer, fertiliser, fuel, 农资, 化肥]
# What else a depot's scale weighs.
other_goods: [
  化肥, 尿素, 复合肥, 二铵, 钾肥, 磷肥, 有机肥, 农药, 煤, 焦炭, 砂, 沙子, 黄沙, 河沙, 石子, 石料, 碎石, 水泥, 混凝土, 钢材, 钢筋, 废铁, 废钢, 废品, 废纸, 垃圾, 渣, 砖, 木材, 柴油, 生物质, 颗粒燃料, 生猪, 编织袋, 麻袋,
  玉米芯, 秸秆, 麸皮, 稻壳, 稻草, 豆粕, 米糠, cobs, straw, hay, hulls, bran, meal, ddg, ddgs, silage, gluten, midds,
  urea, fertilizer, fertiliser, potash, dap, map, uan, ams, anhydrous, ammonia, nh3, lime, gypsum, coal, sand, gravel, rock, stone, cement, scrap, steel, diesel, propane, fuel, salt, manure, cattle, hogs,
]
# Made from grain, or left of it.
products: [芯, 粕, 油, 粉, 皮, 糠, 壳, 秸秆, 胚芽, 大米, 碎米, 饲料, 种子, 杂质, 筛下, 草, meal, oil, flour, bran, hulls, straw, silage, hay, ddg, ddgs, distillers, pellets, screenings, midds, gluten, cobs]
crops: [麦, 稻, 豆, 粱, 谷, 粳, 籼, 糯, 玉米, 糜, 黍, 芝麻, 籽, 青稞, 粮, corn, wheat, barley, oats, rice, bean, beans, peas, pea, chickpeas, lentils, lupins, lupin, faba, flax, flaxseed, linseed, triticale, spelt, mustard, safflower, vetch, popcorn, cwrs, cwad, apw, apw1, asw, asw1]
american_grains: '\b(?:corn|milo|hrw|hrs|srw)\b'
plate: '^[一-鿿][a-z]'
# In the name of a file that is no spreadsheet.
ledger_names: [台账, 台帐, 磅单, 过磅, 检斤, 称重, 入库, 出库, 收购明细, 收购记录, 流水, ledger, tickets, weighbridge, receivals]
# Among shippers and receivers.
outsiders: [vendor, vendors, supplier, suppliers, customer, customers, partners, virtual locations]
own_depot: [本库, 本公司, 本厂, 本站, 我库, 我公司, 我厂]
depots: [粮库, 粮站, 储备库, 直属库, 收购站, 粮油, 粮贸, 粮食, elevator, grain, co-op, coop, depot, terminal]
# Signs of a direction, heeded only where no column and no title gives one.
hints:
  remarks: [出库, 销售, 销售出库, 移库, 倒仓, 借磅, 代磅, 销售退库, 销售退货, outbound, transfer, weigh only]
  outbound_number: '^(?:ck|xs)[a-z]?[-_ ]?\d'

statuses:
  void: [作废, 已作废, 废单, 废票, 废, 此单作废, 本单作废, 无效, 取消, 已取消, 撤销, 已撤销, 删除, 已删除, 注销, 拒收, void, voided, v, cancelled, canceled, cancel, deleted, invalid, rejected]
  unfinished: [未完成, 未完, 未回皮, 待回皮, 未除皮, 一次过磅, 一次称重, 已过毛, 待二次过磅, 进行中, 在场, 在厂, incomplete, unfinished, in yard, in progress, first weigh, weighed in]
  reversal: [红冲, 冲红, 冲销, 冲正, 红字, 红字冲销, 红冲单, 已红冲, 已冲红, 已冲销, 被红冲, 被冲销, reversal, reverse, reversed]
  normal: [
    正常, 有效, 完成, 已完成, 已审核, 审核, 审核通过, 已确认, 确认, 已结算, 未结算, 待结算, 结算, 已入库, 已出库, 已付款, 未付款, 待付款,
    已付, 未付, 已支付, 已过磅, 已过账, 已记账, 已复核, 已打印, 已上传, 已提交, 已生效, 生效, 合格, 补录, 更正, 重开, 已修改, 未作废,
    交易数据, 正常数据, 未删除, 已完结, 完结, 已回皮, 二次过磅, 已出厂, 已开票, 成功, 已修正, submitted, to bill, finished,
    normal, ok, valid, active, a, complete, completed, done, posted, closed, open, final, finalized, settled, unsettled, paid,
    unpaid, applied, unapplied, approved, accepted, confirmed, printed, processed, received, delivered, priced, unpriced,
    invoiced, corrected, regular, original,
  ]
# Of a payment.
unpaid: [失败, 未兑, 待兑, 未到账, 未发放, 待发放, 未转账, 未打款, 暂缓, 挂账, 欠付, 待审, scheduled, deferred, on hold, held, nsf, 退回, 退票, 退汇, 未付, 待付, 未支付, 待支付, 处理中, 撤销, 作废, 止付, 冲正, failed, returned, bounced, declined, rejected, stopped, pending, unpaid, void, voided, cancelled, reversed]
paid: [成功, 已付, 已支付, 已到账, 已兑付, 已发放, cleared, paid, issued, outstanding, success, successful, sent]
# A negation denies a payment, unless it follows a word for paid, stands in brackets, or is of the paperwork.
payment_denied: '[未不没]成功|^(?:(?!已[付兑打转汇发到]|已支付|[结付]清|付讫|现结|成功|\(|paid|issued|sent|cleared).)*(?:[未不没待](?!开票|到$|对账|入账|记账|核销|欠)|\b(?:not|to be|awaiting)\b(?! (?:yet )?(?:invoic|reconcil|clear|cash))|\bun(?:success|settled))'
part_paid: [部分, 未付清, 未结清, 尾款, 定金, 订金, partial, partially, partly, part paid, deposit]
paid_again: [重付, 补付, 补发, 重发, 重新, 再次, 已付, 付清, 成功, 上次, reissue, reissued, resent, replaces]
# In a bank's list, as a cell's whole text.
money_in: [收入, 收, 贷, 贷方, 转入, 入账, 来账, credit, cr]
money_out: [支出, 支, 付, 借, 借方, 转出, 出账, 往账, debit, dr]
# A remark with one of these may take its row back, unless it also has one of the others.
against: [不入库, 未入库, 不卸, 作废, 废单, 重复, 不算, 不计入, 测试, 试磅, 校磅, 拒收, 未卸, 已删, 退回, void, voided, cancelled, canceled, duplicate, test, rejected]
reissued: [重开, 补开, 重新, 原单, 替换, 整车退回, 测试水分, replaces, reissue, reissued, test weight, retest]
# A cell that holds just one of these voids its row, in whatever column it stands. A remark may go on to give a reason.
void_anywhere: [作废, 已作废, 废单, 废票, 此单作废, 本单作废, 此票作废, 本票作废, 该单作废, 此车作废, 此单已作废, void, voided]
"yes": [是, √, ✓, "y", "yes", "true", t, "1", "-1", "1.0"]
"no": [否, "n", "no", "false", f, "0", "0.0"]
crossed: [x, ×]

totals: [小计, 合计, 总计, 共计, 汇总, 日计, 月计, 周计, 页计, 日结, 总和, subtotal, sub-total, sub total, total, totals, sum]
load_count: '^(?:共 ?\d+ ?[车笔张单条]|\d+ ?[车笔]$|\d+ (?:loads?|tickets?|records?)$)'
total_words: [日, 周, 旬, 月, 季, 年, 页, 班, 仓, 总, grand, daily, day, weekly, week, page, report]
total_labels: [当日, 本日, 今日, 当天, 全天, 本周, 本月, 收购, 入库, 出库, 小结, 计, total, totals, day, daily, week, weekly]
balance_words: [上, 本, 年, 月, 周, 期, 日, 库存, 结存, 结余, 存量, 余额, 数量, 数, 入库, 下, balance, bal, stock, inventory]
# Rows of figures that are no plain sum of the tickets above them.
other_figures: [累计, 其中, 过次页, 承前页, 承上页, 接上页, 转下页, of which, 平均, 平均值, 均值, 最大值, 最小值, average, averages, avg, mean, cumulative, running total, ytd, year to date]
carried_in: [承前页, 承上页, 接上页, 上页结转]
end_of_day: [截至, 截止, 24时, 日终, end of day, close of business]
footers: [制表, 填表, 填报, 审核, 复核, 负责人, 保管员, 司磅员, 统计员, 签字, 签名, 盖章, 打印, 导出, "注:", "注：", 说明, prepared by, checked by, approved by, signature, printed, exported, generated, page, end of report]
summaries: [汇总, 统计, 合计, 总表, 日报, 周报, 月报, 报表, 透视, 求和项, sum of, summary, totals, pivot, recap, overview, dashboard]

blank: ["-", "--", "---", —, ——, –, －, /, ／, '\', 无, 空, 暂无, 未测, 未检, 待检, 免检, n/a, na, "null", none, nan, nil]
not_detected: [未检出, 阴性, 合格, nd, n.d., negative, pass]
ditto: [同上, 〃, '"', ″, ”, "''", ditto]
no_plate: [无牌, 无牌照, 无车牌, 无牌车, 无号牌, 未上牌, 临牌, 三轮, 三轮车, 农用车, 拖拉机, 四轮, 四轮车, 自送, no plate, noplate, unknown, unregistered]
grades: {1: [一, 壹, i], 2: [二, 贰, ii], 3: [三, 叁, iii], 4: [四, 肆, iv], 5: [五, 伍, v], 6: [等外, sample, sg, substandard, below]}
grade_words: [等, 级, 品, 国标, grade, us, "no"]

months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
date_marks: 年月日号
clock_marks: {时: ":", 点: ":", 分: ":", 秒: ""}
morning: [上午, 早上, 凌晨, am, a.m.]
afternoon: [下午, 晚上, pm, p.m.]
weekday: '(?:星期|周)[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b'
digits: 〇一二三四五六七八九十

# Patterns for titles and sheet names.
captions:
  # A firm's name may hold a grain or a direction: 金穗玉米收购有限公司.
  firm: '^.*(?:公司|合作社|集团|加工厂|收购站|\b(?:co-?op|cooperative|company|inc|llc|ltd)\b)'
  printed: '(?:填报|制表|打印|导出|填表|报送|printed|exported|generated|run)\D{0,8}$'
  site: '(?:库点|库区|收购点|站点|收购站|site|location|branch)(?:名称)?\s*:\s*([^\s:,;，；]+(?: [A-Za-z]+\b(?! ?:))*)|^([^\s:]{1,8}(?:库点|库区|分库|收购点|收购站|粮站)|[东西南北一二三四五六七八九十]库)$'
  bin: '(?:仓号|货位|仓房)\s*:\s*([^\s:,;]+)|((?<![\d月])[a-z]?\d{1,3}\s*(?:号|#)仓|\b(?:bin|silo)\s*#?\d+)'
  unit: '(?:单位|\bunits?\b|\b(?:weights?|quantities|figures|amounts)(?: are)? in\b|\((?![^)]*\) ?:? ?\d))\s*:?'
  myriads: '(?:单位|金额) ?[:(][^:]*(?<![\d.])(?<![\d.] )万元(?! ?/)|\(万元\)(?! ?:? ?\d)'
  day: "(?<![\\d.])(?:19|20)\\d\\d(?: ?[-/.年] ?\\d\\d? ?[-/.月] ?\\d\\d?(?![\\d月])[日号]?|\\d{4}(?!\\d))\
    |\\d\\d?月\\d\\d?(?![\\d]|号仓)[日号]?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}|\\b\\d\\d?[ -][a-z]{3,9}\\b(?:[ -]\\d{4})?\
    |\\b[a-z]{3,9} \\d\\d?\\b(?:,? \\d{4})?|^\\d\\d?(?:[-.]\\d\\d?|[日号])$"
  range: ' ?[-~—至到] ?\d'
  month: '(?<![\d~-])(\d\d?) ?月|(?:19|20)\d\d[-.](\d\d)(?!\d)'
  year: '(?<![\d.])((?:19|20)\d\d)(?:\d\d){0,2}(?!\d)'
  heading: '[一二三四五六七八九十]、|品种|品名|日期|业务类型|类型|明细表?|台账|记录|部分|以下为?|单位:\S*|(?:星期|周)[一二三四五六日天]|[年月]份?|\b(?:commodity|crop|grain|date|tickets|loads|details?)\b'
  tally: '[^\s:,;]+ ?: ?(?:共 ?)?[\d,.]+ ?(?:[笔车张单条]|吨|公斤|千克|万?斤|kg|t\b|lbs?\b|bu\b|loads?|tickets?)'
  crop_year: '(?:19|20)\d\d ?(?:年?产|年度产|年收获|crop\b)|\bcrop(?: year)?:? ?(?:19|20)\d\d'
  stamp: '(?P<day>(?<!\d)(?:19|20)\d\d[-/.年 ]?\d\d?[-/.月 ]?\d\d?[日号]?|\d\d?月\d\d?[日号]?|(?<![\d.-])\d\d?[-.]\d\d?(?:[-.]\d\d(?:\d\d)?)?(?![\d.])|(?<!\d)[01]\d[0-3]\d(?!\d)|\b[a-z]{3,9} ?\d\d?\b)(?:[ t-]?(?P<time>\d\d[:.-]?\d\d(?:[:.-]?\d\d)?))?'
  remark: '^(?:注|备注|说明|notes?)\s*:'
  # Phrases that give no direction: weights in kg, 销售商, 不含作废, 调整后, 期初库存：500吨.
  not_direction: '\b(?:weights?|prices?|amounts?|figures|values|quantities|are|all) in\b|\bin (?:kg|t|lb|bu|pounds|ton|bushel|kilo)\w*|print ?out|(?:销售|发货|收货|采购|收购)(?:商|员|人|方|单位|价|部|科|处|中心|站|点)|sales (?:office|dept|department)|(?:含|剔除|除|\b(?:incl|excl|with)\w*).*|\S*[后前]\)?$|[^\s:]+ ?: ?[\d,.]+(?:\s|$|[吨公斤万kt])|(?:期初|结转|期末|opening|closing|count)\D{0,10}\d[\d,.]* ?(?:$|[吨公斤万kt])'
bin_arrow: '\s*(?:→|->|=>|转|至|到|\bto\b)\s*'
