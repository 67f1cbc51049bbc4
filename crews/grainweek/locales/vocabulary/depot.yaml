# A bin that is only a number, in lower case and without spaces.
numbered: '(?:bin|silo)?#?0*(?P<number>\d+)(?:号仓|号库|库|#仓|仓|号|#)?'

# Under plan_t, in place of a grain.
whole_depot: [total, all, 合计, 总计, 全库]
