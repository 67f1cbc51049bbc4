# A synthetic depot.
name: 合成粮库
timezone: Asia/Shanghai
grains:
  玉米: {base_moisture: 12}
bins:
  1号仓: {capacity_t: 2000}
plan_t: {玉米: 1000}
delivery:
  email_from: depot@example.com
