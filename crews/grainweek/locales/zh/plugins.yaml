failed:
  file: "{place}：插件无法加载（{cause}），其中的检查和工具均未使用。请修正，或在文件名前加 _ 将其停用。"
  check: "{place}：检查 {name} 出错（{cause}），它本应发现的问题未列入报告。"
  tool: "{place}：工具 {name} 出错（{cause}），撰写时未能使用。"
name_taken: 名称已被占用，请给函数换个名字
bad_name: 工具名只能用小写英文字母、数字和单个下划线
not_tickets: 应返回 tickets 中的若干行，并保留全部列
not_an_answer: 应返回 DataFrame、dict 或文字
words: "{text}"

# What a model reads.
no_answer: 此工具出错，请不用它继续。
no_rows: 没有符合条件的记录。
cell: "{name} {value}"
