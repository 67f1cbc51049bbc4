audit:
  agent: auditor
  when: findings
  title:
    zh: 稽核意见
    en: Audit notes
  facts: [findings]
  description:
    zh: 审阅{period}的待核实事项，按轻重排出核查顺序，每项写明涉及的磅单和该调取的记录。
    en: Review the findings of {period}. Put them in the order to check, each with its tickets and the records to pull.
  expected_output:
    zh: 至多五项，每项一两句话。
    en: At most five items, of a sentence or two each.

summary:
  agent: writer
  publish: summary
  title:
    zh: 摘要
    en: Summary
  facts: [overview, findings]
  description:
    zh: 为主任概括{period}的收购情况；如有稽核意见，点出排在最前的一项。
    en: Sum up {period} for the director. If there are audit notes, name their first item.
  expected_output:
    zh: 一个自然段，200字左右。
    en: One paragraph of about 120 words.
  max_chars: {zh: 320, en: 1000}
