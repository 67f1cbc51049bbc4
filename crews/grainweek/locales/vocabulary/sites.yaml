# How a site's name is found in that of a file, a folder or a sheet, and in a title.
ending: 库点|库区|分库|收购点|收储点|收购站|收储站|粮管所|粮所|粮站|粮点|粮库|库|站
english_ending: elevator|site|branch|location|terminal|depot|facility
english: '\b(?:site|branch|location) #?\w{1,2}\b|\b(?:[a-z]+ ){1,3}(?:elevator|site|branch|location|terminal|depot|facility)\b'
firm: '^.*?(?:有限公司|公司|合作社|集团)(?=.)'
no_places: '出入库|入出库|[入出移转盘退清倒调到在进本全]库|到站|库存|库房|仓库|数据库|网站|\d+ ?[号#] ?库|(?:各|全|所有|分)(?:库点|库区|站点?|粮站)|\b(?:all|by|per|each) \w+'
period: '(?:19|20)\d\d[-.年]?(?:\d\d?[-.月]?){0,2}[日号度]?|[\d一二三四五六七八九十]+(?:月份?|日|季度)|第[\d一二三四五六七八九十]+[周批期]|\bw\d\d\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|january|february|march|april|june|july|august|september|october|november|december)\b'

# Words that any ledger's name may have, beside grains and directions. A name made of these alone is no site's.
common: [
  台账, 台帐, 明细, 记录, 登记, 清单, 流水, 汇总, 统计, 报表, 日报, 周报, 月报, 表, 单, 簿, 账, 磅单, 过磅, 检斤, 称重, 磅房, 地磅, 大磅, 小磅, 号磅, 导出, 数据, 资料, 文件夹, 文件,
  新建, 工作, 副本, 备份, 归档, 历史, 原始, 最新, 最终, 更正, 修改, 修正, 补录, 草稿, 其他, 其余, 全部, 版, 新系统, 旧系统, 老系统, 系统, 微信, 下载, 桌面, 上报, 报送,
  去年, 今年, 往年, 上年, 本年, 本周, 上周, 本月, 上月, 上旬, 中旬, 下旬, 上半月, 下半月, 上午, 下午, 白班, 夜班, 周一, 周二, 周三, 周四, 周五, 周六, 周日, 星期, 年度, 截至,
  秋粮, 夏粮, 粮食, 商品粮, 储备粮, 代储, 库存, 保管, 分仓, 号仓, 仓, 财务, 出纳, 会计, 银行, 付款, 结算, 化验室, 化验, 质检, 检验, 业务, 各库点, 库点, 各站,
  ledger, ledgers, ticket, tickets, scale, weighbridge, weigh, weights, load, loads, grain, export, exports, data, report, reports, sheet, book, log, list,
  detail, details, summary, daily, weekly, monthly, week, day, month, year, last, this, copy, of, backup, archive, old, new, final, latest, revised, corrected,
  draft, all, other, harvest, season, stock, inventory, balance, balances, lab, office, accounting, settlement, settlements, payments, downloads, files, query, sites, locations,
]
# In the name of an export that mends another.
corrected: '更正|修正|修改|订正|改后|最新|最终|\b(?:corrected|revised|amended|updated|final|latest)\b|_(?:corrected|revised|final)'
# Beside a site's name, in a haul between sites.
moving: [调往, 调入, 调出, 调拨, 调运, 转入, 转往, 转出, 移库, 集并, 发往, 运往, 内转, transfer, xfer]
