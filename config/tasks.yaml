# The tasks of the crew, run in this order. docs/crew.md explains the keys, topics and placeholders.
# 任务设置，按先后顺序执行。每项任务的回答都会与台账核对。

analysis:
  agent: analyst
  title:
    zh: 要点与建议
    en: What matters, and what to do
  facts: [leads]
  description:
    zh: |
      分析{period}的粮食收购。线索已由程序排序，但取舍在你：挑至多四件主任最该知道的事，相关的线索并成一件，其余不写。
      若再查一步就能把事情说清（哪个库点、哪位售粮人、哪个仓还有空位），就用工具查，要查的一次查完。
      每件事写一段：先写看到了什么，再用“建议”另起一句，写明由哪个岗位做什么。
      台账不显示原因，不要猜测；待核实事项只是疑点，不要下结论。线索少就写短些。
    en: |
      Analyse the grain intake of {period}. Code has ranked the leads, but the choice is yours: take at most four
      things that the director most needs to know, join leads that are one story, and leave the rest out.
      Where one more look would settle a point (which site, which seller, which bin has room), use the tools, and
      ask for all that you need at once.
      Give each thing a paragraph: what was seen, and then, in a sentence of its own, who should do what.
      The ledger shows no causes, so guess none; an item to check is a question, not a verdict. With few leads,
      write less.
  expected_output:
    zh: 至多四个短段，最要紧的在前，共300字左右。
    en: At most four short paragraphs, the most pressing first, about 200 words in all.
  max_chars: {zh: 800, en: 2200}

summary:
  agent: writer
  title:
    zh: 摘要
    en: Summary
  publish: summary
  context: [analysis]
  facts: [overview]
  description:
    zh: |
      为粮库主任写{period}的周报摘要。主任可能只看这一段，所以不要缩写分析，只留最要紧的，并按轻重排列。
      第一句给出入库总量及其变化，接着说变化主要来自哪里；数字不完整或尚有疑问的，要先讲明。
      再讲分析中最需要主任拍板的一两件事，各带一个最有说服力的数字，并写明建议怎么办。
      金额、库存只留用得上的；如有重要的待核实事项，最后点出。
    en: |
      Write the director's summary for {period}. It may be all that gets read, so do not shorten the analysis:
      keep only what matters most, in that order.
      Open with total intake and its change, then where the change came from. If the figures are incomplete or in
      doubt, say so early.
      Go on to the one or two things in the analysis that most need a decision, each with its most telling figure
      and what you recommend.
      Give money and stock only as far as they are of use. If an item to check is serious, end with it.
  expected_output:
    zh: 一个自然段，200字左右。
    en: One paragraph of about 120 words.
  max_chars: {zh: 320, en: 1000}
