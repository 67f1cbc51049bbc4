# The words of a placeholder, besides those of query.yaml, grains.yaml, units.yaml and traits.yaml.
# Under each role are its meanings with their names. The first Chinese and the first English name are those shown.
words:
  flow:
    intake: [入库, 进库, 入仓, intake, received]
    purchased: [收购, 购进, 购入, 采购, purchased, purchase, bought]
    stored: [代储, 代存, stored]
    outbound: [出库, 出仓, outbound, sold, shipped]
    stock: [库存, 结存, 存粮, stock, inventory, on hand]
  measure:
    tickets: [车数, 张数, loads, trucks]
    net_kg: [净重, net]
    settled_kg: [结算重量, 结算, settled]
    standard_kg: [折标重量, 折标, standard]
    book_kg: [账面重量, 记账量, book weight]
    deduction_kg: [扣量, deductions]
    amount: [金额, 额, amount]
    price: [均价, 价, price]
    moisture_pct: [水分, moisture]
    impurity_pct: [杂质, impurity]
    share: [占比, 比重, share]
    daily_mean: [日均, daily mean, daily average]
    parties: [户数, 人数, 客户数, parties, sellers, buyers]
    opening: [期初, opening]
    receipts: [收入, receipts]
    other_receipts: [其他收入, 其它收入, other receipts]
    issues: [支出, issues]
    other_issues: [其他支出, 其它支出, other issues]
    closing: [期末, closing]
    transfers: [移库, transfers]
    adjustments: [调整, 损溢, adjustments]
    net_intake: [净入库, net intake]
    counted: [盘点, counted]
    count_gap: [盘点差额, count gap]
    capacity: [仓容, capacity]
    capacity_used: [仓容利用率, 利用率, capacity used]
    capacity_free: [剩余仓容, 空仓容, free space]
    plan: [计划, 任务, plan, target]
    plan_progress: [完成进度, 进度, 完成率, 计划完成率, 计划进度, 计划完成进度, progress, plan progress]
    plan_left: [尚差, 计划未完成量, plan left]
    due: [应付, 应付粮款, 应付金额, due, amount due]
    paid: [已付, 已付粮款, 已付金额, 已兑付, paid, amount paid]
    owed: [未付, 未付粮款, 未付金额, 未兑付, 欠款, 欠付, owed, unpaid, amount owed]
    findings: [待核实事项数, 问题数, findings count]
    serious: [重要事项数, serious count]
  window:
    period: [本期, 当期, this period, current]
    previous: [上期, previous period, previous, last period]
    week: [本周, this week]
    last_week: [上周, last week, previous week]
    month: [本月, 当月, this month, month to date, mtd]
    last_month: [上月, 上个月, last month, previous month]
    year: [本年, 今年, 本年度, this year, year to date, ytd]
    five_days: [五日, 本五日, five days]
    last_five_days: [上五日, previous five days]
    day: [当日, 本日, 今日, last day]
  weekday:
    0: [周一, 星期一, monday]
    1: [周二, 星期二, tuesday]
    2: [周三, 星期三, wednesday]
    3: [周四, 星期四, thursday]
    4: [周五, 星期五, friday]
    5: [周六, 星期六, saturday]
    6: [周日, 星期日, 星期天, sunday]
  span:
    cumulative: [累计, 本季, 开秤以来, cumulative, season, season to date, to date]
    until: [截至, 截止, up to]
    last_year: [去年同期, 上年同期, last year, same period last year]
  versus:
    previous: [比上期, 比上周, 较上期, 较上周, 比期初, on previous, on last week, vs last week, vs previous]
    last_year: [比去年同期, 比上年同期, on last year, vs last year]
  change:
    change: [增减, 增量, 增减量, 变化, change]
    change_pct: [增幅, 增减幅度, 增长率, 增减率, 涨幅, 幅度, percent change, change_pct, growth]
  style:
    relative: [相对, relative]
    in_words: [文字, in words]
  unit:
    money: [元, 美元, yuan, rmb, usd, $, dollars]
    percent: ["%", 百分比, percent, pct]
    points: [个百分点, 百分点, points]
    loads: [车, 辆, 笔]
  scale:
    1000: [千, thousand]
    10000: [万]
    1000000: [百万, million]
    100000000: [亿]
  text:
    summary: [摘要, 概述, summary]
    findings: [待核实事项, 核查结果, findings]
    notices: [数据说明, notices]
    notes: [备注, notes]
    depot: [单位名称, 单位, 填报单位, 库名, 粮库名称, 粮库, depot name, depot]
    period: [期间, 报告期, 报告期间, 统计期间, 起止日期, 日期范围, period, dates]
    start: [开始日期, 起始日期, start date, start]
    end: [结束日期, 截止日期, 截至日期, end date, end]
    today: [填报日期, 制表日期, 今天, today]
    year: [年, 年份, year]
    month: [月, 月份, month]
    day: [日, day]
    week: [周次, 周, week number, week]
    weekday: [星期, weekday]
    number: [序号, 名次, 排名, row number, rank]
  each:
    each: [每, 各, 按, 分, 每个, each, every, by]
  filler:
    # These add nothing, or only repeat a default.
    filler: [的, 量, 数, 合计, 总计, 总, 共, 平均, 全库, 全部, 粮食, 保留, total, all, mean, average, of, the, for, per, "/", "=", ":", ",", 、, ";", "(", ")", "|", ".", 。, _]

