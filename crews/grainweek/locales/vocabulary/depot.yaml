# A bin that is only a number, in lower case and without spaces.
numbered: '(?:bin|silo)?#?0*(?P<number>\d+)(?:号仓|号库|库|#仓|仓|号|#)?'

# Under plan_t, in place of a grain.
whole_depot: [total, all, 合计, 总计, 全库]

# In the header of a column of money that comes off a ticket's amount. A rate is not such a column.
charges: >-
  ^(?!.*(?:rate|per\b|/\s?(?:bu|t|kg)|%|率|单价|标准))
  .*(?:drying|check\W?off|assessment|charge|\bfees?\b|discounts?\b|\btax|freight|烘干费|卸车费|装卸费|运费|扣款)
