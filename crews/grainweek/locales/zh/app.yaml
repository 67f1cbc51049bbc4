nav:
  title: 页面
  week: 本周
  files: 台账
  report: 报告
  findings: 待核实
  stock: 库存
  explore: 查询
  settings: 设置
  skip: 跳到正文
  other_language: English
  quit: 退出
word:
  save: 保存
  saved: 已保存。
  save_and_test: 保存并测试
  unchanged: 没有改动。
  undo: 撤销
  remove: 移除
  edit: 修改
  back: 返回
  home: 回到“本周”
  search: 查找
  previous: 上一页
  next: 下一页
  rows_of: 第{first}至{last}行，共{all}行
  more: ……另有{count}条。
  "yes": 是
  "no": 否
  none: 无
  all: 全部
  optional: 可不填
  secret_saved: 已保存，不改请留空
  restored: 已找回上次没保存的文字，记得保存。
  download: 下载
period:
  before: 上一期
  after: 下一期
  from: 起始日期
  to: 截止日期
  show: 查看
  last_week: 上周
  whole_month: 整月
  latest: 最近有磅单的一周
totals:
  loads: 全部台账入库车数
  intake_kg: 全部台账入库
  outbound_kg: 全部台账出库
  moved: "{name}：{before} → {now}"
  same: 总重量没有变化。

notice:
  stranger:
    title: 这个窗口不能打开本页
    text: 请再启动一次 grainweek，它会用正确的地址打开页面。
  other_site:
    title: 没有做任何改动
    text: 这个请求来自别的网站，已被拒绝。
  not_found: {title: 没有这个页面, text: 地址可能已经过时，请回到首页。}
  too_much:
    title: 一次添加得太多了
    text: 每次最多添加 2,000 个文件或 1,000 MB。这次没有添加任何文件。
  crash:
    title: 程序出了问题
    text: 文件没有受影响。请再试一次；如果还不行，把 grainweek 黑色窗口里的文字发给帮您安装的人。
  closed: {title: grainweek 已退出, text: 保存过的内容都在粮库文件夹里，可以关闭本页了。}
fault:
  crash: 程序出了问题，文件没有受影响。请再试一次；如果还不行，把 grainweek 黑色窗口里的文字发给帮您安装的人。
  offline: grainweek 没有响应。如果它已被关闭，请先复制没保存的文字，再重新启动。
  changed_meanwhile: 打开本页之后，这项内容在别处被改过，所以这次没有保存。您填的还在下面；再保存一次，就以您的为准。
  gone: 打开本页之后，这一项在别处被改过，所以没有执行。请重新查看。
trouble:
  title: 本页暂时无法显示
  broken: 有人手工改过 {name}。可以改正那一行，也可以先把这个文件收起来，改用默认设置；收起后可以撤销。
  again: 再试一次
  set_aside: 收起这个文件
  set_aside_done: 已收起 {name}。
reading:
  title: 正在读取台账
  opening: 正在打开文件……
  files: 已读 {done} 个文件，共 {total} 个……
  summing: 正在汇总……
  text: 台账较大时，第一次读取要等一会儿，以后就快了。读完后本页会自动继续。
job:
  starting: 正在准备……
  waiting: 另一处（可能是每周自动发送）正在生成报告，等它完成……
  text: 完成后本页会自动继续，其间可以查看其他页面。
  stop: 停止
  stopping: 正在停止……
  stopped: 已停止，没有做任何改动。
  ended: "{title}：查看结果"
empty:
  title: 还没有磅单
  text: 放入地磅导出的表格，这里就有内容了。
  unread: 已有文件，但其中的磅单都还不能计入。原因和办法见“本周”。
  add: 添加台账
  see_why: 查看原因
sample:
  badge: 示例。
  text: 这些是合成数据，与您的粮库无关。
  view: 先看看示例
  leave: 回到我的粮库

welcome:
  title: 做第一份周报
  lead: 把地磅导出的表格放进来，就能得到一份可以签字的周报。
  name: 填写粮库名称
  example: 例如：城东粮库
  files: 放入台账，导出时什么样就什么样
  report: 生成报告
  then: 放入后会看到哪几天的数据已到。拿不准怎么读的地方，程序只问您一次。
  no_ledger: 手头没有台账？
  blank: 下载空白台账
  kept: 所有资料都存在这台电脑上：{folder}
