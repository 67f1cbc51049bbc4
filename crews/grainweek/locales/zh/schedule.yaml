when: 每{day} {time}（{zone}）由 {scheduler} 生成并发送上周的报告，日志写入 {log}。
machine_zone: 本机时间
days: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
scheduler: {cron: cron, systemd: systemd, windows: Windows 任务计划程序}
not_installed: 目前尚未安装。请在同一条命令后加上 --install。
installed: 已安装定时任务 {name}。
removed: 已删除定时任务 {name}。
none_to_remove: "{scheduler} 中没有本文件夹的定时任务。"
caution:
  cron: 如果到时电脑未开机，cron 不会补运行。
  systemd: 如需在退出登录后照常运行，请执行一次 `loginctl enable-linger`。
  windows: 该任务在您登录 Windows 期间运行；错过的会在之后补上。
no_channel: 本文件夹的 .env 中没有设置发送渠道，定时任务只会生成报告，不会发送。
not_in_env_file: "{variables} 只在当前终端中设置，定时任务读不到。请写入本文件夹的 .env。"
no_such_data: 目前找不到 {paths}，请核对名称。
both: --install 和 --remove 只能选一个。
bad_day: “{typed}”不是星期几。请写成 周一 或 mon。
bad_time: “{typed}”不是有效的时间。请按 24 小时制写成 08:10。
bad_path: "{path} 含有换行符或其他控制字符，定时任务无法使用。请改名。"
no_program: 无法运行 {program}（{cause}）。可用 --scheduler 另选一种定时方式。
refused: "`{command}` 执行失败：{cause}"
unwritable: 无法写入 {file}（{cause}）。
