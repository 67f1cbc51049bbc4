all: 合计
more: ……还有{count}行。可以只查一个品种、一个仓或更短的期间。
cut: ……其余从略，请缩小查询范围。
separator: ，
row: "{name}：{figures}"
figure: "{label}{figure}"
also: "{figure}（{also}）"
label:
  current: 本期
  previous: 上期
  change: 增减
  change_pct: 增减幅度
stock_heading: 截至{day}的库存（按{basis}计）
stock:
  closing: 库存{figure}
  net_intake: 累计净入库{figure}（台账没有期初数，这不是库存）
  capacity: 仓容{figure}
  capacity_free: 剩余仓容{figure}
no_stock: "{name}：台账在{day}及以前没有记录，库存不详。"
ledger_ends: 台账只记到{day}。
intake_heading: "{period}入库"
outbound_heading: "{period}出库"
partial: 台账只覆盖{covered}。
not_covered: 台账没有覆盖{period}，这段时间的数字不详。
no_tickets: "{name}：这段时间没有此类磅单。"
not_reported: "{sites}尚未报送，不在其中。"
of_which: 其中{part}
payables: 截至期末累计
ticket_heading: 磅单{number}
ticket: "{name}，{flow}"
no_ticket: 台账里没有编号为“{number}”的出入库磅单。
comparison: "{name}：{period}入库与{previous}对比"
not_comparable: 其中一期台账不全，两期不能比较。
findings: "{period}的待核实事项，从重到轻排列"
no_findings: "{period}没有待核实事项。"
finding: 【{severity}】{finding}
tickets: 磅单：{numbers}。
folded: "{weight}（水分{moisture}）折成水分{base}，为{result}。"
not_a_fact: 不要引用这个结果。只有用台账或提问中的数字、按一致的单位算出的结果才可引用。
record: {opening: 期初, count: 盘点, adjustment: 调整}
proposed: 已拟好，尚未写入：{record}。稍后会请用户确认。
unknown_grain: 台账里没有“{typed}”这个品种。现有品种：{names}。
unknown_bin: 台账里没有“{typed}”这个仓。现有：{names}。
unknown_party: 台账里没有这个客户。请用代号（如 P#1），by 填 party 可以列出代号。
bad_date: “{typed}”不是日期，请写成 2026-10-12。
bad_period: 结束日期不能早于开始日期，期间不能超过{days}天。
bad_expression: 只能用数字、+ - * / 和括号，不超过{length}个字符，除数不能为零。
bad_record: 一条记录须有一个品种、简短的仓号和真实的重量；只有调整可以是负数。
which_site: 台账里有多个库点，记录须注明其中之一：{names}。
