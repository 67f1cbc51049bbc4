# What statistical returns split by. A header may have anything in brackets after it.
headers:
  party_type: [客户类型, 客户类别, 客户性质, 售粮人类型, 售粮人类别, 售粮主体, 主体类型, 收购对象, 供应商类型, 购进来源, customer type, seller type, party type, supplier type, vendor type]
  nature: [粮食性质, 性质, 粮权性质, 储粮性质, 库存性质, 储备性质, 粮油性质, 粮性, 入库性质, 粮权, nature, grain nature]
  harvest_year: [生产年度, 收获年度, 生产年份, 收获年份, 生产年限, 产年, 粮食年度, 年产, 年度, crop year, harvest year, crop yr, production year]

# Patterns over lower-case text. A producer's word decides first: a farm that is a company still grew the grain.
producer: '农户|农民|个人|散户|大户|生产者|合作社|农场|种植|经纪人|\b(?:farms?|farmer|farming|ranch|grower|producer|individual)\b(?! (?:supply|service|bureau))'
firm: >-
  公司|企业|单位|集团|有限|粮库|粮站|粮所|粮管所|储备库|直属库|中储粮|中粮|贸易|商贸|经贸|粮贸|粮油|粮业|米业|面业|面粉|饲料|油脂|酒业|牧业|食品|购销|收储|商行|经营部|.{3}[厂库站局店]$|\b(?:inc|llc|ltd|corp|corporation|co|company|coop|cooperative|elevator|mills?|milling|ethanol|feeds?|foods?|grain|trading|trader|merchant|dealer|commercial|firm|pty|plc|gmbh)\b

# Each nature's names, and a pattern for the spellings in a ledger that it covers.
natures:
  - {names: [商品粮, 贸易粮, commercial grain], covers: '商品|贸易|自营|commercial'}
  - {names: [中央储备, 中央储备粮, central reserve], covers: '中央.*储|^中储|国储|central'}
  - {names: [地方储备, 地方储备粮, local reserve], covers: '(?:地方|省|(?<!托)市|县|区).*储|地储|local|provincial'}
  - {names: [省级储备, 省级储备粮, 省储], covers: '省.*储'}
  - {names: [市级储备, 市级储备粮, 市储], covers: '(?<!托)市.*储'}
  - {names: [县级储备, 县级储备粮, 县储], covers: '县.*储'}
  - {names: [储备, 储备粮, reserve, reserves], covers: '储备|^[中国地省市县]储|reserve'}
  - {names: [最低收购价, 最低收购价粮, 托市, 托市粮, minimum price], covers: '最低.*价|托市|minimum'}
