heading: "# 已销号的待核实事项。grainweek clear 会在此追加记录；删去某条记录，该事项即恢复为待核实。"
note_needed: 请写明核实的经过和结论，不超过 {most} 字。
no_such_finding: 各期报告中都没有“{typed}”这一项。编号见报告“核查结果”各项的下方。{hint}
several: “{typed}”对应多项，请写明其中一项：{ids}。
several_periods: "{id} 在多期报告中都未销号（{labels}）。请用 --week，或 --from 和 --to 指明是哪一期。"
already: "{id} 已经销号：{note}"
not_cleared: 销号记录中没有 {id}。
cleared: |-
  已销号 {id}（{period}）：{text}
  核实结论已记入 {file}。此后生成的报告不再把它列为待核实事项。
no_such_site: 台账中没有“{site}”这个库点。{hint}
no_sites: 台账中没有库点，无法单独出某个库点的报告。请在台账中加上库点列，或为每个库点各建一个文件夹。
