# Words that add nothing to what a clause states. The form is that of claims.yaml.
# Add a word only if no ledger could make it untrue: 霉变, `imported` and `rejected` must never stand here.
grammar: >-
  了, 在, 有所, 也, 则, 又, 还, 再, 以, 于, 上, 内, 来, 外, 之外, 以外, 之, 所, 就, 便, 才, 更, 很, 虽, 虽然, 尽管, 其间, 个, 等, 着, 过, 得, 地, 此, 这, 那, 这是, 这些, 上述, 按, 按照, 计, 合, 折, 折合, 折算, 折成, 换算, 等于, 分, 仅仅, 后, 时, 处, 起, 号, 类, 者, 仅此, 其实, 此次, 本次, 这次, 此时, 届时, 以至, 乃至, 甚至, 乃, 亦, 仍是, 同是, 则是, 也是,
  a, an, in, for, into, onto, there, here, also, too, now, just, even, itself, alone, one, ones, what, during, throughout, via, do, does, us, after, off, well, much, quite, somewhat, very, rather, fairly, relatively, really, whole, entire, such, so, any of, itself, themselves, thereof, likewise
emphasis: >-
  明显, 较为, 比较, 相对, 十分, 非常, 基本, 大体, 总体上, 整体上, 总的来看, 总体来看, 整体来看, 总体看, 整体看, 综上, 可见, 尤其, 特别是, 主要, 进一步, 不同程度, 一定, 一定程度, 相应, 同样, 同步, 随之, 逆势, 稳步, 高达, 多达, 低至, 足足, 整整, 正好, 恰好, 实际, 另, 反而, 依旧, 照常, 始终, 一直, 一个品种就,
  一些, 一点, 些, 前来, 收支相抵, 进出相抵,
  下来, 里头, 一下子, 有点, 挺, 光, 眼下, 账上, 算起, 一句话, 总之, 简言之, 吧, 啦, 呢, 的话, 来讲, re, ve, pretty, simply, in short, all told, all in all, crept, ticked, your,
  不仅, 不但, 而且, 端, 侧, 层面, 口径下, 角度, 拉长看, 粗略看, 具体看, 具体来看, 具体, 横向, 纵向, 相对而言, 之后, 以后, 目前看, not only, further, back, in {round/absolute/relative} terms,
  {值得/需要/需/应}{注意/关注/说明/指出/一提}的是, clear{ly}, noticeabl{e/y}, notably, comfortably, easily, by far, by {a wide/some/a clear} {margin/distance}, respective, exactly, precisely, actual{/ly}, in fact, indeed, overall speaking, once {again/more}, as {well/usual/a whole/before},
  likewise, similarly, instead, nevertheless, nonetheless, mainly, mostly, largely, chiefly, broadly, generally, particularly, especially, in particular, a {full/mere/further}, merely, to varying degrees, {it is /}worth noting{/ that}, note that, on the other hand, bucking the trend, bucked the trend, against the trend
telling: >-
  方面, 情况, 状况, 期间, 呈, 呈现, 态势, 趋势, 走势, 格局, 保持, 维持, 继续保持, 记录, 记为, 台账, 账面, 水平, 实现, 过磅, 称重, 位居, 居, 位列, 名列, 排名, 排在, 排, 列, 位, 稳居, 跃居, 成为, 属, 属于, 处于, 创, 创下, 录得, 显示, 看, 来看, 而言, 来说, 统计, 计算, 数据, 数字, 数, 结果, 幅度, 程度, 排位, 位次, 位置, 名次, 地位, 项, 波动, 增减相抵, 相抵, item{/s}, in round {figures/numbers}, single, r{u/a}n at, cover{ed/ing}, round{ed/ing} out, experienced, generated, yield{ed/ing}, stand{/ing} at, sitting at,
  所载, 载, 载重, 装载, 运载, 承载, 实测, 测得, 化验, 检验, 检测值, 含量, 指标, 值, 来自, 来源, 构成, 结构, 分布, 分布在, 组成, 包括, 涵盖, 合共, 累计达, 表现, 变化, 变动, 环节, 业务, 作业, 工作, 进度, 节奏, 形势, 运行, 进展, 进行, 经营, 开秤, 开收, 用于, 投入, 粮, 食, 办理, 原粮, 新粮, 秋粮, 粮源, 批, 这批,
  如下, 概况, 概述, 概览, 综述, 小结, 总结, 摘要, 简报, 周报, 报告, 简况, 要点, 明细, 汇总, 分析如下, 购销存, 收发存, 出入库, 进出库, 购销, 进出, {按/}{可比/同}口径, 口径, 按可比库点, 分品种, 分仓, 分日, 分库点, 按日, 按品种, 按仓, 各项, 已运行的检查, 系统检查,
  部分, 方向, 总况, 基本情况, 总体情况, 主要指标, 记载, 登记在册, 计有, 计为, 测算, 据此, 据统计, 据台账, 经统计, 经核算, 经计算, 核定, 折计, 堆放, 安放, 落在, 表明, 意味着,
  include, part, portion, table, bore, borne, bear{/s}, number{ed/ing}, tall{y/ied}, clock{ed/ing}, notch{ed/ing}, {turned/turns} {in/out}, {sum/sums/summed} to, indicat{e/es/ed/ing}, according to, per the ledger, data, statistics, sample{/s/d}, analys{is/ed}, {lab/test} result{/s}, slot, outcome, period under review, kind{/s}, sort{/s}, batch, material, produce, aggregat{ed/ing}, involved in,
  remain{/s/ed/ing at}, stay{s/ed/ing}, record{/s/ed/ing}, register{ed/ing}, logg{ed/ing}, post{ed/ing}, saw, see{/n/ing}, show{/s/ed/n/ing}, report{/s/ed}, giv{e/es/ing}, gave, put{/s/ting}, ma{de/ke/kes/king}, mark{s/ed/ing}, came, come{/s}, coming, went, ran, running at, became,
  contribut{e/es/ed/ing/ion/or}, provid{ed/ing}, carr{y/ied/ies/ying}, measur{ed/ing}, test{ed/ing}, read{/ing/ings}, rank{s/ed/ing}, plac{e/ed/ing}, position, spot, {work/works/worked/working} out{/ at/ to}, add{s/ed/ing} up to, translat{es/ed/ing} {to/into},
  split, divided, shared, spread {across/over/between}, distributed, consist{s/ed/ing} of, compris{ed/es/ing}, made up of, {broken/break/breaks} down, breakdown by, look{s/ed/ing}, prov{ed/ing}, command{ed/ing}, manag{ed/ing}, mov{ed/ing}, movement{/s}, activity, operations, business, trade, trading, throughput,
  figure{/s}, number{/s}, count, level{/s}, rate, pace, result{/s}, performance, picture, trend, pattern, mix, change{/s}, terms, basis, content, size, source{/s}, side, type{/s}, category, lot, mark, ledger, book{s}, {at/over/across} the {weighbridge/scale/scales}, weighted, like for like, grain for grain,
  summary, overview, highlights, headline{/s}, key {figures/points}, details, as follows, by {grain/bin/site/day/commodity}, the checks that could run, {the /}checks, in terms of, turning to, as for, regarding, {over/across/during} the course of
