# The office's own forms. In a template, {{{{ is written out as {{.
not_written: 表样“{name}”未能生成：{first}
not_written_more: 表样“{name}”有{count}处要修改，未能生成。第一处：{first}运行 grainweek check 可查看全部。
about: 表样“{name}”：{text}
renamed: 它与报告自己的文件重名，所以存为“{name}”。
is_ready: 表样“{name}”：{count}个占位符，均可填写。
fault: "{spot}的 {typed}：{cause}"
spot:
  paragraph: 正文第{number}段
  table: 第{table}个表格第{row}行第{column}格
  text_box: 文本框中
  header: 页眉中
  footer: 页脚中
  footnotes: 脚注中
  endnotes: 尾注中
  chart: 图表中
  cell: 工作表“{sheet}”单元格{cell}
  sheet_margin: 工作表“{sheet}”页眉或页脚中
  sheet_drawing: 工作表“{sheet}”文本框或图表中
  sheet_table: 工作表“{sheet}”表头中

old_format: 不能填写 {suffix} 格式的文件。请用 WPS 或 Office 打开，“另存为” {wanted} 格式，放回同一文件夹。
old_or_locked: 这个文件设有打开密码，或者是只改了扩展名的旧格式文件。请用 WPS 或 Office 打开，去掉密码，“另存为” .docx 或 .xlsx 格式。
damaged: 这个文件已损坏，或者内容与扩展名不符。请用 WPS 或 Office 打开，“另存为” .docx 或 .xlsx 格式。
too_large: 文件太大（上限 {most} MB，每个工作表或正文解压后 20 MB）。请删去不需要的工作表或图片。
unreadable: 无法读取这个文件（{cause}）。如果它正被其他程序占用，请关闭后再试。
odd_formula: 表中有看不懂的公式（{formula}）。请在 WPS 或 Excel 中检查后重新保存。
more_faults: 其余部分没有检查，请先改正以上各处。

unpaired: 花括号不成对。占位符前后各要两个花括号，并写在同一段或同一格里。
too_long: 占位符不能超过{most}个字。
unknown_word: 不认识“{typed}”。{hint}
kind_of_grain: 磅单只按“{grain}”汇总，分不出“{typed}”。请改写为“{grain}”；如果本库的{grain}全都是这一种，也可写进 depot.yaml 的 grain_aliases。
either: 不能确定指的是哪一个：{words}。请只留一个。
clash: “{one}”不能和“{other}”连用。
of_which: 不能确定“{typed}”指什么。请写成：{ways}。
named_label: "{name}={typed}"
which_total: 不能确定“{window}”和“{total}”连用指什么。要这一期的数，请只写“{window}”；要本季到那时为止的数，请写“截至 {window} {total}”。
which_date: 不能确定指哪个日期。请写“期间”“开始日期”“截止日期”或“填报日期”。
no_figure: 没有说明要哪个数字。请加上“入库 净重”“车数”“期末库存”之类的词。
needs_each: “{typed}”要和“每”连用，如“每 客户 {typed}”。
needs_value: “{typed}”后面缺少名称。请写成“{typed}=名称”；要逐行列出，请写“每 {typed}”。
needs_row: 这个词只能用在以“每 品种”之类的占位符开头的行里。
each_what: “每”后面要写分类，如品种、库点、仓号、客户或日期。
each_elsewhere: 这里不能重复。“每”只能写在表格的一行里，或 Word 的一段里。
each_within_each: 一个“每”不能套在另一个“每”的行里。请合写成一个占位符，如“每 库点 品种”。
in_table_header: 用“插入→表格”建立的表，表头不能放占位符。请先把它转换为区域。
in_formula: 公式里不能放占位符。请把占位符放在单独的单元格，再在公式中引用该单元格。
does_not_fit: 填入后超过了 Excel 在此处允许的{most}个字。请把它放到别处。
too_many_placeholders: 要填写的占位符超过了{most}个。请加上“前100”之类的词，或拆成几张表。
shared_bin: "{sites}都有“{name}”。请加上库点的名称。"
too_many_rows: 要重复{count}行，超过了{most}行的上限。请加上“前100”之类的词，或缩小范围。

no_placeholders: 其中没有占位符，已原样复制。占位符写作 {{{{玉米 入库 净重 吨}}}}。
not_stated: 有关的磅单都没有填{name}，按{name}分的数字填为“—”。
partly_stated: 有些磅单没有填{name}，按{name}分的数字不含这些磅单。
stock_not_stated: 有些出入库或期初记录没有填{name}，按{name}分的库存填为“—”。
types_by_name: 生产者与企业是按客户名称区分的（名称含“公司”“粮库”等的算企业）。如有出入，请在台账中加一列“客户类型”。
silent: "{sites}本期没有磅单，表中合计可能缺少其本期的出入库。"
partial: "{flow}台账只覆盖{period}中的{count}天（自{first}起），这段时间的数字只含这些天。"
left_out: 增减数按可比口径计算，不含只有一期台账的{sites}。
no_section: 本期没有“{title}”这一节，已填为“—”。
no_name: depot.yaml 中没有填 name，单位名称已填为“—”。
word_formula: 表格中有 Word 公式，打开后须更新域（Ctrl+A，再按 F9）才是新数。建议把合计也写成占位符。
dash_in_formula: 工作表“{sheet}”单元格{cell}的公式用到了填为“—”（数字不详）的格。SUM 会把它当作零，加减乘除则会报错。
first_row_only: 工作表“{sheet}”单元格{cell}的公式引用了重复行中的一格，只会取到第一行。要合计各行，请改用 SUM。

blank: 未注明
month: "{year}年{month}"
change: {more: "增加{figure}", less: "减少{figure}", alike: "按可比口径{change}"}
none: 无。
more_findings: 另有{count}项，见报告。

groups:
  flow: {title: 业务（不写即为入库）, example: "{{出库 净重 吨}}", more: [从生产者购进, 从企业购进]}
  trade: {title: 数量、金额和质量, example: "{{玉米 入库 水分}}"}
  stock: {title: 库存, example: "{{小麦 期末库存 吨}}"}
  book: {title: 计划、粮款和核查, example: "{{未付粮款 万元}}"}
  label: {title: 范围, example: "{{玉米 二等 入库 车数}}", more: [2025年产]}
  time: {title: 时间（不写即为本期）, example: "{{累计 入库 车数}}", more: [周一, 9月, 10月12日]}
  change: {title: 比较, example: "{{入库 净重 环比}}", more: [环比, 同比, 比上期, 比去年同期, 增减, 增幅, 文字]}
  unit: {title: 单位和小数位, example: "{{玉米 均价 元/斤}}", more: [吨, 万吨, 公斤, 斤, 万斤, 元, 万元, 元/吨, 元/公斤, 元/斤, 整数, 1位小数]}
  text: {title: 文字和日期, example: "{{摘要}}", more: [备注 下周计划]}
  each: {title: 逐行列出（写在“每”后面）, example: "{{每 客户 前10}}"}
