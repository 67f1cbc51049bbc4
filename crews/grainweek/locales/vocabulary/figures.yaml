# How figures and dates are written. Words have the form of claims.yaml; weights are in units.yaml.
unit:
  money: >-
    元, 块, 块钱, 元人民币, 人民币, yuan, rmb, cny, 美元, 欧元, 英镑, 加元, 澳元, dollar{/s}, usd, cad, aud, euro{/s}, eur, gbp
  cents: cent{/s}, 分钱
  percent: "%, percent, per cent, pct"
  points: "{个/}百分点, 个点, {percentage /}point{/s}, pp, pt{/s}, ppt"
  loads: 车, 车次, 辆, 辆次, 台次, 趟, {truck /truck/}load{/s}, truck{/s}, lorr{y/ies}, deliveries, shipments, vehicles, trips
  count: 项, 条, 处, 起, 个, 件, 次, item{/s}, case{/s}
  tickets: 笔, 张, 单, ticket{/s}, visits, weighings
  times: 倍, times, x, fold
  days: 天, 个{收购/工作/作业/}日, day{/s}
  weeks: 周, 个星期, week{/s}
  minutes: 分钟, min, mins, minute{/s}
  g_per_l: 克/升, g/l
  ug_per_kg: 微克/{公斤/千克}, μg/kg, ug/kg, ppb
  mg_per_kg: 毫克/{公斤/千克}, mg/kg, ppm
  grain: "{个/大/类/种}{/主要/粮食}品种, {种/类}粮食, 种粮, {/main }{grain/grains/crop/crops/commodities/varieties/grain types}"
  bin: "{个/座/栋/间}{仓/仓房/粮仓/仓库}, 仓, bin{/s}, silo{/s}"
  site: "{个/家}{库点/站点/分库}, site{/s}"
  party: >-
    {个/位/名/家/户}{/不同的/不同}{售粮户/售粮人/农户/客户/售粮农户/售粮客户/供应商/交售户/买家/买方}, 户, 人, 家,
    {/different /individual /separate /distinct }{seller/farmer/grower/supplier/customer/buyer/producer}{/s}
  persons: 名, 位
  other: 亩, 度, 小时, 个月, 袋, ‰, ℃, °c, hour{/s}, month{/s}, degree{/s}
currency:
  CNY: 元, 块, 块钱, 元人民币, 人民币, yuan, rmb, cny, ¥
  USD: 美元, dollar{/s}, usd, $, us$
  CAD: 加元, dollar{/s}, cad, $
  AUD: 澳元, dollar{/s}, aud, $
  EUR: 欧元, euro{/s}, eur, €
  GBP: 英镑, gbp, £
scale: {百: 100, 千: 1000, 万: 10000, 百万: 1000000, 千万: 10000000, 亿: 100000000, hundred: 100, thousand: 1000, k: 1000, million: 1000000, m: 1000000, mn: 1000000, billion: 1000000000, bn: 1000000000}
digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}
numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, a dozen: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40,
  fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
parts: {half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, twentieth: 20}
half: 一半, 半数, 对半, half, {a/one} half
# Sizes too loose to check.
vague: "{几/数/上/好几}{十/百/千/万}, 十几, 十来, {几/数}{倍/成}, {dozens/hundreds/thousands/millions/tens} of"