drop:
  title: 把文件或文件夹拖到这里
  hint: Excel、WPS、CSV 都可以。有多个库点时，每个库点一个文件夹。
  forms: 把 Word 或 Excel 表样拖到这里
  forms_hint: 先检查再保存；同名的会被替换。
  choose_files: 选择文件
  choose_folder: 选择文件夹
  send: 添加
  sending: 正在添加文件
  into: 放入
  top: 总文件夹
  nothing: 请至少选择或拖入一个文件。
  none_taken: 没有添加任何文件。
  unchanged: 已有且内容相同：{names}。
  too_large: 文件超过 {limit} MB 的上限，这次没有添加任何文件。请按月等方式拆分。
change:
  added: {one: "已添加 {names}。", other: "已添加{count}个文件：{names}。"}
  replaced: {one: "已替换 {names}。", other: "已替换{count}个文件：{names}。"}
  removed: {one: "已移除 {names}。", other: "已移除{count}个文件：{names}。"}

week:
  question: 待答问题 {number}/{count}
  assumed: 只问这一次，以后同样的表照此读取。
  uncounted: 回答之前，这些行不计入。
  answered: 已记下您的回答。
  answer_first: 请先回答下面的问题，磅单才能计入。
  no_tickets: 这些文件里没有能计入的磅单。台账每行至少要有日期和重量。
  why_none: 读取情况
  see_files: 查看各文件是怎样读的
  open_report: 查看报告
  stale: 上周（{dates}）还没有磅单，请放入台账。现在显示的是最近有磅单的一周。
  arrivals: 台账到齐了吗
  arrivals_hint: 入库净重，及出入库车数
  no_site: 未注明库点
  out: 出库{weight}
  state: {quiet: 无业务, missing: 缺台账, to_come: 未到}
  before_signing: 签字前请留意
  findings: 有{count}项待核实，其中重要的{serious}项。
  see_findings: 去查看
  all_well: 没有需要留意的事项。

files:
  lead: 点开一张表，可以查看或更改它的读法。
  find: 文件名
  file: 文件
  read_as: 当作
  dates: 日期
  counted: 计入行数
  in_doubt: 有待答问题
  rejected: "{count}行未计入"
  replace: 替换
  more: 另有{count}个文件未列出，可按文件名查找。
  none: 还没有文件。请在下面放入地磅导出的表格。
  none_found: 没有这样的文件名，请少输几个字再试。
  answers: 您的回答
  answers_hint: 收回后，程序会重新判断这张表。
  other_answer: 各行的读法
  holds_for: 适用于{scope}
  with_columns: 含有{names}等列的表
  every_table: 所有的表
  take_back: 收回
  taken_back: 已收回这个回答。
  changes: 最近的改动
  changes_hint: 被替换、移除的文件保留 90 天。
  undone: 已撤销。
table:
  back: 全部台账
  row: 行号
  site: 库点
  columns: 前几行，以及每一列的含义
  columns_hint: 哪里不对，直接改。
  by_rows: 按各行所写
  apply: 应用并重新汇总
  alone: 只改这一张，不改格式相同的另外{count}张
  changed: 已按新的读法重新汇总。
  why: 为什么这样读
  header_row: 表头在第{row}行，各列的含义按表头判断。
  problems: 需要留意
plan_key:
  role: 当作
  header_row: 表头所在行
  columns: 各列含义
  site: 库点
  bin: 仓号
  grain: 品种
  direction: 入库或出库
  ownership: 粮权
  weight_unit: 重量单位
  price_unit: 单价按每
  units: 各列单位
  currency: 币种
  date_order: 日期写法
  day: 日期
  month: 月份
  year: 年份
  timezone: 时区
  words: 用词的含义
  goods: 货物
  struck_rows: 划掉的行
  untared_rows: 没有皮重的行
  third_party_rows: 外单位的车次
  dropped_rows: 后来导出时少了的磅单
  direction_from: 出入库依据
  depot_names: 本库的名称
  written_negative: 写成负数的是
  matching_hauls: 两个库点对得上的车次
  beside: 与另一版本相比
