# Words of advice, judgement and cause. The form is that of claims.yaml.
advice:
  advice: >-
    建议, 请, 应, 应当, 应该, 需, 需要, 须, 必须, 务必, 宜, 不宜, 不得, 要, 可, 可以, 可考虑, 值得, 有必要, 下一步, 下步, 后续, 今后, 下阶段, 下一阶段, 接下来, 拟, 将于, 将继续, 打算,
    下周{/计划}, 下期, 下月, 下一周, 预计, 有望, 请勿, 首先应, recommend{/s/ed/ation/ations}, suggest{/ed}, advis{e/ed/able}, advice, should, must, please, need{/s/ed} to,
    needs, ought, would, will, shall, expect{/ed}, next steps, may{/ wish/ want}, might, could, propose, {plan/plans/intend/intends/aim/aims} to, {next/the coming} {week/month/period},
    {/is }worth {a look/watching/checking/reviewing/keeping/monitoring/confirming/retesting/a second look/a retest/a check}, {deserve/deserves/merit/merits/warrant/warrants/require/requires}, {call/calls} for, bears watching, let's
# What is to be done. A clause that starts with one advises.
action:
  action: >-
    加强, 做好, 抓好, 抓紧, 抓实, 关注, 注意, 留意, 重视, 跟踪, 跟进, 密切, 及时, 尽快, 尽早, 提前, 适时, 优先, 重点, 定期, 按时, 合理, 严格, 严把, 严控, 坚持, 统筹, 安排, 调配, 调度, 调整, 协调, 组织,
    落实, 优化, 完善, 改进, 改善, 强化, 加大, 加密, 缩短, 延长, 增派, 增开, 增设, 引导, 督促, 提醒, 通知, 告知, 联系, 沟通, 对接, 走访, 回访, 宣传, 了解, 掌握, 摸清, 摸排, 分析, 研判, 研究, 评估, 制定,
    拓宽, 拓展, 开拓, 稳住, 维护, 巩固, 预留, 腾出, 腾仓, 倒仓, 并仓, 分流, 分开, 单独, 隔离, 清理, 清扫, 整理, 平整, 通风, 烘干, 晾晒, 降水, 降温, 除杂, 过筛, 熏蒸, 轮换, 复检, 复核, 复查, 复测, 抽检, 抽查,
    核对, 核实, 核查, 核算, 对账, 查看, 查明, 查找, 调取, 对照, 确认, 更正, 补录, 补记, 更新, 登记, 归档, 留存, 保存, 上报, 汇报, 办理, 筹措, 筹备, 筹集, 备足, 备好, 准备, 预备, 执行, 开展, 推进, 采取, 处理, 处置,
    考虑, 暂停, 暂缓, 把好, 把关, 把握, 管控, 盯紧, 紧盯, 结合, 根据, 视情况, 酌情, 错峰, 公示, 保障, 服务好, 用好, 结清, 催, 催报, 安全度, 测温, 保管, 对其,
    consider{/ing}, review{/ing}, verify, confirm, continue, reconcil{e/ing}, arrang{e/ing}, schedul{e/ing}, prepar{e/ing}, prioriti{s/z}e, aerat{e/ing}, dry, ventilate, retest, re test, recheck, re check, resample,
    contact, call, ask, talk, speak, remind, follow up, look {at/into}, find out, investigate, track, pay {/close }attention, keep {an/a close} eye on, focus, move, shift, divert, route, direct, clear, clean, free up,
    make room, reserve, set aside, line up, book, staff up, add, adjust, update, file, settle, chase, secure, seek, encourage, spread, stagger, use, run, turn, rotate, blend, segregate, compare, stay, plan ahead, start, begin,
    redirect, send, switch, reroute, steer, transfer, allocate, assign, make, give, hold back, pause, stop, limit, cap, raise with, agree, approve, decide, choose, release, budget, fund, reach out, approach, meet, discuss,
    negotiate, widen, broaden, diversify, recruit, sample, test, reweigh, audit, examine, assess, trace, pull, correct, resolve, obtain, request, collect, tell, instruct, have, let, provide, direct, top up, cool, treat, isolate,
    转存, 转入, 改入, 改存, 调剂, 预约, 商定, 商议, 协商, 洽谈, 决定, 批准, 审定, 责成, 指派, 安排好, 兑现, 拨付, 备款, 拓源, 查清, 弄清, 补齐, 补报, 复磅, 校秤, 抽样, 取样
# What follows is wished for, feared or asked about, and so is not stated.
guard:
  guard: >-
    防, 防止, 防范, 防治, 防控, 预防, 严防, 谨防, 以防, 以免, 避免, 杜绝, 排除, 排查, 检查, 巡查, 监测, 监控, 检测, 确保, 保证, 控制, 以便, 以利, 力求, 争取, 力争, 促进, 是否, 有无, 如果, 如有, 如, 若, 一旦, 必要时, 使, 把, 将,
    prevent{/ing}, guard against, rule out, avoid{/ing}, ensur{e/ing}, make sure, check{/ing}, inspect{/ing}, monitor{/ing}, watch{/ing}, keep{/ing}, maintain{/ing}, if, whether, unless, until, before,
    in case, once, {confirm/confirms/confirming/verify/verifies/establish/see} that, confirms, to see, so that, so as, get, in order to
  risk: 风险, 隐患, risk{/s}
