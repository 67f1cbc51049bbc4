# A heading in the notes that has a word of `plan`, and none of `done`, is over things still to be done.
plan: [计划, 打算, 安排, 下周, 下期, 下月, 下一步, 下步, 下阶段, 建议, 目标, 预计, plan, next, upcoming, ahead, outlook, target, propos, to do]
done: [完成, 进度, 执行, 落实, progress, done, against, plant]