# Outbound, without the stored grain that its owners took back.
sold: [销售, sold, sales]

# Words that stand for several.
short:
  环比: 比上期 相对
  同比: 比去年同期 相对
  wow: 比上期 相对
  yoy: 比去年同期 相对
  从生产者购进: 收购 生产者
  从企业购进: 收购 企业
  销售收入: 出库 金额
  月初: 本月 期初
  月末: 本月 期末
  上月末: 上月 期末
  周初: 本周 期初
  周末: 本周 期末
  上周末: 上周 期末
  年初: 本年 期初
  上期累计: 截至 上期 累计
  上周累计: 截至 上周 累计
  吨数: 净重 吨
  tonnage: 净重 吨
  net_kg: 净重 公斤
  settled_kg: 结算重量 公斤
  standard_kg: 折标重量 公斤
  deduction_kg: 扣量 公斤
  load_mean_kg: 单车净重 公斤
  整数: 0位小数
  一位小数: 1位小数
  两位小数: 2位小数
  二位小数: 2位小数
  三位小数: 3位小数
  四位小数: 4位小数
  whole: 0位小数
  前三: 前3
  前五: 前5
  前十: 前10

# Over lower-case text with no spaces.
patterns:
  top: '(?:前|top)([1-9]\d{0,3})[名位户个]?'
  decimals: '(\d)(?:位小数|位|decimals?|dp)'
  harvest_year: '((?:19|20)\d\d)(?:年度?)?(?:产|收获|crop|harvest)'
  day: '(?:((?:19|20)\d\d)年)?(\d\d?)月(\d\d?)[日号]|((?:19|20)\d\d)[-/.](\d\d?)[-/.](\d\d?)'
  month: '(?:((?:19|20)\d\d)年)?(\d\d?)月份?|((?:19|20)\d\d)-(\d\d?)'
  week: '(?:((?:19|20)\d\d)年)?第(\d\d?)周|((?:19|20)\d\d)-?w(\d\d?)'

# Each is only part of its grain, and the tickets do not keep which: a row for it would get the whole grain's figure.
kinds_of_grain: [白麦, 红麦, 冬麦, 春麦, 混合麦, 硬麦, 软麦, 普麦, 小麦(白麦), 小麦(红麦), hrw, hrs, srw, hrww, hrsw, srww, sww, durum, 早稻, 早籼, 中籼, 晚籼, 中晚籼, 晚粳]
# Where weights are in pounds.
short_ton: [ton, tons, short ton, short tons]
