# The tasks of the crew, run in this order. docs/crew.md explains the keys, topics and placeholders.
# 任务设置，按先后顺序执行。每项任务的回答都会与台账核对。

analysis:
  agent: analyst
  title:
    zh: 收购分析
    en: Intake analysis
  facts: [intake, comparison, quality, findings]
  description:
    zh: |
      分析{period}的粮食收购。
      先按入库量从大到小讲各品种：净重、占比、与上期相比的变化，水分高于标准的要点明。
      再讲值得注意的事：如有待核实事项，挑影响最大的，至多三项，各说明看到了什么、该查什么。
      数据里没有的项目直接略过，内容少就写短些。
    en: |
      Analyse the grain intake of {period}.
      First take the grains from heaviest to lightest: net weight, share, change on the previous period, and
      moisture where it is above the base.
      Then say what stands out: if there are findings, pick at most three with the most at stake, and for each
      say what was seen and what to check. Skip whatever the facts lack; with few facts, write less.
  expected_output:
    zh: 两到三个自然段，300字左右。
    en: Two or three paragraphs, about 200 words.
  max_chars: {zh: 800, en: 2200}

summary:
  agent: writer
  title:
    zh: 摘要
    en: Summary
  publish: summary
  context: [analysis]
  facts: [overview, findings]
  description:
    zh: |
      为粮库主任写{period}的周报摘要。
      第一句给出入库总量及其变化；接着讲主要品种，有金额和库存的也各讲一句；如有待核实事项，最后点出最要紧的一件。
      只留主任用得上的数字，不要逐项罗列。
    en: |
      Write the director's summary for {period}.
      Open with total intake and its change. Go on to the main grains, then money and stock where they are given.
      If there are findings, end with the one that most needs checking.
      Keep only the figures that a director would use.
  expected_output:
    zh: 一个自然段，200字左右。
    en: One paragraph of about 120 words.
  max_chars: {zh: 320, en: 1000}
