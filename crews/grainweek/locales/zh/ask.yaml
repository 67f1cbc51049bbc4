no_model: "`ask` 需要模型。请在 .env 中填写 DEEPSEEK_API_KEY=您的密钥，或用 --model 指定模型。`grainweek stock` 和 `grainweek fold` 不需要模型。"
too_long: 问题超过了{limit}个字符，请问得简短一些。
welcome: 请就台账提问。输入“退出”结束。
tools_only: 没有得到通过核对的回答，原因：{cause}以下是工具查到的结果，由规则生成。
no_answer: 没有得到通过核对的回答，原因：{cause}
left_out: 回答中有{count}句话得不到台账的印证，已删去。
confirm: "要登记这条记录吗：{record}？[y/N] "
written: 已记入 {file}：{record}。
not_written: 没有登记任何记录。
needs_terminal: 未登记，因为必须有人在终端确认：{record}。在脚本中请使用 `grainweek record`。
not_a_number: “{typed}”不是数字。请依次给出重量（公斤）和两个水分，如 `grainweek fold 5000 14 12`。
tiny_percent: "{typed} 不到百分之一。百分之十四请写 14、14% 或 0.14。"
eval:
  no_model: "`eval` 需要模型。请用 --model 指定，或在 .env 中填写 DEEPSEEK_API_KEY=您的密钥。"
  judge_failed: 没有可读性评分，原因：{cause}
  remark: "{period}：{text}"
  total: 合计
  missing: 缺失
  column:
    period: 周次
    pass_rate: 一次通过率
    retries: 重写
    fallbacks: 改用规则
    calls: 调用
    tokens: token
    seconds: 秒
    readability: 可读性
