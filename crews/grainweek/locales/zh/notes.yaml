untitled: 情况说明
left_out: 补充说明中的“{titles}”与台账不符，本报告未采用，改正前不会发送。原文仍在 {file} 中。
false_claim: "{text}\n  {reason}"
refused: 补充说明与台账不符，因此未发送。请改正后再发送。
relied_on: "{label} 的补充说明在报告生成之后改过，而报告正文引用了原来的说法，因此未发送。请对该期重新运行 `grainweek report`，审阅后再发送。"
twice: "{files} 都是同一期的补充说明。请把内容并入其中一个，删去其余的。"
misnamed: "{files} 的文件名不是某一期，所以没有写入任何报告。本期的补充说明应存为 {file}。"
too_long: 补充说明最多 {most} 字。请删去一部分，或把长材料另作附件。
not_text: 这不是纯文本文件。请用记事本打开并另存，编码选 UTF-8。
unwritable: 无法保存（{cause}）。请关闭正在使用该文件的程序，并确认有写入权限。

# The line under each section: its author, then each of the rest that applies.
mark:
  by:
    model: 由模型 {model} 撰写
    rules: 按固定规则生成，未使用模型
    person: 人工撰写
    edited: 经人工修改
  unnamed: （未记录名称）
  agree: "{count}处陈述经程序核对，与台账一致"
  disagree: "{count}处陈述与台账不符"
  vouched: "{count}处陈述台账无从核对，由撰写人负责"
  unsupported: "{count}处陈述台账无从核对"
  planned: "{count}个数字是计划数，不是台账数字"
  proposed: "{count}个数字是建议值，不是台账数字"
  opinions: 建议、计划和判断不在核对之列
  left_out: 另有{count}句未通过核对，已略去
  nothing: 没有可与台账核对的内容
  aliases: "带 # 的代号所指的名称见 Excel 报告的磅单表"
