about: 粮库周报工具。第一次使用请运行 grainweek report。
commands: 命令
command:
  app: 在浏览器里打开操作页面。
  report: 生成某一周或任意时间段的报告。
  check: 查看各文件的读取情况，并检查 YAML 配置。
  answer: 回答关于表格读法的待答问题。
  query: |-
    按台账的任意一列汇总，不用模型。

    例如：--measure 净重 --by 客户 --where 品种=玉米 --top 5
  stock: 查询某个品种或全部品种的库存。
  fold: 把重量折算为标准水分重量。
  ask: 向分析员提问，回答经过核对。
  verify: 对照台账逐行核对一段文字。
  record: |-
    补记期初库存（opening）、盘点（count）或调整（adjustment）。

    重量不带单位时按公斤计，如 5000、5吨、-300。
  records: 列出补记的记录，或删除记错的一条。
  clear: |-
    给已核实的事项销号，并记下结论和日期。

    ID 是报告中该事项的编号，也可只写磅单号。
  send: |-
    发送已生成的报告。

    与其他命令不同，未指定时间段时发送的是上周的报告。
  schedule: 查看、安装或删除每周定时任务。
  init: 新建粮库文件夹，内含配置和空白台账。
  eval: 用示例数据评测模型和角色配置。
  mcp: 通过 MCP 向 AI 助手提供只读工具。
option:
  port: 端口。默认任选一个空闲的。
  no-browser: 只显示地址，不打开浏览器。
  data: 台账文件或文件夹，默认为 data。可多次给出。
  config: YAML 配置所在的文件夹，默认为 config。
  out: 存放报告的文件夹，默认为 reports。
  week: 哪一周。默认为最近一个有磅单的整周。
  from: 自定时间段的第一天。
  to: 自定时间段的最后一天。
  lang: 语言。默认与台账表头一致。
  model: 模型名称，如 deepseek/deepseek-flash。
  base-url: 兼容 OpenAI 接口的服务地址。
  fallback: 备用模型，首选模型失败时使用。
  no-model: 不用模型，全部文字按规则生成。
  deadline: 模型工作的总时限（秒）。
  fresh: 不沿用已保存的回答，重新调用模型。
  measure: 要汇总的指标，如 净重、金额、均价。可重复。
  by: 按什么分列，如 品种、客户、月份，或台账的任一表头。可重复。
  where: 只统计符合条件的磅单。可重复。
  flow: 入库（默认）或出库。
  top: 按第一个指标从大到小，只列这么多行。
  format: 要生成的格式。默认为全部；report.json 总会生成。
  open: 生成后在浏览器中打开。
  json: 以 JSON 格式输出结果。
  send: 生成后发送。未指定时间段时为上周。
  dry-run: 只显示将要发送的内容，不实际发送。
  again: 已送达的渠道也再发一次。
  bin: 仓号。
  site: 库点名称。补记时，台账有多个库点则必填；出报告时，表示只出该库点的报告。
  date: 日期，默认为今天。
  note: 备注；销号时为核实结论。
  remove: 删除列表中这一行的记录。
  install: 安装定时任务。
  remove: 删除定时任务。
  due: 供定时任务使用：每周的发送时间。只处理尚未送达的那一周，送达后不再运行。
  wait-until: 有库点尚未报送台账时，最晚等到几点再发，如 12:00 或“周二 12:00”。
  scheduler: 使用哪种定时器。默认为本系统常用的一种。
  day: 每周的哪一天。
  time: 粮库当地的时刻。
  judge: 为可读性打分的第二个模型。

notice: 提示：{text}
needs_look: 请注意：{text}
error: 错误：{text}
warning: 提醒：{text}
more_problems: ……另有{count}条，运行 grainweek check 可查看。
system_error: 文件无法读写（{cause}）。请检查路径、权限和磁盘空间。
reading: 正在读取台账
working: 正在生成报告
unknown_format: 没有 {name} 这种格式。{hint}
more_findings: ……另有{count}项，详见报告。
written: "\n已生成："
config_is_valid: depot.yaml、agents.yaml 和 tasks.yaml 均无错误。
answer:
  prompt: 请输入 1 至 {count}，或直接回车暂不回答：
  stored: 回答已记入 {file}。
  none: 没有待答问题。
  open: 还有{count}个问题没有回答。
verifying: 按{period}的数据核对。
not_text: 没有可核对的文字。请把内容另存为 .txt 或 .md 纯文本文件。
refused: "第{line}行：{text}\n  {reason}"
verified: 共核对{count}处，{refused}处未通过。
app:
  running: grainweek 已在上面的地址打开。使用期间请不要关闭本窗口；要退出，请点页面里的“退出”，或按 Ctrl+C。
  running_already: 这个文件夹的页面已经开着，地址如上。
  held: 另一个 grainweek 已打开这个文件夹，但读不到它的地址。请先关闭它，再重新启动。
  no_port: 端口 {port} 不能使用（{cause}）。请用 --port 换一个，或不指定端口。
template_name: 入库台账.xlsx
made: 已创建 {file}
kept: 已存在，未改动 {file}
next_steps: "\n请把台账放进 {data}，或直接填写其中的空白台账，然后在 {folder} 中运行 grainweek report。"
record:
  opening: 已记入 {file}：{grain} {day} 期初库存{weight}。首笔期初用于建账，此后的期初只与账面核对。
  count: 已记入 {file}：{grain} {day} 日终盘点{weight}。报告中将列出与账面的差额。
  adjustment: 已记入 {file}：{grain} {day} 调整{weight}。
  negative: 只有调整可以是负数。本次未记入。
  future: "{day} 在一个多月以后，请核对年份。本次未记入。"
  bad_weight: “{weight}”不是有效重量。请按公斤写成 5000，或带上单位，如 5吨。
  unknown_grain: 没有“{grain}”这个品种。台账中有：{grains}。
  which_site: 台账中有多个库点，请用 --site 指定。{hint}
  replaced: 同一天、同一处原先记的{weight}已被本条取代。
  unknown_site: 台账中没有“{site}”这个库点。{hint}
  no_folder: 本次未记入：目前只读取 {paths}，记入后报告也读不到。请用 --data 或 GRAINWEEK_DATA 指定自己的台账所在的文件夹。
  row: "第{row}行：{names}  {weight}公斤  {note}"
  none: 还没有补记过记录。
  no_such_row: 第{row}行没有记录。可用 grainweek records 查看全部记录。
  removed: 已删除{record}
