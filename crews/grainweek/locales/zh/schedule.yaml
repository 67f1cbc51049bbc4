when: 每{due}（{zone}）由 {scheduler} 生成并发送上周的报告，日志写入 {log}。
week_time: "{day} {time}"
further: 如未送达，每天 {times} 再试，直到送达为止。
waits: 如有库点尚未报送台账，最晚等到{until}，届时按已有台账发送。
starts_with: "{period}的报告尚未送达，定时任务下次运行时会先处理这一期。"
nothing_owed: 目前没有待发的报告，下一期在{due} 发送。
waiting: "{period}的台账尚未收齐，报告最晚等到{until} 再发。{cause}"
unread: "{file}还无法计入。"
no_tickets_yet: 台账中还没有这一周的磅单。
machine_zone: 本机时间
days: {"0": 周一, "1": 周二, "2": 周三, "3": 周四, "4": 周五, "5": 周六, "6": 周日}
scheduler: {cron: cron, systemd: systemd, windows: Windows 任务计划程序}
not_installed: 目前尚未安装。请在同一条命令后加上 --install。
installed: 已安装定时任务 {name}。
removed: 已删除定时任务 {name}。
none_to_remove: "{scheduler} 中没有本文件夹的定时任务。"
caution:
  cron: 如果到时电脑未开机，cron 会跳过这一次。
  systemd: 如需在退出登录后照常运行，请执行一次 `loginctl enable-linger`。
  windows: 该任务在您登录 Windows 期间运行；错过的会在之后补上。
no_channel: 本文件夹的 .env 中没有设置发送渠道，定时任务只会生成报告，不会发送。
not_in_env_file: "{variables} 只在当前终端中设置，定时任务读不到。请写入本文件夹的 .env。"
address_not_in_env_file: "{variables} 只在当前终端中设置。定时任务读不到这个地址，会把粮库的数据发往模型厂商的默认地址。请写入本文件夹的 .env。"
no_such_data: 目前找不到 {paths}，请核对名称。
both: --install 和 --remove 只能选一个。
bad_day: “{typed}”不是星期几。请写成 周一 或 mon。
bad_time: “{typed}”不是有效的时间。请按 24 小时制写成 08:10。
bad_wait: 最晚等到的时间（{until}）须晚于定时任务的时间（{due}）。如要等到之后某天，请写明星期几，如 周二 12:00。
wait_without_due: --wait-until 须与 --due 一起使用，或用于 `grainweek schedule`。
later_record: "{file} 由更新版本的 grainweek 写入，未作改动。请升级 grainweek 后再修改定时任务。"
bad_path: "{path} 含有换行符或其他控制字符，定时任务无法使用。请改名。"
no_program: 无法运行 {program}（{cause}）。可用 --scheduler 另选一种定时方式。
refused: "`{command}` 执行失败：{cause}"
unwritable: 无法写入 {file}（{cause}）。
