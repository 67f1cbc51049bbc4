# The days of the week as typed after `schedule --day`, Monday first.
- [mon, monday, 周一, 星期一]
- [tue, tuesday, 周二, 星期二]
- [wed, wednesday, 周三, 星期三]
- [thu, thursday, 周四, 星期四]
- [fri, friday, 周五, 星期五]
- [sat, saturday, 周六, 星期六]
- [sun, sunday, 周日, 星期日, 周天, 星期天]