plan_value:
  ignore: 不使用
  not_grain: 不是粮食
  skip: 不计入
  count: 计入
  parties: 发货方和收货方
  weighings: 过磅先后
  times: 过磅时间
  sign: 重量的正负
  transfer: 内部调拨
  trade: 一销一购
  newer: 以这份为准
  older: 以另一份为准
  separate: 两份都计入

report:
  read: 阅读
  write: 摘要和备注
  send: 发送
  earlier: 往期报告
  make: 生成报告
  make_again: 重新生成
  making: 正在生成报告
  made: 报告已生成。
  made_with_cautions: 报告已生成。签字前，请先看报告开头的提示。
  none: 这一期还没有报告
  none_text: 生成报告不会发给任何人，可以先看、先改。
  behind: 这份报告生成之后，台账或待核实事项有了变化。发送前请重新生成。
  version: 这是第{number}版（{when}），已被后来的版本取代。
  current: 查看现行版本
  full_page: 单独打开
  format: {report.docx: Word, report.xlsx: Excel, report.html: 网页, report.md: Markdown, report.json: JSON}
  none_earlier: 还没有生成过报告
  none_earlier_text: 每期报告和它的旧版本都会保存在这里。
  versions: 旧版本
  version_of: 第{number}版 · {when}
  no_tickets: 台账里没有这一期的磅单。请放入台账，或另选一期。
  no_page: 这份报告没有网页版
  no_page_text: 请下载上面的文件，或重新生成报告。
  period: 期间
  intake: 入库净重
write:
  summary: 摘要
  summary_hint: 放在报告最前面，也是发给大家的那段话。
  notes: 本周备注
  notes_hint: "写您自己的话，如天气、本周工作、下周计划。以 ## 开头的一行是小标题。"
  notes_example: "## 天气\n周三、周四降雨，送粮车辆较少。\n\n## 下周计划\n完成2号仓烘干。"
  claims: 与台账核对
  no_claims: 边写边核对，结果显示在这里。
  checking: 正在核对……
  verdict: {"true": 相符, opinion: 意见, "false": 不符, unsupported: 无从核对}
  legend: 有“不符”的句子就不能发送；“无从核对”的由您本人负责。
  save: 保存并写入报告
  saved: 已保存，并已写入报告。
  saved_for_later: 备注已保存，生成报告时会写进去。
  saved_not_used: 文字已保存，但还没有写入报告。
  reset: 恢复程序写的摘要
  reset_confirm: 要放弃您改过的摘要吗？
  was_reset: 已恢复程序写的摘要。
  elsewhere: 现在保存着的内容
  saving: 正在写入报告
send:
  preview: 将要发出的内容
  preparing: 正在把报告与台账核对……
  approve: 确认并发送
  again: 再发一次
  again_confirm: 已经收到的人会再收到一遍。确定发送吗？
  sending: 正在发送
  sent: 已发送。
  nothing_new: 大家都已收到，没有重复发送。
  not_all: 没有全部送达。排除原因后再发一次即可，已收到的人不会重复收到。
  changed: 打开本页之后报告有了变化，所以没有发送。请再看一遍，然后发送。
  cannot: 现在还不能发送
  receipts: 回执
  no_channel: 还没有设置发给谁
  no_channel_text: 可以设置邮件或群机器人，也可以下载文件后自己转发。
  set_up: 设置发送方式

findings:
  lead: 业务中值得查一查的地方。重要的事项在销号之前，会一直列在以后的报告里。
  none: 本期没有待核实事项
  none_text: 台账具备条件的各项检查都已做过。
  from_earlier: 来自{period}
  reason: 核实结果，例如：已与纸质磅单核对无误
  reason_label: 核实结果
  clear: 销号
  was_cleared: 已销号。重新生成报告后即可体现。
  cleared: 已销号
  reopen: 重新打开
  reopened: 已重新列为待核实。
  mended: 台账已改正。
