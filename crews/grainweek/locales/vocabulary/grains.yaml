# Names that people type for each grain key, in any case and with any spacing.
names:
  maize: [玉米, 苞米, 包米, 苞谷, 包谷, 玉蜀黍, 玉米粒, corn, maiz, mais, yc]
  wheat: [小麦, 小麥, 麦子, 白麦, 红麦, 冬麦, 春麦, 混合麦, 硬麦, 软麦, 普麦, 小麦(白麦), 小麦(红麦), hrw, hrs, srw, hrww, hrsw, srww, sww, durum]
  paddy: [稻谷, 稻穀, 水稻, 稻子, paddy rice, rough rice, rice]
  indica: [籼稻, 籼稻谷, 籼谷, 早稻, 早籼, 中籼, 晚籼, 中晚籼, 籼型稻谷, 稻谷(籼), 稻谷(籼稻), indica rice, indica paddy]
  japonica: [粳稻, 粳稻谷, 粳谷, 晚粳, 粳型稻谷, 稻谷(粳), 稻谷(粳稻), japonica rice, japonica paddy]
  soybean: [大豆, 黄豆, 大豆(黄豆), soybeans, soy, soya, soyabean, soyabeans, soy beans, soya beans, ysb]
  barley: [大麦]
  sorghum: [高粱, milo, grain sorghum]
  oats: [燕麦, oat]
  rye: [黑麦]
  canola: [油菜籽, 菜籽, rapeseed]
  millet: [谷子]
  buckwheat: [荞麦]
  sunflower: [葵花籽, sunflowers, sunflower seed]
  peanut: [花生, peanuts]

# Words that may stand around a name without making it another product.
qualifiers: [
  黄, 白, 红, 色, 硬, 软, 硬质, 软质, 冬, 春, 早, 中, 晚, 新, 陈, 潮, 湿, 干, 烘干, 混合, 普通, 优质, 强筋, 中筋, 弱筋,
  国产, 进口, 东北, 本地, 国标, 饲用, 食用, 散, 散装, 袋装, 年, 产, 一, 二, 三, 四, 五, 等, 级, 等外, 潮粮, 干粮,
  yellow, yel, white, red, hard, soft, winter, spring, feed, malt, malting, milling, wet, dry, new, old, crop,
  us, "no", grade, dent, bulk, hrw, hrs, srw, sww, durum, organic, non-gmo, shelled, cwrs, cwad, cps, cw, apw, asw, number, ylw, yell,
  黑龙江, 吉林, 辽宁, 内蒙, 华北, 河南, 山东, 新季, 新粮, 陈粮, 商品, 标准, 非转基因, 长粒, 圆粒, 杂交, 高蛋白, 高油,
]

# Words that make another product of the grain before them.
products: [芯, 粕, 油, 粉, 皮, 糠, 秸秆, 胚芽, 淀粉, meal, oil, flour, bran, hulls, straw, silage]