# In advice, whom or what it is aimed at.
toward: {toward: "对, 针对, 对于, 向, 给"}
# What a ledger cannot show. Advice may guard against these, but not take them as given.
state:
  state: >-
    霉变, 发霉, 霉, 发热, 结露, 虫害, 生虫, 虫粮, 害虫, 发芽, 生芽, 变质, 陈化, 受潮, 受损, 损坏, 破损, 漏雨, 渗漏, 进水, 故障, 失准, 停机, 停电, 事故, 投诉, 纠纷, 积压, 拥堵, 逾期, 拒收, 退回, 退货, 不合格, 短少, 亏库, 丢失, 被盗, 过期,
    降雨, 阴雨, 雨, 降雪, 台风, 寒潮, 干旱, 惜售, 抬价, 抢购, 进口, 短缺, 作弊, 舞弊, 造假, 伪造, 贪污, 盗窃, 虚报, 虚开, 串通, 篡改, 违规, 违法, 涉嫌, 录错, 错录, 漏记, 新增{售粮户/农户/客户}, 修复, 维修, 抢修, 充足, 饱和, 应该{没有/是/不会}, repair{/s/ed}, fix, {should/will/would} be {enough/sufficient/fine},
    mo{u/}ld{/y}, insect{/s}, pest{/s}, weevil{/s}, infest{ed/ation}, spoil{ed/t/age}, sprout{ed/ing}, rott{en/ing}, heating, overheat{ed/ing}, hot spot{/s}, damage{/d}, leak{/s/ing/y}, broken, fault{/y/s}, breakdown{/s}, outage{/s},
    accident{/s}, complain{t/ts/ed}, dispute{/s/d}, backlog, overdue, late, delayed, rejected, contaminated, missing, stolen, expired, rain{/s/y/fall}, snow, storm{/s}, frost, drought, flood{/s/ing/ed}, imported, shortage{/s},
    fraud{/ulent}, cheat{/ed/ing}, theft, falsified, forged, rigged, tamper{ed/ing}, overloaded, overflowing, miscalibrated
cause:
  # The cause follows. Only arithmetic will do: intake fell because japonica fell.
  before: >-
    {/主要/主要是}{由于/因为/因/受/系}, {/主要}原因{是/为/在于/系}, 主因{/是}, 得益于, 源于, 缘于, 归因于, 随着, 伴随, {/mainly /largely /mostly /chiefly }{because/because of/due to/owing to/thanks to},
    {caused/explained/helped/boosted} by, as a result of, attribut{ed/able} to, on the back of, reflect{s/ed/ing}, as, since
  # The effect follows.
  after: 导致, 造成, 致使, 使得, 带动, 拉动, 推动, 拖累, 拉低, 拉高, 推高, 因此, 因而, 所以, 故, {led/leading} to, caus{ed/ing}, result{ed/ing} in, drove, explains, so, therefore, thus, hence, as a result
  # Ends a cause.
  trailing: 影响, 所致
judgement:
  judgement: >-
    良好, 较好, 向好, 不错, 顺利, 有序, 平稳有序, 稳步推进, 有序推进, 顺利推进, 理想, 可观, 突出, 亮眼, 亮点, 可喜, 乐观, 不容乐观, 不容忽视, 令人{满意/担忧/鼓舞}, 合理区间, 可控, 稳健, 强劲, 旺盛, 活跃, 繁忙, 清淡, 平淡, 疲软,
    有差别, 有差异, 存在差异, 差异明显, 不一, 吃紧, 紧张, 趋紧, 偏紧, 告急, 依赖{/度}, differ{/s/ed}, tight, uneven, concentrat{ed/ion}, {reliance/reliant/dependence/dependent/relies/relied/depends} on {one/a single/a few/few} {seller/sellers/supplier/suppliers}, reliance, 均衡, 分化, 集中, 分散, 单一, 压力{/较大/不大/加大/增大/增加/上升}, 好, 差强人意, good, solid, healthy, strong, weak, robust, decent, satisfactory, encouraging, disappointing, pleasing, welcome, respectable, reasonable, sensible,
    prudent, wise, busy, quiet, slow, brisk, smooth{/ly}, orderly, uneventful, routine, mixed, uneven, balanced, manageable, notable, noteworthy, remarkable, striking, impressive, worrying, reassuring, {a /}concern, bright spot, {stand/stands/stood} out, standout
# Names for what a passage is about. They state nothing as a heading.
heading:
  heading: >-
    原因, 保管员, 统计员, 化验员, 检验员, 司磅员, 值班员, 负责人, 责任人, 部门, 人员, 岗位, 相关, 有关,
    定价, 兑付问题, 资金安排, 售粮人结构, space, bin space, cash, funding, drying, supply, sourcing,
    质量, 品质, 粮质, 粮情, 安全, 储粮安全, 工作建议, 下周工作, 工作安排, 工作计划, 工作重点, 关注事项, 管理, 仓储, 财务, 其他事项, 结论, 提示, 说明, 备注, 天气, quality, safety, outlook, action{/s}, priorities, notes, conclusion{/s}, weather,
    finance
attributed:
  attributed: >-
    {据/根据/按/按照}{/本周/库区/库里/本库}{/工作/值班/统计员/管理员}{备注/记录/记事/笔记/说明/手记/日志/反映/介绍}, {备注/记事/笔记/手记/值班记录/工作记录}{/中}{称/显示/提到/记载/说明/指出},
    {according to/per/as recorded in/as noted in} {/the /this week's /the week's }{/depot's /depot /manager's /statistician's /staff /duty }{notes/note/log},
    the {/depot's /manager's /statistician's }notes {say/said/report/record/mention/attribute/give/put/blame/cite}{/ that}
# It is said that the ledger does not show something.
disclaimer:
  disclaimer: >-
    台账{/中}{未/没有/不/无法/不能}{显示/反映/说明/体现/判断/看出}, 台账看不出, {原因}{尚不清楚/不明/有待核实/有待了解/待查/尚待了解/有待进一步了解}, 不作{环比/同比/比较},
    the ledger {does not/doesn't/cannot/can't} {show/say/tell/explain}, the {cause/reason} is {not known/unknown/unclear/not recorded}