stock:
  lead: 截至{day}，按{basis}计。
  no_opening: 有的品种没有期初库存，只能算出累计净入库。请在下面补记期初；原本无存粮就记 0。
  record: 记期初、盘点或调整
  record_hint: 调减库存请填负数。
  what: 类别
  kind: {opening: 期初库存, count: 盘点, adjustment: 调整}
  weight: 重量
  unit: 单位
  day: 日期
  note: 备注
  save: 记入
  incomplete: 请选择类别，并填写品种。
  recorded: 已记入{kind}：{day}，{grain}{weight}。
  replaced: 它取代了原先记的{weight}。
  entries: 已记的账
  correct: 更正
  correcting: 更正一笔记录
  remove_confirm: 要删除这笔记录吗？
  removed: 已删除这笔记录。
  day_hint: 期初指当天开始时的库存，盘点指当天结束时的库存。
explore:
  flow: 入库或出库
  measure: 指标
  second_measure: 另一指标
  by: 分类
  then_by: 再分类
  filters: 筛选
  column: 其他任一列
  value: 等于
  top: 只看前几名
  span: {week: 最近一周, month: 最近一个月份, season: 本收购季, all: 全部日期}
  export: 导出 Excel
  file_name: 查询-{period}.xlsx
  some_bars: 其中{count}项
  not_given: 未填
  total: 全部
  open_hint: 点任一数字，可查看对应的磅单。
  none: 没有符合条件的磅单
  none_text: 请放宽日期，或去掉一个筛选条件。
  tickets: 磅单明细
  ticket_rows: 共{count}行
  row_gone: 台账有了变化，查询结果里已没有这一行。请回到“查询”。
  too_many: 一次最多导出{limit}行。请缩短日期范围，或加一个筛选条件。
ask:
  label: 用一句话提问
  example: 直接提问，如：上周谁卖的玉米最多？
  button: 提问
  blank: 请先输入问题。
  working: 正在回答您的问题
  record: 确认记入：{record}
  needs_model: 接入模型后，还可以直接提问。
  set_up: 去设置

settings: {depot: 粮库, plans: 计划和仓房, model: 模型, channels: 发送方式, schedule: 每周自动发送, forms: 表样, crew: 撰稿角色}
# By key, as the fields are labelled. A blank one is left out of a setting's name.
setting:
  name: 名称
  language: 报告语言
  timezone: 时区
  currency: 币种
  standards: 质量标准
  season_start: 收购季起始日
  stock_basis: 库存计量口径
  hours: 作业时间
  report_units: ""
  weight: 重量单位
  price: 单价按每
  weight_unit: 台账的重量单位
  price_unit: 台账的单价按每
  default_grain: 台账的品种
  plan_t: 收购计划
  bins: 仓房
  grain: 品种
  capacity_t: 仓容（吨）
  role: 角色
  goal: 目标
  backstory: 背景
  tools: 可以自己查
  title: 报告中的小标题
  when: 何时撰写
  description: 要写什么
  expected_output: 篇幅和形式
  facts: 提供哪些数据
  zh: ""
  en: ""
depot:
  as_ledgers: 按台账判断
  as_computer: 与本机相同
  usual: 默认
  ask_me: 自动判断，拿不准就问我
  season_hint: 累计数从这一天算起。
  hours_hint: 此外的时间过磅，会列为待核实。
  in_reports: 报告用的单位
  where_unsaid: 台账没写明时
  standards: {cn: 中国, us: 美国}
  currencies: {CNY: 人民币, USD: 美元, CAD: 加元, AUD: 澳元, EUR: 欧元, GBP: 英镑}
plans:
  plans_hint: 本收购季的计划数，可以按品种、按库点，也可以只填合计。
  bins_hint: 填了仓容，报告会写明各仓装了多满。有多个库点时，写成“库点/仓号”。
  for: 品种、库点或合计
  tonnes: 计划（吨）
  whole: 合计
  removing: 要删除一行，清空它的第一格即可。
  twice: “{name}”填了两次，请只留一行。
  no_name: 有一行填了数字却没有名称，请补上第一格。
  no_value: “{name}”还没有填数字。请补上，或清空名称。