# Regular expressions over lower-case text. MONTH is a month's name; NUMERAL and COUNT are small numbers.
patterns:
  day:
    - '(?P<year>(?:19|20)\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)'
    - '(?:(?P<year>\d{4})年)?(?P<month>NUMERAL)月(?P<day>NUMERAL)(?:日|号(?!仓)|(?=[-~至到]\d))'
    - '(?P<day>\d\d?)(?:日(?!均)|号(?![仓库]))'
    - '(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>MONTH)(?:,? (?P<year>20\d\d)(?![\d.,]\d| t\b))?'
    - '(?P<month>MONTH) (?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d%]|[.,]\d)(?:,? (?P<year>20\d\d)(?![\d.,]\d| t\b))?'
    - '(?P<day>\d\d?)(?:st|nd|rd|th)\b'
    - '(?P<month>1[0-2]|0\d)/(?P<day>\d\d)(?!\d)'
  # The first or last day of a range, which takes its month from the other end.
  bare_day: '(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d%]|[.,]\d)(?:, (?P<year>20\d\d)(?!\d))?'
  until: ' ?(?:-+|~|至|到|to |through |until )(?:the )? ?'
  between: 'between (?:the )?'
  since: '(?:since (?:(?:the|season|ledger|buying|purchasing|records|intake|began|opened|opening|started|start|on|of) ){0,6}(?=\d|MONTH|[a-z]+day)|自从|自|从)'
  onward: '(?:开秤|开收|开库)?(?:以来|起|至今|开始|[至到](?:本周(?![一二三四五六日])末?|现在|目前))| onwards?'
  weekday: '(?P<which>本|这|上|下|last |next )?(?:(?:周|星期|礼拜)(?P<zh>[一二三四五六日天])(?![等个车成半直度周种号项十百千万样致]|大品种|分之|[增减升降][一二两三][增减升降]|(?<=日)均(?!价)|(?<=一)共)|(?P<en>mon|tue|wed|thu|fri|sat(?=urday| \d)|sun(?=day| \d))(?:s|nes|rs|ur)?(?:day)?\b)'
  week: '(?:(?P<year>\d{4})(?:年|-| ))?(?:第(?P<zh_from>NUMERAL)周?[至到~-]第?(?P<zh_to>NUMERAL)周|第(?P<zh>NUMERAL)周|weeks (?P<en_from>\d\d?)(?:-| to )(?P<en_to>\d\d?)\b|(?:week |w)(?P<en>\d\d?)(?![\d%]|[.,]\d| ?(?:t|loads|tonnes)\b)(?:(?: of|,) (?P<later>20\d\d))?)'
  week_of: '(?:the )?week (?:of|beginning|starting|commencing) '
  that_week: '(?:当周|那一?周|所在的?一?周|起的一周)'
  month: '(?:进入)?(?:(?P<year>\d{4})年)?(?P<month>NUMERAL)月份?(?P<on>初?(?:以来|至今))?|(?:(?:the )?month of |(?:in|for|during) )?(?P<name>(?!may|mar\b)MONTH|(?<=in )may)(?! \d\d?\b)(?: to date| so far)?|since the (?:start|beginning) of (?P<begun>MONTH|the month)|(?P<this>(?:本月|当月|月初)(?:以来|至今)|本月|当月|(?:this |the )?month to date|(?:so far )?this month(?: so far)?)|(?P<last>上个?月|last month)'
  ends: '(?:(?P<first>前|头|(?:the )?first )|后|最后|(?:the )?(?:last|final) )(?:(?P<zh>[两三四五六2-6])天|(?P<en>two|three|four|five) days|day\b(?: of the week)?)'
  weekend: '周末(?:两天|两日)?|双休日|(?:the )?weekend|(?P<workdays>(?:周一至周五)?(?:五个|5个)?工作日|(?:the )?(?:five )?weekdays)'
  recent: '(?:最?近|过去|(?P<before>此?前))(?P<zh>NUMERAL|两)个?(?:周|星期)(?:以?来)?|(?P<since>NUMERAL|两)周(?:以?来|中|内)|(?:(?:in|of|over|across) (?:the )?(?:last |past |recent )?|the (?:last|past) )(?P<en>COUNT) weeks(?! (?:in a row|running|straight))|(?:the )?(?:previous|prior|preceding|earlier) (?P<earlier>COUNT) weeks|(?P<high>COUNT) week(?= (?:high|low|average|mean))|近几周|(?:in )?recent weeks'
  numbered_party: '(?:seller|supplier|farmer|grower|customer|buyer) (?:no\.? ?|#)?(\d{1,8})\b(?![.,]\d)'
  year: '(?P<year>20\d\d)年度?|(?:in|of) (?P<named>20\d\d)(?![\d.,]\d| (?:t|tonnes|kg|yuan)\b)'
  bin: '(?P<names>(?:[a-z]?-?NUMERAL号?[、和与及])*[a-z]?-?NUMERAL)(?:号(?:仓房|仓|库)|#仓)|(?:bin|silo) (?:no\.? ?|#)?(?P<name>[a-z]?-?\d+)|(?:bins|silos) (?P<many>(?:\d+, )*\d+,? and \d+)'
  bin_run: '(\d\d?)(?:号仓?)?[至到~-](\d\d?)号仓|bins (\d\d?)(?: to |-)(\d\d?)\b'
  ticket: '(?:磅单号?为?|单号为?|票号|编号为?|tickets? (?:no\.? ?|number |#)?)(?P<number>[a-z]*-?\d{3}[a-z\d-]*)(?![\d.,]*(?:吨|公斤|张|笔))|(?!rmb|cny|usd)[a-z]{1,6}-?\d{4}[a-z\d-]*'
  list_number: '(?:#+ ?|[-•·+>] ?(?![\d.]+[%a-z吨车])|\d\d?(?:\.(?!\d)|[、)])|\((?:\d\d?|[一二三四五六七八九十])\)|第?[一二三四五六七八九十][、是，]|[①-⑳]|(?:first|second|third)(?:ly)?,|其次，)'
weekdays: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日: 6, 天: 6, mon: 0, tue: 1, wed: 2, thu: 3, fri: 4, sat: 5, sun: 6}
