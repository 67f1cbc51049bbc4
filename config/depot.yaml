# The depot's settings. All are optional: remove the # before those that you need. docs/settings.md explains each.
# 粮库设置。各项均可不填；需要哪一项，删去行首的 # 即可。

# name: 城东粮库
# language: zh                  # zh or en 报告语言
# timezone: Asia/Shanghai
# report_units: {weight: 吨, price: 元/斤}

# For ledgers that do not say. 台账中没有写明时才需要。
# weight_unit: kg               # kg, t, jin, lb or bu 重量单位
# date_order: dmy               # dmy or mdy 日、月的先后
# default_grain: 玉米
# grain_aliases: {稻谷: 粳稻}

# season_start: 2026-09-01      # 累计数的起始日
# plan_t: {玉米: 12000}          # tonnes 收购计划（吨）
# stock_basis: net              # net, settled or standard 库存按净重、结算重量或折标重量计
# bins:
#   1号仓: {grain: 玉米, capacity_t: 5000}
# grains:
#   玉米: {base_moisture: 14.0}

# hours: 07:00-19:00            # 作业时间
# deduction: {rule: 2024}       # 2010, 2024, ratio or shrink 扣量规则
# audit: {tare_drift_kg: 300}
# acknowledged: [RK000812]      # findings that have been cleared 已核实的异常

# model: {name: deepseek/deepseek-flash}
# delivery: {email_to: [director@example.com]}
