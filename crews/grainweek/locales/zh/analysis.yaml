fold_weight: 重量必须大于 0，现在是 {weight}。
fold_range: 水分必须在 0 到 100 之间，现在是 {moisture} 和 {base}。
fold_mixture: 水分 {moisture} 和 {base} 写法不一致。请都写成百分数（14 和 12），或都写成小数（0.14 和 0.12）。
flow: {intake: 入库, outbound: 出库}
at_site: "{site}的{grain}"
impossible_in_total: "{flow}合计{total}中含有{count}张重量超出可能范围的磅单；不计这些磅单为{without}。请核实后再签字。"
against_previous: "{without}（上期为{previous}）"
impossible_earlier: 此前（{days}）有{count}张重量超出可能范围的磅单，共{weight}，仍计在环比、累计和库存数中。
no_tickets: "{period}没有任何出入库磅单，这不表示数量为零。台账的日期是{first}至{last}，请检查是否已放入最新台账。"
unfinished: 本期尚未结束，数据仅含{covered}，不与上期比较。
partial: 台账只覆盖本期的一部分（{covered}），不与上期比较。
days_missing: 本期有连续几天没有任何台账文件覆盖，不与上期比较。请检查是否漏放了文件。
gap:
  at_site: "{site}{days}"
  skipped: "{days}没有{flow}台账，其间缺{skipped}个磅单号，库存和累计数都不含这些磅单。请补上所缺台账。"
  quiet: "{days}没有{flow}台账，库存和累计数按其间没有{flow}计算。如有{flow}，请补上所缺台账。"
previous_partial: 台账只覆盖上期（{previous}）中的{days}天，不作环比。
previous_missing: 台账中没有上期（{previous}）的记录，不作环比。
missing:
  settled: 有{missing}张{flow}磅单没有结算重量，因此不列结算重量合计；其余磅单共{rest}。
  standard: 有{missing}张{flow}磅单无法折算标准水分，因此不列折标重量合计；其余磅单共{rest}。
  amount: 有{missing}张{flow}磅单没有金额或单价，因此不列金额合计；其余磅单共{rest}，均价按这些磅单计算。
no_base: "{grains}没有标准水分，未折算。请在 depot.yaml 的 grains 中设置 base_moisture，或用 grain_aliases 指明具体品种。"
silent_sites_since: "{site}的磅单只记到{day}，合计和环比可能偏低。请确认其台账已更新。"
last_ticket: "{site}（磅单记到{day}）"
silent_sites: 本期尚未报送：{sites}。{totals}
silent_totals: 合计只含其余库点。请放入所缺台账后重新生成。
silent_beside_no_site: 合计中有未注明库点的磅单，可能就是所缺的。请为其指定库点，或放入所缺台账。
dormant_sites: 已超过八周没有磅单，视为停收：{sites}。
left_out:
  previous: 环比只按两期都有报送的库点计算，不含{sites}。
  last_year: 同比只按两期都有报送的库点计算，不含{sites}。
loads_of_no_site:
  previous: 有些磅单未注明库点，已计入合计，可能属于{sites}，因此不作环比。请为这些台账指定库点。
  last_year: 有些磅单未注明库点，已计入合计，可能属于{sites}，因此不作同比。请为这些台账指定库点。
no_common_site:
  previous: 没有一个库点在本期和上期都有报送（{sites}），不作环比。
  last_year: 没有一个库点在本期和去年同期都有报送（{sites}），不作同比。
opened_at_no_site: "{grains}有未注明库点的期初库存，未计入任何库点；若再按库点补记，合计会重复计算。请在台账中注明库点；手工登记的，请删除后带上库点重新登记。"
opened_late: "{grains}的期初库存记在本期之内，已包含此前的出入库；库存表的入库、出库只计其后的部分。"
opening_disputed: "{stock}的库存从{day}的期初{used}算起；{place}的同日期初为{other}，未相加。请改正有误的一处，或补记正确的期初库存。"
opening_held_apart: "{stock}的库存从{day}的期初{used}算起；{place}的代储期初{other}视为已含在其中，未另加。请补记自有与代储合计的期初库存，以作确认或更正。"
due_unknown: 截至期末有{missing}张收购磅单没有金额或单价，因此不列应付和未付粮款；其余磅单共{rest}。
overpaid: 已付粮款比台账中的收购金额多{excess}。请核实是否有预付款，或付的是台账开始以前的收购。
paid_early: 有{early}付于台账中第一笔收购之前，已按预付款计入。如付的是更早的收购，未付粮款应为{owed}，请把这些付款从付款记录中去掉。
no_opening: "{grains}没有期初库存，只能给出累计净入库，因此不列库存合计。可在应用的“库存”里或用 grainweek record opening 补记，原本无存粮则记 0。"
no_transfer_way: 本期有{count}笔移库未写明方向，各仓库存未作增减。请写成“移出”“移入”，或填上移出仓和移入仓。
no_bin: 本期有{count}张磅单未填仓号，已计入品种库存，但不在任何一仓的数字中。
basis_missing: 本期有{count}张磅单没有{basis}，库存中按净重计。
acknowledged: 另有{count}项已在 depot.yaml 中标为已核实，不再列出。
