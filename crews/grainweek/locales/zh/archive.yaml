waiting: 另一次运行正在写入 {folder}，等待其结束。
busy: 另一次运行仍在写入 {folder}，本次未写入任何内容。请等它结束后再运行。
disk_full: "{folder} 所在的磁盘已满，原有报告未受影响。请清理出空间后再运行。"
held_open: "{folder} 中的 {files} 正被 Excel、Word 或 WPS 等程序打开，原有报告未受影响。请关闭该文件后再运行。"
read_only: "{folder} 或其上级文件夹是只读的，原有报告未受影响。请取消只读或开通写入权限，然后再运行。"
refused: 无法写入 {folder}，原有报告未受影响。请关闭正在使用其中文件的程序和窗口，并确认有写入权限，然后再运行。
unwritable: 无法写入 {folder}（{cause}），原有报告未受影响。可用 --out 另选文件夹。
edited_twice: "{text} 和 {markdown} 中的摘要都被改过，且内容不同。请删除不要的那个文件，然后再运行。"
markers_lost: 摘要前后的 <!-- summary --> 和 <!-- /summary --> 两行已被删去，无法找到修改的内容。请补回这两行，或把改好的摘要写入 summary.txt 后删除本文件。
drop_edit: 如要恢复程序撰写的摘要，请删除 {file} 后重新运行 `grainweek report`。
edit_unused: 人工修改的摘要与台账不符，本报告未采用，原文保留在 summary.txt 中。
summary: 摘要
as_written: "{text}"

corrected: 更正：{label}（{dates}）的数字在出报后有变动，{changes}。
completed: "{label}（{dates}）出报时台账尚未覆盖全期，此后{changes}。"
corrected_too: "{labels} 的数字也有变动，可用 --week 重新生成这几期报告查看。"
and: "{first}；{rest}"
rose: "{name}由{before}变为{after}（增加{gap}）"
fell: "{name}由{before}变为{after}（减少{gap}）"
changed: "{name}由{before}变为{after}"
unknown: 不详
other_basis: "{changes}（设置中的库存计量口径已更改）"
of_grain: "{grain}{name}"
figure:
  intake:
    tickets: 入库车数
    net_kg: 入库净重
    settled_kg: 入库结算重量
    standard_kg: 入库折标准水分重量
    amount: 收购金额
    moisture_pct: 入库平均水分
  outbound:
    tickets: 出库车数
    net_kg: 出库净重
    settled_kg: 出库结算重量
    standard_kg: 出库折标准水分重量
    amount: 出库金额
    moisture_pct: 出库平均水分
  stock:
    closing_kg: 期末库存

later_version: 该文件的格式版本为 {version}，由更新的 grainweek 写成，这一期报告不会被覆盖或发送。请升级 grainweek。
passed_over: 有一期报告未列入更正和目录。{problem}
key_missing: 文件缺少 {keys}，无法发送。请重新生成这一期报告。
withheld: "{labels} 现在算出的数字与已出的报告不同，但当时所用的台账有一部分缺失或未能计入，因此不作更正。请补回台账；如确已不用，请重新生成这几期报告，或把期初库存和收购季改到这几期之后。"
gone: "{labels} 已报告过的磅单现已不在台账中（文件可能被覆盖或移走），本期的库存和累计数不含这些磅单。请把文件放回；如确已不用，请删除原来的期初记录，按较晚的日期另记期初库存，并改设收购季开始日期。"
replaces_fuller: 本期此前已按更完整的台账出过报告，数字与本报告不同。本报告不是对它的更正，原报告保存在 versions 文件夹中。
part_only: 本报告只含部分数据（{files}），不作任何更正，本期的完整报告保持不变。