model:
  lead: 不接模型时，报告的文字按固定规则写成。接入模型后由各角色撰写，每句话都与台账核对。模型只看到数字，看不到姓名和车牌。
  by_rules: 按规则撰写
  service: 服务商
  none: 不用模型
  services: {deepseek: DeepSeek, openai: OpenAI 或兼容的服务（如通义千问）, ollama: 本机的 Ollama}
  key: 密钥
  key_hint: 在服务商网站上获取。只存在这台电脑上，保存后不再显示。
  name: 模型名称
  name_hint: 照服务商的写法填。用 DeepSeek 可以不填。
  address: 接口地址
  address_hint: 只有兼容的服务才要填，一般以 /v1 结尾。
  testing: 正在测试模型
test: {works: 测试通过。, fails: 测试没有通过。设置已保存，请修改后再测。}
channels:
  lead: 报告会发到每一个已设置的地方。
  "on": 已设置
  "off": 未设置
  host: 发信服务器
  host_hint: 即邮箱设置里的 SMTP 服务器。
  hosts: [smtp.qq.com, smtp.163.com, smtp.126.com, smtp.exmail.qq.com, smtp.qiye.aliyun.com]
  port: 端口
  port_hint: 一般是 465 或 587。
  user: 账号
  user_hint: 一般是完整的邮箱地址。
  password: 密码或授权码
  password_hint: QQ、163 等邮箱要填授权码，不是登录密码。
  to: 收件人
  to_hint: 多个地址用逗号隔开。
  sender: 发件地址
  sender_hint: 与账号相同时不用填。
  webhook: 机器人的 Webhook 地址
  webhook_hint:
    wecom: 在群里添加群机器人，复制它的地址。
    dingtalk: 在群里添加自定义机器人，复制它的地址。
    feishu: 在群里添加自定义机器人，复制它的地址。
    slack: 给频道添加 Incoming Webhook，复制它的地址。
  secret: 加签密钥
  secret_hint: 机器人的安全设置选了“加签”才要填。
  remove: 不再发到这里
  removed: 以后不再发到{channel}。
  test_hint: 测试会发出一条简短的消息。
  testing: 正在发送测试消息
schedule:
  lead: 电脑每周按时用已放入的台账生成上周的报告，不等您确认就直接发出。不需要开着本页面。
  no_channel: 还没有设置发送方式，到时只会生成报告，不会发出。
  "on": 已开启
  "off": 未开启
  day: 每周
  time: 时间
  wait_day: 有库点未报送时，最多等到
  wait_time: 等到几点
  no_wait: 不等
  install: 开启
  change: 保存
  remove: 关闭
  installed: 已开启每周自动发送。
  removed: 已关闭每周自动发送。
forms:
  lead: 把单位自己的 Word 或 Excel 表样传上来，在要填数的地方写上占位符。每次生成报告都会一并填好。
  placeholders: "{count}个占位符"
  trial: 试填一份
  examples: 从样例改起
  words_later: 可用的词随台账的列而定，请先添加台账。
  words: 可用的占位符
  words_hint: 从下面各组里选词，用空格隔开，放在两层花括号里，先后不限。
crew:
  lead: 接入模型后，每个角色按下面的顺序各写报告的一部分，每句话都与台账核对。
  add: 添加角色
  who: 角色
  what: 任务
  role_hint: 例如：粮油质检员。
  backstory_hint: 这个人懂什么，文风如何。
  description_hint: 这些词会自动换成实际内容：{names}。
  output_hint: 例如：一个自然段，150字左右。
  always: 每期都写
  conditions:
    findings: 有待核实事项时
    serious: 有重要事项时
    outbound: 有出库时
    stock: 有库存数时
    plan: 有收购计划时
  topics:
    overview: 概况
    intake: 入库
    comparison: 环比同比
    days: 每日
    bins: 各仓
    sites: 各库点
    quality: 质量
    money: 金额
    outbound: 出库
    stock: 库存
    plan: 计划进度
    findings: 待核实事项
    leads: 本期看点
  tools:
    query_stock: 库存
    query_intake: 入库
    query_outbound: 出库
    query_ticket: 单张磅单
    compare_periods: 其他期间
    list_findings: 待核实事项
    calc_fold: 折标准水分
    calculate: 四则运算
  remove: 删除这个角色
  confirm: 要删除这个角色和它的任务吗？
  removed: 已删除这个角色。
