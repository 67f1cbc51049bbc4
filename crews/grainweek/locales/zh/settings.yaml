unreadable: 文件无法读取（{cause}）。请另存为 UTF-8 文本。
too_large: 文件超过 {limit} KB 的上限。请确认没有放错文件，并删去不需要的内容。
too_intricate: 文件嵌套超过 {depth} 层，或别名（*名称）展开后超过 {values} 个值。请简化。
later_version: 文件的版本是 {version}，由更新的 grainweek 写成。请先升级 grainweek；文件未作改动。
syntax: "YAML 格式有误。请检查本行和上一行的缩进、括号和引号；设置应写成 `名称: 值`。"
duplicate_key: 这一项在上文已经设置过，请只保留一处。
wide_colon: "这里用了全角冒号。请改用半角冒号加一个空格，如 `名称: 值`。"
tab: 本行用制表符或全角空格缩进，请改用半角空格。
no_space: "冒号后面要加一个空格，如 `名称: 值`。"
whole_file: 文件内容
unknown_key: 没有 {name} 这一项。{hint}
missing_key: 缺少 {name}，请补上。
bad_value: "{name} 不能是“{value}”。{wanted}"
form:
  timezone: 请填写时区名，如 Asia/Shanghai。
  currency: 请填写三个字母的货币代码，如 CNY。
  hours: 请写成 07:00-19:00。
  season_start: 请填写有效日期，如 2026-09-14。
  base_moisture: 请填写百分数，如 14。
wanted:
  greater_than_equal: 不能小于 {limit}。
  greater_than: 必须大于 {limit}。
  less_than_equal: 不能大于 {limit}。
  less_than: 必须小于 {limit}。
  float: 请只填数字。
  int: 请填整数。
  bool: 请填 true 或 false。
  string: 请填文字；含冒号或括号时请加引号。
  list: 请写成列表，如 [a, b]。
  tuple: 请写成列表，如 [a, b]。
  dict: "请在下一行缩进后写 `名称: 值`。"
  model: "请在下一行缩进后写 `名称: 值`。"
  other: 请参照 docs/settings.md 中的示例。
