# No task publishes a summary, so rules write one.
# A target for next week would be a figure with no fact behind it, so the roles say more, less or the same.

case_for_buying:
  agent: buyer
  async_execution: true
  title:
    zh: 收购方意见
    en: The buyer's case
  facts: [intake, money, plan]
  description:
    zh: 根据{period}的进度和价格，提出下周哪些品种应当多收。只讲方向，不定数量。
    en: From the progress and prices of {period}, argue which grains to buy more of next week. Set no quantity.
  expected_output:
    zh: 一个自然段，列出最有力的两三个数字。
    en: One paragraph, with your two or three strongest figures.

case_for_caution:
  agent: keeper
  async_execution: true
  title:
    zh: 保管方意见
    en: The keeper's case
  facts: [stock, bins, quality]
  description:
    zh: 根据{period}的仓容和水分，提出下周哪些品种应当少收或缓收。只讲方向，不定数量。
    en: From the space and moisture of {period}, argue which grains to buy less of next week. Set no quantity.
  expected_output:
    zh: 一个自然段，列出最有力的两三个数字。
    en: One paragraph, with your two or three strongest figures.

decision:
  agent: manager
  context: [case_for_buying, case_for_caution]
  title:
    zh: 下周安排
    en: Next week
  facts: [stock, plan]
  description:
    zh: 权衡两方意见，逐个品种决定下周多收、照常还是少收，各附一个作为依据的数字。
    en: Weigh the two cases. For each grain decide on more, the same or less next week, and give one figure in support.
  expected_output:
    zh: 每个品种一句话。
    en: One sentence for each grain.
